"""The one queue through which everything that happens in a call reaches the call loop."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from typing import Any

from app.call.delivery import Delivered
from app.call.judging import Judged
from app.core.tasks import start_beside
from call_flows.contract.events import OutOfTime
from media.line import HOLD_AFTER_SILENCE_MS, Line, LineSignal
from media.transport import Audio, HungUpError, Incoming, Key, Played, StreamError, Transport

Hear = Callable[[Audio], Iterator[LineSignal]]
InboxEvent = Iterator[LineSignal] | Key | Played | Judged | Delivered | OutOfTime

_LAST_WORDS_GRACE_S = 10  # after they must have been played
_HOLD_LASTS_S = 1


class Inbox:
    """Queues events from the transport and from background jobs, and sends the line's audio.

    It needs no database or engine, so it can still play an apology when those have failed.
    """

    def __init__(self, transport: Transport, line: Line) -> None:
        self.line = line
        self._transport = transport
        self._queue: asyncio.Queue[InboxEvent | Audio | Exception] = asyncio.Queue()
        self.put = self._queue.put_nowait
        self._hear: Hear | None = None  # set only while `get` is waiting
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self.start_job("receive", transport.receive(self._receive))
        self.start_job("fill gaps", transport.fill_gaps(self._receive, lambda: line.is_audible))

    async def get(self, hear: Hear) -> InboxEvent:
        """Send what is due, and wait for the next event. `hear` turns audio into line signals.

        A job's error, such as the caller's hanging up, is raised here.
        """
        await self.flush()
        self._hear = hear
        try:
            event = await self._queue.get()
        finally:
            self._hear = None
        if isinstance(event, Exception):
            raise event
        return hear(event) if isinstance(event, Audio) else event

    async def flush(self) -> None:
        if messages := self.line.playout.take_messages():
            await self._transport.send(messages)

    def start_job(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Run `work` in the background, in place of the last job of that name."""
        self.stop_job(name)
        self._jobs[name] = start_beside(work, self.put)

    def stop_job(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.cancel()

    @contextmanager
    def explaining_a_wait(self) -> Iterator[None]:
        """Play the hold phrase if the block is slow. The line cannot: it gets no audio then."""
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
                    match await self._queue.get():
                        case Played(name):
                            playout.on_mark(name)
                        case Key(digit):
                            keys.append(digit)
                        case HungUpError() | StreamError():
                            break
        return keys

    def close(self) -> None:
        for name in list(self._jobs):
            self.stop_job(name)

    def _receive(self, message: Incoming) -> None:
        """Process audio at once if the loop is idle, and wake it only if there is work.

        Nearly every frame calls for nothing, and waking the loop would cost more than the frame.
        """
        if not (self._hear and self._queue.empty() and isinstance(message, Audio)):
            self.put(message)
        elif first := next(signals := self._hear(message), None):
            self.put(chain([first], signals))
        elif self.line.playout.has_messages:
            self.put(signals)
        self._transport.allow_batching(self.line.can_wait and self._queue.empty())

    async def _hold(self) -> None:
        silence_s = HOLD_AFTER_SILENCE_MS / 1000
        await asyncio.sleep(silence_s + self.line.playout.queued_ms / 1000)
        while True:
            self.line.hold()
            await self.flush()
            await asyncio.sleep(_HOLD_LASTS_S + silence_s)
