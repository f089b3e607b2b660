"""Deadlines for HTTP clients that send half a request, or nothing, or do not read the answer.

Uvicorn waits for ever in each case. This uses only asyncio's protocol interface and ASGI.
"""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

Result = TypeVar("Result")

_HEADERS_S = 15  # counted from connecting, or from the last response
_BODY_S = 20  # in either direction, and one more for each `_BYTES_A_SECOND` of it
_BYTES_A_SECOND = 4000


class _Connection:
    """A client's connection, which is closed once it has gone too long without a request."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._requests = 0
        self._wait_for_headers()

    def __enter__(self) -> None:
        self._requests += 1
        self._timer.cancel()

    def __exit__(self, *_: object) -> None:
        self._requests -= 1
        if not self._requests:
            self._wait_for_headers()

    def _wait_for_headers(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(_HEADERS_S, self._cut)

    def _cut(self) -> None:
        self.transport.abort()


# By the addresses of both ends. An entry lasts as long as its timer or a request does.
_connections: WeakValueDictionary[tuple[Any, ...], _Connection] = WeakValueDictionary()


class DeadlineProtocol(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Uvicorn's HTTP protocol, with a deadline for each connection's next request."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        ends = _ends(transport.get_extra_info("peername"), transport.get_extra_info("sockname"))
        _connections[ends] = _Connection(transport)
        super().connection_made(transport)


class _Pace:
    """The deadline for sending or receiving one body. It is put back as more bytes move."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._left_s: float = _BODY_S

    def allow_for(self, message: Message) -> None:
        self._left_s += len(message.get("body", b"")) / _BYTES_A_SECOND

    async def wait(self, step: Awaitable[Result]) -> Result:
        loop = asyncio.get_running_loop()
        began, timer = loop.time(), loop.call_later(self._left_s, self._transport.abort)
        try:
            return await step
        finally:
            timer.cancel()
            self._left_s -= loop.time() - began


def with_deadlines(app: ASGIApp) -> ASGIApp:
    """Add deadlines on bodies to an app served by `DeadlineProtocol`, except on WebSockets."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if (connection := _connections.get(_ends(scope["client"], scope["server"]))) is None:
            return await app(scope, receive, send)
        if scope["type"] == "http":
            receive, send = _paced(connection.transport, receive, send)
        with connection:
            return await app(scope, receive, send)

    return guarded


def _paced(transport: asyncio.Transport, receive: Receive, send: Send) -> tuple[Receive, Send]:
    request, response, is_whole = _Pace(transport), _Pace(transport), False

    async def paced_receive() -> Message:
        nonlocal is_whole
        if is_whole:  # the app is only listening for a disconnection
            return await receive()
        message = await request.wait(receive())
        request.allow_for(message)
        is_whole = not message.get("more_body")
        return message

    async def paced_send(message: Message) -> None:
        response.allow_for(message)
        await response.wait(send(message))

    return paced_receive, paced_send


def _ends(*addresses: tuple[Any, ...] | None) -> tuple[Any, ...]:
    return tuple(tuple(address or ())[:2] for address in addresses)
