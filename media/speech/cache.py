"""Rendered spans as mu-law, on disk with the most recent in memory."""

import contextlib
import hashlib
import logging
import threading
import uuid
import zlib
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

from media.speech.span import Span

_EDITION = 5  # raise it whenever the same voice would render the same span differently
_MEMORY_BYTES = 16_000_000  # half an hour of speech
_CHECKSUM_BYTES = 4
_log = logging.getLogger(__name__)


class Voice(Protocol):
    """What tells one voice's speech from another's, local or not."""

    @property
    def name(self) -> str: ...

    @property
    def dialect(self) -> str: ...


class SpeechCache:
    """Safe across threads and processes. A lost or damaged file is only a miss."""

    def __init__(self, folder: Path, memory_bytes: int = _MEMORY_BYTES) -> None:
        self._folder = folder
        self._recent: OrderedDict[str, bytes] = OrderedDict()
        self._free_bytes = memory_bytes
        self._lock = threading.Lock()  # never held over I/O
        self._has_warned = False

    def get(self, voice: Voice, span: Span) -> bytes | None:
        key = _key(voice, span)
        audio = self._recent.get(key) or self._read(key)
        if audio:
            self._remember(key, audio)
        return audio

    def recall(
        self, script: Iterable[tuple[Span, bytes]], voices: Mapping[str, Voice]
    ) -> bytes | None:
        """Spans joined by the pause before each, if all of them are at hand."""
        parts = []
        for span, pause in script:
            voice = voices.get(span.language)
            if not (voice and (audio := self.get(voice, span))):
                return None
            parts += [pause, audio]
        return b"".join(parts)

    def put(self, voice: Voice, span: Span, audio: bytes) -> None:
        key = _key(voice, span)
        self._remember(key, audio)
        with contextlib.suppress(OSError):
            self._write(key, audio)
            return
        if not self._has_warned:
            self._has_warned = True
            _log.warning(
                "cannot keep speech in %s; set DIGAME_CACHE to a writable folder", self._folder
            )

    def is_stored(self, voice: Voice, span: Span) -> bool:
        """Whether it is on disk, and so will outlast this process."""
        return self._read(_key(voice, span)) is not None

    def _path(self, key: str) -> Path:
        return self._folder / "speech" / key[:2] / key

    def _read(self, key: str) -> bytes | None:
        try:
            stored = self._path(key).read_bytes()
        except OSError:
            return None
        audio = stored[_CHECKSUM_BYTES:]
        return audio if audio and stored.startswith(_checksum(audio)) else None

    def _write(self, key: str, audio: bytes) -> None:
        path = self._path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{uuid.uuid4().hex}")
        try:
            draft.write_bytes(_checksum(audio) + audio)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _remember(self, key: str, audio: bytes) -> None:
        with self._lock:
            self._free_bytes += len(self._recent.pop(key, b"")) - len(audio)
            self._recent[key] = audio
            while self._free_bytes < 0:
                self._free_bytes += len(self._recent.popitem(last=False)[1])


def _key(voice: Voice, span: Span) -> str:
    identity = ascii((_EDITION, voice.name, voice.dialect, *span))
    return hashlib.sha256(identity.encode()).hexdigest()[:32]


def _checksum(audio: bytes) -> bytes:
    return zlib.crc32(audio).to_bytes(_CHECKSUM_BYTES)
