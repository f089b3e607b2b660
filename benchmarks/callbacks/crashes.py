"""Workers that share one database and one port are killed at random while they dial.

Each is a real worker, with its scheduler, heartbeat and webhooks, but without speech models.
"""

import asyncio
import multiprocessing
import random
import time
from collections import Counter
from concurrent.futures import Future
from contextlib import closing, suppress
from datetime import UTC, datetime
from multiprocessing.process import BaseProcess
from pathlib import Path
from socket import socket

import httpx
from sqlmodel import Session, select

from app.call.worker import Worker
from app.core.settings import Settings
from app.demo.callback import zone_at_noon
from app.engines.shared import Engines
from app.runtime.server import WorkerServer, address_of, listen_on
from app.services import Services
from app.storage.tables import NumberRow
from app.storage.tables.callbacks import CallbackRow, CallResult
from app.telephony.simulator.stand_in import Placed, StandIn
from app.telephony.twilio.api import open_twilio
from benchmarks.callbacks.school import NO_ENGINES, Report, enrol_due, settings_for

_WORKERS = 4
_DEADLINE_S = 220


def run(
    home: Path, database_url: str | None, learners: int = 1000, kills: int = 40, seed: int = 1
) -> Report:
    with listen_on("127.0.0.1", 0) as ours, listen_on("127.0.0.1", 0) as twilios:
        settings = settings_for(
            home,
            database_url,
            address_of(twilios),
            public_url=address_of(ours),
            calls_per_second=12,
        )
        services = Services(settings)
        with closing(services.database):
            trial = _Trial(services, ours, random.Random(seed))
            return asyncio.run(trial.run(twilios, learners, kills))


class _Trial:
    def __init__(self, services: Services, ours: socket, chance: random.Random) -> None:
        self._services, self._ours, self._chance = services, ours, chance
        self._processes = multiprocessing.get_context("forkserver")
        # A replacement then starts at once, with all that it needs already imported.
        self._processes.set_forkserver_preload([__name__, "twilio.rest.api.v2010", "aiohttp"])
        self._workers: list[BaseProcess] = []
        self._rung: Counter[str] = Counter()
        self._kill_after: set[int] = set()  # so many calls

    async def run(self, twilios: socket, learners: int, kills: int) -> Report:
        database, now, zone = self._services.database, datetime.now(UTC), zone_at_noon()
        slot = (str(zone), f"{now.astimezone(zone):%H:%M}")
        everyone = await database.run(enrol_due, [slot] * learners, self._services)
        self._kill_after = set(self._chance.sample(range(1, learners * 4 // 5), kills))
        twilio = StandIn(self._services.settings, address_of(self._ours), self._on_call)
        began = time.monotonic()
        async with twilio.serving(twilios):
            try:
                self._workers = [self._start() for _ in range(_WORKERS)]
                while time.monotonic() < began + _DEADLINE_S:
                    await asyncio.sleep(0.5)
                    if len(await database.read(_claims)) >= learners:
                        break
                await asyncio.sleep(2)  # for the last requests, and for any that should not come
            finally:
                self._kill_after, killed = set(), kills - len(self._kill_after)
                for worker in self._workers:
                    worker.kill()
                    worker.join()
        report = self._report(everyone, dict(await database.read(_claims)))
        took = f"{_WORKERS} workers, {killed} killed, {time.monotonic() - began:.0f} s"
        report.lines.insert(0, f"{learners} due learners, {took}, {database.engine.dialect.name}")
        return report

    async def _on_call(self, placed: Placed) -> None:
        self._rung[placed.leg.number] += 1
        if (count := self._rung.total()) in self._kill_after:
            self._kill_after.remove(count)
            victim = self._chance.randrange(_WORKERS)
            self._workers[victim].kill()
            self._workers[victim] = self._start()
        with suppress(httpx.TransportError):  # it may reach the worker that is being killed
            await placed.leg.report(placed.fields["StatusCallback"], "no-answer")

    def _start(self) -> BaseProcess:
        worker = self._processes.Process(target=_work, args=[self._services.settings, self._ours])
        worker.start()
        return worker

    def _report(self, everyone: list[str], claims: dict[str, str]) -> Report:
        twice = [number for number, times in self._rung.items() if times > 1]
        missed = [number for number in everyone if number not in self._rung]
        in_flight = [
            n for n in missed if claims.get(n) in (CallResult.DIALLING, CallResult.UNKNOWN)
        ]
        lines = [
            f"rung once: {len(self._rung) - len(twice)}; rung twice: {len(twice)}",
            f"not rung, their claim being in flight: {len(in_flight)} {' '.join(in_flight)}",
        ]
        faults = [f"{number} was rung {self._rung[number]} times" for number in twice]
        faults += [f"{number} was forgotten" for number in missed if number not in in_flight]
        return Report(lines, faults)


def _claims(session: Session) -> list[tuple[str, str]]:
    return list(session.exec(select(NumberRow.address, CallbackRow.outcome).join(CallbackRow)))


def _work(settings: Settings, listening: socket) -> None:
    ready: Future[Engines] = Future()
    ready.set_result(NO_ENGINES)
    asyncio.run(
        WorkerServer(
            Worker(Services(settings, open_carrier=open_twilio)), listening, lambda: None
        ).serve(ready)
    )
