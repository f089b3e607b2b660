import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from app.runtime.heartbeat import Heartbeat
from harness.process import DIGAME, environment


@pytest.mark.skipif(os.name != "posix", reason="it needs signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGKILL"])
async def test_a_closed_terminal_leaves_no_live_call(office, cache_folder, name):
    def endings():
        with closing(sqlite3.connect(office.home / "digame.db")) as database:
            return [reason for (reason,) in database.execute("select end_reason from call")]

    heartbeat = Heartbeat(office.worker)
    with subprocess.Popen(  # noqa: ASYNC220
        [DIGAME, "chat"],
        env=environment(office.home, cache_folder),
        cwd=office.home,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as chat:
        assert chat.stdout.readline().startswith(b"tutor:")
        await heartbeat.beat()
        assert endings() == [None]
        chat.send_signal(signal.Signals[name])
        chat.wait(60)
    if name == "SIGKILL":
        await heartbeat.beat()
    assert endings() == ["the line dropped" if name == "SIGKILL" else "the caller hung up"]
    await heartbeat.stop()
