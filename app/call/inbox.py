"""A call's socket and line, and the one inbox through which all that happens is handled in turn."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import Any

from app.call.stream_socket import HungUpError, StreamSocket
from app.core.tasks import start_beside
from media.line import HOLD_AFTER_SILENCE_MS, Line, LineSignal
from media.stream import Key, Mark, Media, StreamError

Hear = Callable[[Media], Iterator[LineSignal]]

_LAST_WORDS_GRACE_S = 10  # after they must have been played
_HOLD_LASTS_S = 1


class Wire:
    """It relies on nothing but the socket, so it can speak when all else has failed."""

    def __init__(self, socket: StreamSocket, line: Line) -> None:
        self.line = line
        self._socket = socket
        self._inbox: asyncio.Queue[object] = asyncio.Queue()
        self.tell = self._inbox.put_nowait
        self._hear: Hear | None = None  # only while the inbox is waited on
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self.start_job("receive", socket.relay(self._receive))
        self.start_job("fill gaps", socket.fill_gaps(self._receive, line))

    async def next_news(self, hear: Hear) -> object:
        """What happens next, with a frame as the signals that `hear` makes of it.

        The error of a job, such as the caller's hanging up, is raised.
        """
        await self.flush()
        self._hear = hear
        try:
            news = await self._inbox.get()
        finally:
            self._hear = None
        if isinstance(news, Exception):
            raise news
        return hear(news) if isinstance(news, Media) else news

    async def flush(self) -> None:
        if messages := self.line.playout.take_messages():
            await self._socket.send(messages)

    def start_job(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` beside the inbox, in place of the last job of that name."""
        self.stop_job(name)
        self._jobs[name] = start_beside(work, self.tell)

    def stop_job(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancel()

    @contextmanager
    def explaining_a_wait(self) -> Iterator[None]:
        """The line's clock stands while the inbox waits on storage, so it cannot do this itself."""
        clock = asyncio.get_running_loop().time
        began_at = clock()
        self.start_job("hold", self._hold())
        try:
            yield
        finally:
            self.stop_job("hold")
            if (waited_ms := round(1000 * (clock() - began_at))) >= HOLD_AFTER_SILENCE_MS:
                self.line.was_held(waited_ms)

    async def say_last(self, mulaw: bytes) -> list[str]:
        """Play this in place of whatever is playing, until it has been heard or cannot be.

        Returns the keys that nobody has acted on, pressed before it or while it played.
        """
        playout, keys = self.line.playout, []
        playout.begin(1)
        playout.add(mulaw)
        with suppress(TimeoutError, HungUpError, StreamError):
            async with asyncio.timeout(playout.queued_ms / 1000 + _LAST_WORDS_GRACE_S):
                await self.flush()
                while not playout.finished:
                    match await self._inbox.get():
                        case Mark(name=name):
                            playout.on_mark(name)
                        case Key(digit=digit):
                            keys.append(digit)
                        case HungUpError() | StreamError():
                            break
        return keys

    def close(self) -> None:
        for name in list(self._jobs):
            self.stop_job(name)

    def _receive(self, message: Media | Key | Mark) -> None:
        """Nearly every frame calls for nothing, and waking the inbox would cost more than it."""
        if not (self._hear and self._inbox.empty() and isinstance(message, Media)):
            self.tell(message)
        elif first := next(signals := self._hear(message), None):
            self.tell(chain([first], signals))
        elif self.line.playout.has_messages:
            self.tell(signals)
        self._socket.let_rest(self.line.can_wait and self._inbox.empty())

    async def _hold(self) -> None:
        silence_s = HOLD_AFTER_SILENCE_MS / 1000
        await asyncio.sleep(silence_s + self.line.playout.queued_ms / 1000)
        while True:
            self.line.hold()
            await self.flush()
            await asyncio.sleep(_HOLD_LASTS_S + silence_s)
