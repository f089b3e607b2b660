"""From a vendor's audio, in whatever pieces it comes, to the line's raw 8 kHz mu-law."""

import struct
from collections.abc import Iterator

import numpy as np
import soxr

from media.audio import RATE, SAMPLES_PER_MS, Samples, from_mulaw, to_mulaw
from media.speech.voices import SpeechError

_MULAW, _PCM = (7, 1, 8), (1, 1, 16)  # a WAV's format, channels and bits a sample
_UNKNOWN_SIZES = (0, 0xFFFFFFFF)  # of a WAV whose header was written before its end was known
_LONGEST_ASIDE_BYTES = 1_000_000
_AUDIBLE = 0.003  # -50 dB
_MARGIN = 10 * SAMPLES_PER_MS


class Unpacker:
    """Takes raw 8 kHz mu-law, a WAV, or one WAV after another. One for each utterance.

    libsndfile cannot be fed a piece at a time. Raises SpeechError for a WAV that is not mono
    mu-law or 16-bit PCM.
    """

    def __init__(self) -> None:
        self._unread = bytearray()
        self._in_wav = False
        self._sound_left: float = 0  # bytes
        self._format = _MULAW
        self._resampler: soxr.ResampleStream | None = None

    @property
    def is_cut_short(self) -> bool:
        """Whether samples that a header declared have yet to come."""
        return 0 < self._sound_left < float("inf")

    def feed(self, data: bytes) -> bytes:
        self._unread += data
        return b"".join(map(self._convert, self._sound()))

    def flush(self) -> bytes:
        """What the resampler still holds, at the utterance's end."""
        if self._resampler is None:
            return b""
        return to_mulaw(self._resampler.resample_chunk(np.zeros(0, np.float32), last=True))

    def _sound(self) -> Iterator[bytes]:
        while self._unread:
            if self._sound_left:
                width = self._format[2] // 8
                count = int(min(self._sound_left, len(self._unread))) // width * width
                if not count:
                    return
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
            self._sound_left = float("inf")
            return True
        if unread[0] == 0:  # pads a chunk of odd length
            return bool(self._take(1))
        if len(unread) < 8:
            return False
        name, size = struct.unpack_from("<4sI", unread)
        if name == b"data":
            self._sound_left = float("inf") if size in _UNKNOWN_SIZES else size
            return bool(self._take(8))
        if size > _LONGEST_ASIDE_BYTES:
            raise SpeechError("the audio is a damaged WAV")
        if len(unread) < 8 + size:
            return False
        chunk = self._take(8 + size)[8:]
        if name == b"fmt ":
            self._set_format(chunk)
        return True

    def _set_format(self, chunk: bytes) -> None:
        encoding, channels, rate, bits = struct.unpack_from("<HHI6xH", chunk.ljust(16, b"\0"))
        self._format = (encoding, channels, bits)
        if self._format not in (_MULAW, _PCM) or not RATE <= rate <= 48_000:
            raise SpeechError("the audio is neither mono mu-law nor 16-bit PCM, at 8 to 48 kHz")
        if rate != RATE and self._resampler is None:
            self._resampler = soxr.ResampleStream(rate, RATE, 1)

    def _take(self, count: int) -> bytes:
        taken = bytes(self._unread[:count])
        del self._unread[:count]
        return taken

    def _convert(self, sound: bytes) -> bytes:
        if self._format == _MULAW and self._resampler is None:
            return sound
        samples: Samples = (
            from_mulaw(sound)
            if self._format == _MULAW
            else (np.frombuffer(sound, "<i2") / 32768).astype(np.float32)
        )
        return to_mulaw(self._resampler.resample_chunk(samples) if self._resampler else samples)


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
