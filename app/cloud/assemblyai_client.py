"""AssemblyAI's own client, made fit for a hundred sessions on one event loop.

Its options reach neither how it connects nor how it sends.
"""

import ssl
from contextlib import suppress
from typing import Any

from assemblyai.streaming import v3
from assemblyai.streaming.v3 import async_client
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

_CERTIFICATES = ssl.create_default_context()  # reading them anew would stall every call


class Client(v3.AsyncRealTimeTranscriber):
    async def send_audio(self, mulaw: bytes) -> None:
        """At once. The SDK's queue falls behind on a busy loop and then empties in a burst, for
        which AssemblyAI ends the session."""
        if self._websocket:
            with suppress(ConnectionClosed):  # the reading side reports it
                await self._websocket.send(mulaw)


def _connect(uri: str, additional_headers: Any) -> connect:
    return connect(
        uri,
        additional_headers=additional_headers,
        compression=None,  # it costs much and barely shrinks mu-law
        ssl=_CERTIFICATES if uri.startswith("wss:") else None,
    )


async_client.websocket_connect_async = _connect
