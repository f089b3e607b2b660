"""AssemblyAI's SDK client, adapted to carry a hundred sessions on one event loop.

The SDK has no option for how it connects or sends, so this module relies on two of its private
names. `pyproject.toml` therefore pins its minor version, and
`tests/app/engines/test_many_calls.py` fails if either change stops working.
"""

import ssl
from contextlib import suppress
from typing import Any

from assemblyai.streaming import v3
from assemblyai.streaming.v3 import async_client
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

_CERTIFICATES = ssl.create_default_context()  # read once: it stalls the loop for about 35 ms


class AssemblyAiClient(v3.AsyncRealTimeTranscriber):
    async def send_audio(self, mulaw: bytes) -> None:
        """Send audio at once, past the SDK's queue.

        On a busy loop that queue falls behind, then empties so fast that the session is ended.
        """
        if self._websocket:
            with suppress(ConnectionClosed):  # the reading side reports it
                await self._websocket.send(mulaw)


def _connect(uri: str, additional_headers: Any) -> connect:
    return connect(
        uri,
        additional_headers=additional_headers,
        compression=None,  # it costs CPU, and shrinks mu-law speech by only 3%
        ssl=_CERTIFICATES if uri.startswith("wss:") else None,
    )


async_client.websocket_connect_async = _connect
