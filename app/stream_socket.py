"""A Media Streams socket: checked messages in, and a deadline on every wait."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from media.stream import Key, Mark, Media, Start, Stop, StreamError, StreamReader

_START_DEADLINE_S = 5
_STALL_DEADLINE_S = 15  # Twilio sends audio all the time, silence included
_SEND_DEADLINE_S = 5


class HungUpError(Exception):
    """The other side has gone."""


class StreamSocket:
    def __init__(self, websocket: WebSocket) -> None:
        self.reader = StreamReader()
        self._websocket = websocket
        self._loop = asyncio.get_running_loop()
        self._opened_at = self._audio_at = self._loop.time()

    async def start(self) -> Start:
        message = await self._next(
            self._opened_at + _START_DEADLINE_S, f"no start message in {_START_DEADLINE_S} s"
        )
        assert isinstance(message, Start)  # the reader refuses all else before it
        return message

    async def receive(self) -> Media | Key | Mark:
        message = await self._next(
            self._audio_at + _STALL_DEADLINE_S, f"no audio for {_STALL_DEADLINE_S} s"
        )
        assert not isinstance(message, Start)  # the reader refuses a second one
        if isinstance(message, Media) and message.mulaw:
            self._audio_at = self._loop.time()
        return message

    async def send(self, messages: Iterable[str]) -> None:
        try:
            async with asyncio.timeout(_SEND_DEADLINE_S):
                for message in messages:
                    await self._websocket.send_text(message)
        except TimeoutError:
            raise StreamError("the peer stopped reading") from None
        except (WebSocketDisconnect, RuntimeError):
            raise HungUpError("the line dropped") from None

    async def close(self, code: int = 1000) -> None:
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(_SEND_DEADLINE_S):
                await self._websocket.close(code)

    async def _next(self, deadline: float, complaint: str) -> Start | Media | Key | Mark:
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    frame = await self._websocket.receive()
            except TimeoutError:
                raise StreamError(complaint) from None
            if frame["type"] == "websocket.disconnect":
                if frame.get("code") == 1009:
                    raise StreamError("an oversized message")
                raise HungUpError("the line dropped")
            message = self.reader.read(frame.get("text"), self._loop.time() - self._opened_at)
            if isinstance(message, Stop):
                raise HungUpError("the caller hung up")
            if message:
                return message
