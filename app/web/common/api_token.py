"""Checks DIGAME_API_TOKEN wherever it is accepted, and throttles wrong guesses at it."""

import asyncio
import hmac
from contextlib import suppress
from weakref import WeakKeyDictionary

from starlette.requests import HTTPConnection

from app.call.worker import Worker
from app.core.digest import digest
from app.storage.database import UNAVAILABLE
from app.storage.throttle import WINDOW, Guesser, Throttle, ThrottledError
from app.web.common.access import source_of

# A token this long cannot be guessed, so it is let in even from a guesser's own address.
_UNGUESSABLE_CHARACTERS = 32
_THROTTLE = Throttle("the API token", misses=10)
# Each worker's misses that are not in the database: on their way, or made while it was down.
_uncounted: WeakKeyDictionary[Worker, dict[Guesser, int]] = WeakKeyDictionary()


async def is_right(given: str, connection: HTTPConnection, worker: Worker) -> bool:
    """Whether `given` is the token. Raises ThrottledError if its sender has missed too often."""
    if worker.settings.api_token is None or not given:
        return False
    token = worker.settings.api_token.get_secret_value()
    matches = hmac.compare_digest(digest(given), digest(token))
    if matches and len(token) >= _UNGUESSABLE_CHARACTERS:
        return True

    database, now, source = worker.services.database, worker.services.now(), source_of(connection)
    uncounted = _uncounted.setdefault(worker, {})
    if (earlier := uncounted.get(source, 0)) >= _THROTTLE.misses:
        raise ThrottledError("there have been too many wrong tries from here; try again later")
    if matches:
        if database.failure is None:  # /metrics has to answer without the database
            with suppress(*UNAVAILABLE), database.in_order():
                await database.read(_THROTTLE.check, source, now, earlier)
        return True

    def forget() -> None:
        uncounted[source] -= 1
        if not uncounted[source]:
            del uncounted[source]

    uncounted[source], keep_s = earlier + 1, 0.0
    try:
        with database.in_order():
            await database.run(_THROTTLE.miss, source, now)
    except UNAVAILABLE:
        keep_s = WINDOW.total_seconds()
    finally:
        asyncio.get_running_loop().call_later(keep_s, forget)
    return False
