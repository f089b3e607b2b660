"""Runs a worker's periodic jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from app.storage.database import UNAVAILABLE, Database, cause_of

log = logging.getLogger(__name__)


class Job:
    def __init__(self, run: Callable[..., Awaitable[object]], every_s: float, *args: Any) -> None:
        self.run, self.every_s, self.name = partial(run, *args), every_s, run.__qualname__


class Scheduler:
    def __init__(self, database: Database, jobs: Iterable[Job]) -> None:
        self._database = database
        self._running: set[asyncio.Future[object]] = set()
        # By default, a run that a busy machine makes a second late is skipped.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        for job in jobs:
            self._scheduler.add_job(
                self._run,
                "interval",
                [job],
                seconds=job.every_s,
                name=job.name,
                next_run_time=datetime.now(UTC),
            )

    def start(self) -> None:
        self._scheduler.start()

    async def stop(self, deadline_s: float) -> None:
        """Start no more runs, and let those under way finish: one may be about to ring someone."""
        if not self._scheduler.running:
            return
        self._scheduler.pause()
        try:
            if self._running:
                await asyncio.wait(self._running, timeout=deadline_s)
        finally:
            self._scheduler.shutdown()

    async def _run(self, job: Job) -> None:
        run = asyncio.ensure_future(job.run())
        self._running.add(run)
        try:
            await run
        except asyncio.CancelledError:
            log.warning("stopped %s before it had finished", job.name)
        except UNAVAILABLE as error:
            if self._database.failure is None:  # or else it has been reported
                log.warning("%s failed, and will run again: %s", job.name, cause_of(error))
        except Exception:
            log.exception("%s failed, and will run again", job.name)
        finally:
            self._running.discard(run)
