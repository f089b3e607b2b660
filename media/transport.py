"""What a call needs of its carrier: audio in both directions, keys, and word of what has played."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NoReturn, Protocol


@dataclass(slots=True)
class Audio:
    """A frame of the caller's audio, as 8 kHz mu-law."""

    mulaw: bytes
    is_guessed: bool = False  # silence in place of frames that may only be held up
    is_overdue: bool = False  # it was held up, and its time has been counted as silence meanwhile


@dataclass(frozen=True, slots=True)
class Key:
    digit: str


@dataclass(frozen=True, slots=True)
class Played:
    """All the audio that was sent before the mark of this name has been played, or cleared."""

    name: str


@dataclass(frozen=True, slots=True)
class Mark:
    """Asks for a `Played` once the audio sent so far has been played."""

    name: str


class Clear:
    """Drops the audio that has been sent but not yet played."""


Incoming = Audio | Key | Played
Outgoing = bytes | Mark | Clear  # the bytes are mu-law, to be played after what was sent before


class HungUpError(Exception):
    """The other side has gone. The message is the call's end reason."""


class StreamError(Exception):
    """The peer broke the protocol or a limit. The message is safe to log."""


class Transport(Protocol):
    """One call's connection. The call ends when a method raises `HungUpError` or `StreamError`."""

    @property
    def late_frames(self) -> int:
        """How many frames were dropped for arriving out of order."""

    async def receive(self, deliver: Callable[[Incoming], None]) -> NoReturn:
        """Deliver all that arrives, in order."""

    async def fill_gaps(
        self, deliver: Callable[[Audio], None], is_audible: Callable[[], bool]
    ) -> NoReturn:
        """Deliver silence while no frames arrive, since audio is the call's clock."""

    async def send(self, outgoing: Iterable[Outgoing]) -> None:
        """Hand these to the carrier in order, without waiting for them to be played."""

    def allow_batching(self, is_allowed: bool) -> None:
        """A hint that the next three frames may be delivered together, which saves CPU."""
