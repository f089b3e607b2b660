"""Gives `digame chat` a heartbeat, so that its call is closed however the process ends."""

import asyncio
import secrets
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from sqlmodel import Session

from app.services import Services
from app.storage import workers
from app.storage.database import UNAVAILABLE
from app.storage.presence import Presence
from app.storage.tables import CallRow
from app.storage.tables.operations import WorkerRow

# Windows has no SIGHUP.
_CLOSING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM")]


@contextmanager
def registered_as_worker(services: Services, call_id: int) -> Iterator[None]:
    """While this lasts, a closing signal raises SystemExit, so that the chat can hang up.

    If the process is killed outright, a server or the next chat ends the call.
    """
    worker_id, presence = secrets.token_hex(8), Presence(services.settings.home)
    done = threading.Event()

    def beat(session: Session) -> None:
        session.merge(
            WorkerRow(
                id=worker_id,
                server_id=worker_id,
                max_calls=0,
                taking_calls=False,
                seen_at=services.now(),
            )
        )
        if call := session.get(CallRow, call_id):
            call.worker_id = worker_id

    def keep_beating() -> None:
        while not done.wait(workers.BEAT_S):
            with suppress(*UNAVAILABLE):
                asyncio.run(services.database.run(beat))

    def reap(worker_ids: list[str]) -> None:
        asyncio.run(services.database.run(workers.reap, worker_ids, services.now()))
        presence.forget(worker_ids)

    for sig in _CLOSING_SIGNALS:
        signal.signal(sig, _exit)
    lock = presence.hold(worker_id)
    asyncio.run(services.database.run(beat))
    reap(presence.dead())
    beating = threading.Thread(target=keep_beating, daemon=True)
    beating.start()
    try:
        yield
    finally:
        done.set()
        beating.join()
        lock.release()
        reap([worker_id])


def _exit(sig: int, _: FrameType | None) -> None:
    for each in _CLOSING_SIGNALS:  # a closing terminal sends two, and hanging up must finish
        signal.signal(each, signal.SIG_IGN)
    sys.exit(128 + sig)
