"""Tells the caller from other voices in the room, by how loud each has been during the call.

Talk belongs to the room if it goes on both while the tutor has the floor and while the tutor is
silent. An echo does only the first, and a caller only the second. The caller's own level is learned
from the answers that were recognised. Every level here is a peak: that of a second's loudest step.
"""

from collections import deque
from enum import Enum, auto
from statistics import median

from media.vad import STEP_MS

NO_SPEECH_DB = -100.0

_STEPS_A_SECOND = 1000 // STEP_MS
_FEWEST_SPOKEN_STEPS = 8  # in a second of talk; fewer may be the edges of the caller's words
_CALLERS_ANSWERS = 5
_SECONDS_TO_CONFIRM = 3
_USUAL_CALLER_DB = -16.0  # until this one has been heard
# Above the room's talk, a sound can carry an utterance on, can begin one, and is surely the caller.
AUDIBLE_OVER_TALK_DB, CLEAR_OVER_TALK_DB, _SURE_OVER_TALK_DB = 4.0, 6.0, 10.0
# Under the caller's usual level, a voice is still theirs, is too faint to grade, and cannot
# interrupt the tutor.
_SAME_VOICE_DB, _FAINT_DB, _TOO_FAINT_TO_INTERRUPT_DB = 6.0, 11.0, 16.0
_NOISY_UNDER_CALLER_DB = 22.0  # for a steady noise


class Source(Enum):
    """Whose voice an utterance is, going by its level."""

    CALLER = auto()
    UNSURE = auto()  # it is believed only if it is something that the tutor listened for
    FAINT = auto()  # a bystander's, unless the caller has moved away from the phone
    ROOM = auto()


class _Talk:
    """The usual level of speech over the latest seconds, if it has filled enough of them."""

    def __init__(self, seconds: int, fewest_seconds: int, filled: float) -> None:
        self.level_db = NO_SPEECH_DB
        self._peaks: deque[float] = deque(maxlen=seconds)
        self._fewest_seconds, self._filled = fewest_seconds, filled
        self._spoken_db: list[float] = []  # of this second
        self._steps = 0

    @property
    def seconds(self) -> int:
        return len(self._peaks)

    def forget(self) -> None:
        self._peaks.clear()
        self.level_db = NO_SPEECH_DB

    def add(self, speech_db: float) -> bool:
        """Take one step. Returns whether it ended a second, and so may have changed the level."""
        self._steps += 1
        if speech_db > NO_SPEECH_DB:
            self._spoken_db.append(speech_db)
        if self._steps < _STEPS_A_SECOND:
            return False
        was_spoken = len(self._spoken_db) >= _FEWEST_SPOKEN_STEPS
        self._peaks.append(max(self._spoken_db) if was_spoken else NO_SPEECH_DB)
        self._spoken_db, self._steps = [], 0
        spoken = [peak for peak in self._peaks if peak > NO_SPEECH_DB]
        is_talk = len(spoken) >= max(self._fewest_seconds, self._filled * len(self._peaks))
        self.level_db = median(spoken) if is_talk else NO_SPEECH_DB
        return True


class Background:
    """What one call has shown of the caller's level, and of the talk around them."""

    def __init__(self) -> None:
        self.talk_db = NO_SPEECH_DB
        self._out_of_turn = _Talk(seconds=16, fewest_seconds=3, filled=0.7)
        self._in_silence = _Talk(seconds=8, fewest_seconds=2, filled=0.35)
        self._answers_db: deque[float] = deque(maxlen=_CALLERS_ANSWERS)
        self._caller_db: float | None = None
        self._was_faint = False  # the last turn
        self._ran_on_db = NO_SPEECH_DB  # of talk that has yet to go on under the tutor, or to stop

    @property
    def has_talk(self) -> bool:
        return self.talk_db > NO_SPEECH_DB

    @property
    def knows_caller(self) -> bool:
        return self._caller_db is not None

    @property
    def interrupting_db(self) -> float:
        """The least level that can interrupt the tutor. Amid talk, it must surely be the caller."""
        over_talk_db = min(
            self._suspect_db + _SURE_OVER_TALK_DB, self._likely_caller_db - _SAME_VOICE_DB
        )
        if self._caller_db is None:
            return over_talk_db
        return max(over_talk_db, self._caller_db - _TOO_FAINT_TO_INTERRUPT_DB)

    def is_noisy(self, steady_db: float) -> bool:
        """Whether there is talk, or a steady noise that is loud beside the caller."""
        return self.has_talk or steady_db > self._likely_caller_db - _NOISY_UNDER_CALLER_DB

    def hear(self, speech_db: float, *, out_of_turn: bool, in_silence: bool) -> None:
        """Take one step, which is `in_silence` if it can be neither an echo nor an answer."""
        changed = out_of_turn and self._out_of_turn.add(speech_db)
        if (in_silence and self._in_silence.add(speech_db)) or changed:
            silence_db = self._in_silence.level_db
            self.talk_db = min(silence_db, self._out_of_turn.level_db)
            if self._is_under_caller(silence_db, _FAINT_DB) and not self._was_faint:
                self.talk_db = silence_db
            if self._out_of_turn.seconds >= _SECONDS_TO_CONFIRM:
                self._ran_on_db = NO_SPEECH_DB

    def ran_on(self, peak_db: float) -> None:
        """Suspect talk that went on for longer than any answer. The next seconds will settle it."""
        self._ran_on_db = peak_db
        self._out_of_turn.forget()

    def source_of(self, peak_db: float) -> Source:
        # Talk as loud as the caller has peaks of its own, which would pass for them.
        is_drowned = self.knows_caller and self.talk_db > self._likely_caller_db - _SAME_VOICE_DB
        if peak_db <= self.talk_db + (_SURE_OVER_TALK_DB if is_drowned else CLEAR_OVER_TALK_DB):
            return Source.ROOM
        if self._is_under_caller(peak_db, _FAINT_DB):
            if self.has_talk:
                return Source.ROOM
            return Source.UNSURE if self._was_faint else Source.FAINT
        is_usual = self.knows_caller and not self._is_under_caller(peak_db, _SAME_VOICE_DB)
        if is_usual and not self.has_talk and self._ran_on_db == NO_SPEECH_DB:
            return Source.CALLER
        return Source.CALLER if peak_db >= self._suspect_db + _SURE_OVER_TALK_DB else Source.UNSURE

    def talk_under(self, peak_db: float) -> float:
        """The level of the talk to shut out of an utterance, which suspicion is enough for."""
        suspect_db = self._suspect_db
        return suspect_db if peak_db >= suspect_db + _SURE_OVER_TALK_DB else self.talk_db

    def turn_ended(self, peak_db: float, *, was_expected: bool) -> None:
        """Learn the caller's level from an expected answer. A faint one shows that they moved."""
        is_faint = self._is_under_caller(peak_db, _FAINT_DB)
        self._was_faint = is_faint and not was_expected
        if was_expected:
            if is_faint:
                self._answers_db.clear()
            self._answers_db.append(peak_db)
            self._caller_db = median(self._answers_db)

    @property
    def _likely_caller_db(self) -> float:
        return _USUAL_CALLER_DB if self._caller_db is None else self._caller_db

    @property
    def _suspect_db(self) -> float:
        """The talk's level or, until that is settled, that of what was heard under the tutor."""
        is_settled = self.has_talk or self._in_silence.seconds >= _SECONDS_TO_CONFIRM
        return max(self.talk_db if is_settled else self._out_of_turn.level_db, self._ran_on_db)

    def _is_under_caller(self, level_db: float, by_db: float) -> bool:
        return self._caller_db is not None and level_db < self._caller_db - by_db
