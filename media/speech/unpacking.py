"""Cleans a vendor's 8 kHz mu-law as it streams in: removes WAV headers and silent ends."""

import math
import struct
from collections.abc import Iterator

import numpy as np

from media.audio import SAMPLES_PER_MS, from_mulaw
from media.speech.voices import SpeechError

_UNKNOWN_SIZES = (0, 0xFFFFFFFF)  # of a WAV whose header was written before its end was known
_LONGEST_METADATA_BYTES = 1_000_000
_AUDIBLE = 0.003  # -50 dB
_MARGIN = 10 * SAMPLES_PER_MS


class Unpacker:
    """Extracts one utterance's samples from raw mu-law, a WAV, or one WAV after another.

    The vendor is asked for 8 kHz mu-law, so the format is not read. libsndfile is no help here,
    since it cannot be fed a piece at a time.
    """

    def __init__(self) -> None:
        self._unread = bytearray()
        self._in_wav = False
        self._sound_left: float = 0  # bytes

    @property
    def is_cut_short(self) -> bool:
        """Whether samples that a header declared have yet to come."""
        return 0 < self._sound_left < math.inf

    def feed(self, data: bytes) -> bytes:
        self._unread += data
        return b"".join(self._sound())

    def _sound(self) -> Iterator[bytes]:
        while self._unread:
            if count := int(min(self._sound_left, len(self._unread))):
                self._sound_left -= count
                yield self._take(count)
            elif not self._read_header():
                return

    def _read_header(self) -> bool:
        """Move past one part of the container. False if it has not all come yet."""
        unread = self._unread
        if b"RIFF".startswith(unread[:4]):
            self._in_wav |= len(unread) >= 4
            return len(unread) >= 12 and bool(self._take(12))
        if not self._in_wav:
            self._sound_left = math.inf
            return True
        if unread[0] == 0:  # pads a chunk of odd length
            return bool(self._take(1))
        if len(unread) < 8:
            return False
        name, size = struct.unpack_from("<4sI", unread)
        if name == b"data":
            self._sound_left = math.inf if size in _UNKNOWN_SIZES else size
            return bool(self._take(8))
        if size > _LONGEST_METADATA_BYTES:
            raise SpeechError("the audio is a damaged WAV")
        return len(unread) >= 8 + size and bool(self._take(8 + size))

    def _take(self, count: int) -> bytes:
        taken = bytes(self._unread[:count])
        del self._unread[:count]
        return taken


class Trimmer:
    """Drops the silence before an utterance, and holds silence back until more sound follows."""

    def __init__(self) -> None:
        self.has_sounded = False
        self._held = b""

    def feed(self, mulaw: bytes) -> bytes:
        start, self._held = len(self._held), self._held + mulaw
        audible = start + np.flatnonzero(np.abs(from_mulaw(mulaw)) > _AUDIBLE)
        if not len(audible):
            return b""
        first = 0 if self.has_sounded else max(audible[0] - _MARGIN, 0)
        sound, self._held = self._held[first : audible[-1] + 1], self._held[audible[-1] + 1 :]
        self.has_sounded = True
        return sound

    def flush(self) -> bytes:
        return self._held[:_MARGIN] if self.has_sounded else b""
