"""A Media Streams socket: checked messages in, and a deadline on every wait."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.core.end_reasons import EndReason
from media.line import Line
from media.stream import Key, Mark, Media, Start, Stop, StreamError, StreamReader

_START_DEADLINE_S = 5
_PING_AFTER_S = 10
_DEAD_AFTER_S = 75  # a call on hold may send nothing at all, and a minute of that is survived
_SEND_DEADLINE_S = 5
_REST_S = 0.06  # less than a barge-in or a pause takes to be sure of, so that neither is seen later


class HungUpError(Exception):
    """The other side has gone."""


class RestingProtocol(WebSocketsSansIOProtocol):
    """Uvicorn's, but a line that can wait is read three frames at a time, which costs less."""

    async def receive(self) -> ASGIReceiveEvent:
        if self.read_paused and self.queue.empty():
            if self.scope["state"].get("may_rest"):
                self.loop.call_later(_REST_S, self._read_on)
            else:
                self._read_on()
        return await self.queue.get()

    def _read_on(self) -> None:
        if self.read_paused and not self.transport.is_closing():
            self.read_paused = False
            self.transport.resume_reading()


class StreamSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self.reader = StreamReader()
        self._websocket = websocket
        self._loop = asyncio.get_running_loop()
        self._opened_at = self._loop.time()

    async def start(self) -> Start:
        try:
            async with asyncio.timeout_at(self._opened_at + _START_DEADLINE_S):
                message = await self._next()
        except TimeoutError:
            raise StreamError(f"no start message in {_START_DEADLINE_S} s") from None
        assert isinstance(message, Start)  # the reader refuses all else before it
        return message

    async def relay(self, tell: Callable[[Media | Key | Mark], None]) -> None:
        """Pass on every message. It ends only by raising HungUpError or StreamError."""
        while True:
            message = await self._next()
            assert not isinstance(message, Start)  # the reader refuses a second one
            tell(message)

    async def fill_gaps(self, tell: Callable[[Media], None], line: Line) -> None:
        """Pass on silence while no frames arrive. Raises StreamError once the peer seems dead."""
        reader, pinged_at_s = self.reader, 0.0
        while True:
            await asyncio.sleep(reader.gaps.next_look_s)
            now_s = self._loop.time() - self._opened_at
            if now_s - reader.heard_at_s > _DEAD_AFTER_S:
                raise StreamError(f"no message for {_DEAD_AFTER_S} s")
            if now_s - max(reader.heard_at_s, pinged_at_s) > _PING_AFTER_S:
                pinged_at_s = now_s
                line.playout.ping()
            if frame := reader.silence(now_s, in_a_sound=line.is_audible):
                tell(frame)

    def let_rest(self, may_rest: bool) -> None:
        """Whether the next frames can wait a moment: see `RestingProtocol`."""
        self._websocket.scope["state"]["may_rest"] = may_rest

    async def send(self, messages: Iterable[str]) -> None:
        try:
            async with asyncio.timeout(_SEND_DEADLINE_S):
                for message in messages:
                    await self._websocket.send_text(message)
        except TimeoutError:
            raise StreamError("the peer stopped reading") from None
        except (WebSocketDisconnect, RuntimeError):
            pass  # `relay` is about to learn why, and there may be a stop message still to read

    async def close(self, code: int = 1000) -> None:
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(_SEND_DEADLINE_S):
                await self._websocket.close(code)

    async def _next(self) -> Start | Media | Key | Mark:
        while True:
            frame = await self._websocket.receive()
            if frame["type"] == "websocket.disconnect":
                if frame.get("code") == 1009:
                    raise StreamError("an oversized message")
                raise HungUpError(EndReason.DROPPED)
            message = self.reader.read(frame.get("text"), self._loop.time() - self._opened_at)
            if isinstance(message, Stop):
                raise HungUpError(EndReason.HUNG_UP)
            if message:
                return message
