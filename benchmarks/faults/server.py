"""A server's process, as an operator sees it."""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

import httpx
import psutil

from app.telephony.simulator.leg import service_client
from harness.process import API_TOKEN

PATIENCE_S = 90  # for what is bound to happen, on however busy a machine
_START_DEADLINE_S = 900  # it may have models to download


async def eventually(
    condition: Callable[[], Awaitable[object] | object], within_s: float = PATIENCE_S
) -> bool:
    clock = asyncio.get_running_loop().time
    deadline = clock() + within_s
    while True:
        holds = condition()
        if (holds := await holds if isinstance(holds, Awaitable) else holds) or clock() > deadline:
            return bool(holds)
        await asyncio.sleep(0.2)


class Server:
    process: psutil.Process
    url: str

    def __init__(self, log: asyncio.StreamReader, pipe: asyncio.StreamWriter) -> None:
        self.lines: list[str] = []  # of its log
        self.has_raised = False
        self._reading = asyncio.create_task(self._read(log, pipe))

    @classmethod
    async def start(
        cls, folder: Path, environment: Mapping[str, str], fetches_models: bool
    ) -> Self:
        ours, theirs = socket.socketpair()
        request = {
            "folder": str(folder),
            "environment": environment,
            "fetches_models": fetches_models,
        }
        with theirs:
            socket.send_fds(_nursery(), [json.dumps(request).encode()], [theirs.fileno()])
        server = cls(*await asyncio.open_connection(sock=ours))
        ready = re.compile(r"(http://\S+)/phone$", re.MULTILINE)
        await eventually(lambda: server.has_ended or ready.search(server.log), _START_DEADLINE_S)
        if not (address := ready.search(server.log)):
            raise RuntimeError(f"the server did not start:\n{server.log}")
        server.url, server.process = address[1], psutil.Process(int(server.lines[0].split()[1]))
        return server

    @property
    def log(self) -> str:
        return "".join(self.lines)

    @property
    def has_ended(self) -> bool:
        return self._reading.done()

    def logged(self, words: str) -> bool:
        return any(words in line for line in self.lines)

    async def get(self, path: str) -> httpx.Response:
        async with service_client(self.url) as http:
            headers = {"Authorization": f"Bearer {API_TOKEN}"}
            return await http.get(path, headers=headers, timeout=PATIENCE_S)

    async def is_healthy(self) -> bool:
        return (await self.get("/health")).is_success

    async def metric(self, name: str) -> float:
        """The sum of the samples whose line begins with `name`."""
        lines = (await self.get("/metrics")).raise_for_status().text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

    async def census(self) -> dict[str, int]:
        """Its tasks, its live `Call` objects and Python's blocks of memory."""
        seen = len(self.lines)

        def answers() -> list[str]:
            return [line for line in self.lines[seen:] if line.startswith("census ")]

        self.process.send_signal(signal.SIGUSR1)
        await eventually(answers)
        counts: dict[str, int] = json.loads(answers()[0].removeprefix("census "))
        return counts

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self.process.kill()

    async def _read(self, log: asyncio.StreamReader, pipe: asyncio.StreamWriter) -> None:
        try:
            async for line in log:
                self.lines.append(line.decode(errors="replace"))
                self.has_raised |= line.startswith(b"Traceback")
        finally:
            pipe.close()


@cache
def _nursery() -> socket.socket:
    """A start from nothing costs several seconds of CPU, and a fork costs one."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        subprocess.Popen(
            [sys.executable, "-m", "benchmarks.faults.nursery"],
            stdin=theirs.fileno(),
            stdout=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # threads do not outlive a fork
            process_group=0,
        )
    return ours
