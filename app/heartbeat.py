"""A worker's sign of life, and its watch over the others."""

import asyncio
import logging
from datetime import datetime

from app.service import Service
from app.storage import workers
from app.storage.database import cause_of
from app.storage.presence import Presence

log = logging.getLogger(__name__)


class Heartbeat:
    """A worker is dead once it has been silent for a minute.

    One on this machine is known to be dead sooner, since its lock in DIGAME_HOME has come free.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._school = service.school
        self._presence = Presence(service.settings.home)
        self._lock = self._presence.hold(service.worker_id)
        self._last_beat: datetime | None = None
        self._unbroken_since = self._school.now()

    async def keep_beating(self) -> None:
        while True:
            await self.beat()
            await asyncio.sleep(workers.BEAT_S)

    async def beat(self) -> None:
        service, database = self._service, self._school.database
        try:
            await database.run(workers.beat, service.as_worker(), service.sids_in_hand)
            now = self._school.now()
            # After an outage of the database everyone has been silent, so all get a new minute.
            if self._last_beat is None or now - self._last_beat > workers.DEAD_AFTER / 4:
                self._unbroken_since = now
            self._last_beat = now
            watched = now - self._unbroken_since >= workers.DEAD_AFTER
            dead = self._presence.dead()
            await database.run(workers.bury, dead, now, silent_too=watched)
            self._presence.forget(dead)
        except Exception as error:
            log.warning("could not reach %s: %s", database.name, cause_of(error))

    async def stop(self) -> None:
        """Leave as the dead do, so that no call stays open."""
        try:
            await self._school.database.run(
                workers.bury, [self._service.worker_id], self._school.now()
            )
        except Exception as error:
            log.warning("could not sign off: %s", cause_of(error))
        self._lock.release()
