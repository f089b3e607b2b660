"""The tutor's audio: what has been sent, what is playing, and what the caller really heard."""

from itertools import count
from typing import NamedTuple

from media.audio import MULAW_SILENCE, SAMPLES_PER_MS, mulaw_level_db
from media.transport import Clear, Mark, Outgoing
from media.vad import STEP_MS, STEP_SAMPLES

_BETWEEN_PHRASES = MULAW_SILENCE * 300 * SAMPLES_PER_MS
_LOST_MARK_MS = 2000  # after the audio must have ended
_AS_GOOD_AS_HEARD_MS = 150  # people start answering on a question's last syllable
_REWIND_MS = 300
_WORD_GAP_MS = 80
_WORD_GAP_DB = -50
_USUAL_UNDER_PEAK_DB = 4  # a word's loudest moment, against the call's


class _Due(NamedTuple):
    """How far playback has come once a mark returns."""

    heard: int  # phrases of the reply
    played: int  # samples of the call


class Playout:
    """Queues one reply at a time for the transport, with a mark after each phrase.

    A carrier buffers what it is sent, so only a returned mark shows that a phrase was heard.
    """

    def __init__(self) -> None:
        self._outbox: list[Outgoing] = []
        self.heard = 0  # phrases of this reply
        self._mark_numbers = count(1)
        self._phrases: list[bytes] = []
        self._total: int | None = 0  # None while more phrases may come
        self._unfinished = bytearray()  # the phrase that is still being voiced
        self._gap_follows = False  # the last whole phrase
        self._paused = False
        self._awaited: dict[str, _Due] = {}  # by the mark's name
        self._sent = bytearray()  # since the last mark that returned
        self._samples_sent = 0
        self._unplayed = 0  # of `_sent`: our picture of the carrier's buffer
        self._peak_db = mulaw_level_db(b"")  # of the tutor's voice in this call
        self._dry_ms = 0
        self._resume_at = 0  # sample of the first unheard phrase

    @property
    def finished(self) -> bool:
        return self.heard == self._total

    @property
    def queued_ms(self) -> int:
        """How much the line has still to play."""
        return self._unplayed // SAMPLES_PER_MS

    @property
    def dry_ms(self) -> int:
        """How long the line has had nothing to play."""
        return 0 if self._unplayed else self._dry_ms

    @property
    def has_messages(self) -> bool:
        return bool(self._outbox)

    def take_messages(self) -> list[Outgoing]:
        """What is now to be sent to the carrier, in order."""
        messages, self._outbox = self._outbox, []
        return messages

    def begin(self, phrase_count: int | None) -> None:
        """Drop whatever is playing, and expect the phrases of a new reply."""
        self._clear()
        self._phrases, self._total, self.heard = [], phrase_count, 0
        self._paused, self._resume_at = False, 0
        self._unfinished.clear()

    def expect(self, phrase_count: int | None) -> None:
        """Say how long the reply is in all, now that it is known."""
        self._total = phrase_count

    def add(self, mulaw: bytes) -> None:
        """Queue a whole phrase."""
        self.add_part(mulaw)
        self.end_phrase()

    def add_part(self, mulaw: bytes) -> None:
        self._unfinished += mulaw
        if not self._paused:
            self._queue(mulaw)

    def end_phrase(self) -> None:
        self._phrases.append(bytes(self._unfinished))
        self._unfinished.clear()
        if not self._paused:
            self._mark(len(self._phrases) - 1)

    def aside(self, mulaw: bytes) -> None:
        """Play something that is no part of the reply, unless it would split a phrase."""
        if not self._unfinished:
            self._queue(mulaw + _BETWEEN_PHRASES)

    def pause(self) -> bool:
        """Stop the audio. Returns False if the reply is so near its end that it is left to play."""
        if self._paused:
            return True
        unplayed = self._unplayed
        all_sent = len(self._phrases) == self._total
        if all_sent and unplayed <= _AS_GOOD_AS_HEARD_MS * SAMPLES_PER_MS:
            self.heard = len(self._phrases)
            self._awaited.clear()
            return False
        self._resume_at = 0
        if self.heard < len(self._phrases):
            phrase, *later = self._phrases[self.heard :]
            unplayed -= sum(map(len, later)) + len(self._unfinished)
            unplayed -= len(_BETWEEN_PHRASES) * (len(later) + self._gap_follows)
            self._resume_at = _word_gap_before(phrase, len(phrase) - max(unplayed, 0))
        self._paused = True
        self._clear()
        return True

    def resume(self) -> None:
        self._paused = False
        for index in range(self.heard, len(self._phrases)):
            self._queue(self._phrases[index][self._resume_at if index == self.heard else 0 :])
            self._mark(index)
        self._queue(bytes(self._unfinished))

    def on_mark(self, name: str) -> None:
        """Note that a mark was played, and correct our estimate of the carrier's buffer."""
        if due := self._awaited.pop(name, None):
            self.heard = max(self.heard, due.heard)
            self._unplayed = min(self._samples_sent - due.played, len(self._sent))
            del self._sent[: len(self._sent) - self._unplayed]

    def step(self) -> float:
        """Let `STEP_MS` pass. Returns how loud the tutor may have been in it."""
        start = len(self._sent) - self._unplayed
        played = bytes(self._sent[start : start + STEP_SAMPLES])
        self._unplayed -= len(played)
        self._dry_ms = 0 if played else self._dry_ms + STEP_MS
        if self._awaited and self._dry_ms >= _LOST_MARK_MS:
            self.heard = max(self.heard, *(due.heard for due in self._awaited.values()))
            self._awaited.clear()
        level_db = mulaw_level_db(played)
        self._peak_db = max(self._peak_db, level_db)
        # Until the mark returns, the carrier may be anywhere in a phrase.
        return max(level_db, self._peak_db - _USUAL_UNDER_PEAK_DB) if self._awaited else level_db

    def _mark(self, index: int) -> None:
        name = f"p{next(self._mark_numbers)}"
        self._awaited[name] = _Due(index + 1, self._samples_sent)
        self._outbox.append(Mark(name))
        self._gap_follows = index + 1 != self._total
        if self._gap_follows:  # sent now, it also covers the rendering of the next phrase
            self._queue(_BETWEEN_PHRASES)

    def _queue(self, mulaw: bytes) -> None:
        if not self._awaited:  # no mark can take us back to what has been played
            del self._sent[: len(self._sent) - self._unplayed]
        self._sent += mulaw
        self._samples_sent += len(mulaw)
        self._unplayed += len(mulaw)
        if mulaw:
            self._outbox.append(mulaw)

    def _clear(self) -> None:
        if self._awaited or (self._unplayed and (self._paused or self._unfinished)):
            self._outbox.append(Clear())
        elif not self._paused:
            return  # an aside is left to finish
        # A carrier may return the marks of audio that it drops, just as if it had been played.
        self._awaited.clear()
        self._sent.clear()
        self._unplayed = 0


def _word_gap_before(mulaw: bytes, position: int) -> int:
    """Where to take a phrase up again: the last silence a little before `position`, or 0."""
    gap = _WORD_GAP_MS * SAMPLES_PER_MS
    ends = range(position - _REWIND_MS * SAMPLES_PER_MS, gap, -gap // 4)
    quiet = (end for end in ends if mulaw_level_db(mulaw[end - gap : end]) < _WORD_GAP_DB)
    return next(quiet, 0)
