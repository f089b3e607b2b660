"""What we rely on in uvicorn beyond its documented interface."""

import asyncio
import signal

import pytest
import uvicorn
from websockets.asyncio.client import connect

from app.runtime.server import listen_on
from app.telephony.simulator.stand_in import StandIn
from app.telephony.twilio.socket import BatchingProtocol


def test_uvicorn_is_the_version_whose_internals_were_read():
    assert uvicorn.__version__.startswith("0.58."), (
        "compare BatchingProtocol with uvicorn's own `receive`, check DeadlineProtocol, "
        "`capture_signals` and `handle_exit`, then raise this and the ceiling in pyproject.toml"
    )


@pytest.mark.parametrize("may_batch", [True, False])
async def test_a_read_is_put_off_only_while_the_call_allows_it(runner, monkeypatch, may_batch):
    monkeypatch.setattr("app.telephony.twilio.socket._BATCH_S", 3600)
    received = asyncio.Queue()

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        scope["state"]["may_batch"] = may_batch
        while (message := await receive())["type"] == "websocket.receive":
            received.put_nowait(message["text"])

    config = uvicorn.Config(app, ws=BatchingProtocol, lifespan="off", log_config=None)
    server, listening = uvicorn.Server(config), listen_on("127.0.0.1", 0)
    serving = asyncio.create_task(server.serve([listening]))
    client = await connect(f"ws://127.0.0.1:{listening.getsockname()[1]}", proxy=None)
    try:
        await client.send("first")
        assert await received.get() == "first"
        [connection] = server.server_state.connections
        assert connection.transport.is_reading() != may_batch
    finally:
        client.transport.abort()
        server.should_exit = True
        await serving


async def test_the_stand_in_leaves_ctrl_c_to_its_command(runner):
    before, listening = signal.getsignal(signal.SIGINT), listen_on("127.0.0.1", 0)
    async with StandIn(None, "", None).serving(listening):
        await asyncio.sleep(0)
        assert signal.getsignal(signal.SIGINT) is before
