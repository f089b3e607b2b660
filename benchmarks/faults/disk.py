"""The disk is full: a limit on the size of the server's files makes its every write fail."""

import resource
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.faults.outage import check_outage
from benchmarks.faults.stage import NUMBER, Stage, staged
from benchmarks.faults.trial import Trial


async def run(trial: Trial) -> None:
    async with staged(trial) as stage:
        await check_outage(trial, stage, "full", NUMBER, lambda: _full(stage))
        verdict = await stage.database.read(
            lambda session: session.connection().exec_driver_sql("PRAGMA integrity_check").scalar()
        )
        trial.check("the database's file is sound", verdict == "ok", verdict)


@asynccontextmanager
async def _full(stage: Stage) -> AsyncIterator[None]:
    pid = stage.server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
