"""The protocols of speech-to-text. An engine subclasses either `BatchStt` or `StreamingStt`.

Positions are in milliseconds of the call's audio.
"""

import asyncio
from abc import abstractmethod
from typing import Protocol

from app.engines.failover import Engine
from app.engines.health import EngineError
from app.engines.stt.transcript import Transcript
from app.engines.usage import Usage
from media.audio import Samples

Languages = tuple[str, str]  # the two that the learner may speak, the likelier first


class BatchStt(Engine):
    """An engine that is sent a whole utterance once it has ended."""

    model: str

    @abstractmethod
    async def transcribe(self, samples: Samples, languages: Languages, usage: Usage) -> Transcript:
        """Transcribe 8 kHz audio, within a deadline of the engine's own. A caller is waiting."""


class SttSession(Protocol):
    """One connection to a streaming engine. It is billed until it is closed, and never reopened."""

    languages: frozenset[str]
    error: EngineError | None  # why it failed, if it did
    task: asyncio.Task[None]  # ends when the connection has closed

    async def opened(self) -> None:
        """Wait until the vendor has accepted the session, or raise `EngineError`."""

    def hear(self, mulaw: bytes, at_ms: int, *, in_a_hurry: bool = True) -> None:
        """Take the call's next audio. Unless in a hurry, it may be sent in longer batches."""

    def has_heard(self, began_ms: int) -> bool:
        """Whether the session has been getting audio since that position, without failing."""

    async def transcript(self, began_ms: int, ended_ms: int, wait_s: float) -> Transcript | None:
        """The final words of an utterance, or None if they do not come within `wait_s`."""

    def close(self) -> None:
        """Begin to hang up, without waiting."""


class StreamingStt(Engine):
    """An engine that is sent the caller's audio as it arrives."""

    model: str

    @abstractmethod
    def connect(self, usage: Usage, languages: frozenset[str]) -> SttSession:
        """Begin to open a session, without waiting."""
