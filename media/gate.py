"""Tells the learner's voice from the room and from the tutor's own echo.

Silero says whether a sound is like speech, and a café and an echo both are. What sets the learner
apart is being clearly louder than either, so the gate keeps track of how loud they are.
"""

from bisect import bisect_left, insort
from collections import deque
from statistics import median
from typing import NamedTuple

from media.background import AUDIBLE_OVER_TALK_DB, CLEAR_OVER_TALK_DB, NO_SPEECH_DB
from media.vad import STEP_MS

_SOFTEST_DB = -56.0  # quieter than this is the line itself
_LIKE_SPEECH = 0.5
SURELY_SPEECH = 0.95

_ROOM_MS = 4000
_ROOM_QUANTILE = 0.25  # low, so that the learner's own talk is not taken for the room
_QUIET_OVER_ROOM_DB = 5.0
_AUDIBLE_OVER_ROOM_DB = 7.0
_CLEAR_OVER_ROOM_DB = 12.0
_TAIL_DB = 30.0  # this far below a word's peak, the word is over

_ECHO_DELAY_MS = 700  # the longest round trip allowed for
_ECHO_MARGIN_DB = 5.0
_ASSUMED_ECHO_DB = -15.0  # against the tutor's own level, until it has been measured
_LOUDEST_ECHO_DB = -8.0  # anything louder is the learner talking along
_TUTOR_TALKS_DB = -35.0
# In stretches of the tutor's speech. An echo that seems gone may only be held up by a stall.
_ECHO_RISES_OVER, _ECHO_FALLS_OVER = 5, 11


class Sound(NamedTuple):
    """One step of the caller's side of the line."""

    audible: bool = False  # above room and echo: enough to carry an utterance on
    clear: bool = False  # well above them
    like_speech: bool = False


_NOTHING = Sound()


def _window(ms: int) -> deque[float]:
    return deque(maxlen=ms // STEP_MS)


class Gate:
    """A noise gate whose threshold follows the room's level and the echo's."""

    def __init__(self) -> None:
        self._room = _window(_ROOM_MS)
        self._room_in_order: list[float] = []
        self.room_db = _SOFTEST_DB
        self.may_echo = False  # the tutor has sounded within the longest round trip
        self._recent = _window(600)
        self._tutor = _window(_ECHO_DELAY_MS)
        self._echo_ratios = deque([_ASSUMED_ECHO_DB], maxlen=_ECHO_FALLS_OVER)
        self._echo_ratio_db = _ASSUMED_ECHO_DB
        self._stretch: list[tuple[float, float]] = []

    def is_quiet(self, level_db: float) -> bool:
        """Whether a step this loud would be inaudible, whatever it sounded like."""
        if not self._room:
            return level_db <= _SOFTEST_DB
        return level_db <= max(_SOFTEST_DB, self.room_db + _QUIET_OVER_ROOM_DB)

    def sound(
        self,
        level_db: float,
        chance_of_speech: float,
        tutor_db: float,
        talk_db: float = NO_SPEECH_DB,
        *,
        is_real: bool = True,
    ) -> Sound:
        """Classify the next step, given how loud the tutor and the talk in the room are."""
        # Someone who talks on without a break, as a voicemail does from the first frame, must not
        # become the room. Chatter does, since the detector keeps losing hold of it.
        if is_real and chance_of_speech < SURELY_SPEECH:
            self._measure_room(level_db)
        self._recent.append(level_db)
        self._tutor.append(tutor_db)
        tutor_peak_db = max(self._tutor)
        self._measure_echo(level_db, tutor_peak_db)

        like_speech, room_db = chance_of_speech >= _LIKE_SPEECH, self.room_db
        if not like_speech and self.is_quiet(level_db):
            return _NOTHING
        echo_db = tutor_peak_db + self._echo_ratio_db + _ECHO_MARGIN_DB
        floor_db = max(_SOFTEST_DB, echo_db, max(self._recent) - _TAIL_DB)
        audible_db = max(floor_db, room_db + _AUDIBLE_OVER_ROOM_DB, talk_db + AUDIBLE_OVER_TALK_DB)
        clear_db = max(floor_db, room_db + _CLEAR_OVER_ROOM_DB, talk_db + CLEAR_OVER_TALK_DB)
        return Sound(
            audible=level_db > audible_db,
            clear=level_db > clear_db,
            like_speech=like_speech,
        )

    def _measure_room(self, level_db: float) -> None:
        in_order = self._room_in_order
        if len(self._room) == self._room.maxlen:
            del in_order[bisect_left(in_order, self._room[0])]
        self._room.append(level_db)
        insort(in_order, level_db)
        self.room_db = in_order[int(len(in_order) * _ROOM_QUANTILE)]

    def _measure_echo(self, level_db: float, tutor_peak_db: float) -> None:
        """Compare the peaks of both sides over stretches of the tutor's speech."""
        self.may_echo = tutor_peak_db >= _TUTOR_TALKS_DB
        if not self.may_echo:
            self._stretch.clear()
            return
        self._stretch.append((level_db, tutor_peak_db))
        if len(self._stretch) * STEP_MS >= _ECHO_DELAY_MS + 200:
            caller_db, tutor_db = map(max, zip(*self._stretch, strict=True))
            self._stretch.clear()
            if (ratio_db := caller_db - tutor_db) < _LOUDEST_ECHO_DB:
                self._echo_ratios.append(ratio_db)
                ratios = list(self._echo_ratios)
                self._echo_ratio_db = max(median(ratios), median(ratios[-_ECHO_RISES_OVER:]))
