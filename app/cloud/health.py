"""How each outside engine has been doing in this process. One that fails is rested for a while."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

log = logging.getLogger(__name__)

_FIRST_REST_S = 30  # doubled for each failure in a row
_LONGEST_REST_S = 600
_LONGEST_RETRY_AFTER_S = 3600


class Cause(StrEnum):
    KEY = "key"  # refused, or its account is out of money
    MODEL = "model"  # retired or unknown; a voice too
    RATE_LIMIT = "rate_limit"
    REFUSED = "refused"  # this one request was found fault with
    UNREACHABLE = "unreachable"
    SERVER = "server"
    STALL = "stall"
    EMPTY = "empty"
    CUT = "cut"  # the stream ended midway


class EngineError(Exception):
    """A failed request. The message is for the operator: what is wrong, and how to fix it."""

    def __init__(self, cause: Cause, message: str, retry_after_s: float | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.retry_after_s = retry_after_s

    @property
    def is_worth_a_retry(self) -> bool:
        """Whether the same request may work at once. A stall has used up the caller's patience."""
        return self.cause in (Cause.UNREACHABLE, Cause.SERVER, Cause.EMPTY, Cause.CUT)


@dataclass(slots=True)
class EngineHealth:
    name: str
    successes: int = 0
    failures: Counter[Cause] = field(default_factory=Counter)
    failures_in_a_row: int = 0
    resting_until: datetime | None = None  # None in a snapshot, once the rest is over
    last_failure_at: datetime | None = None
    last_failure: str = ""  # never holds a key


class Health:
    def __init__(self, now: Callable[[], datetime]) -> None:
        self._now = now
        self._engines: dict[str, EngineHealth] = {}

    def watch(self, name: str) -> EngineHealth:
        """List a configured engine, even before its first request."""
        return self._engines.setdefault(name, EngineHealth(name))

    def is_resting(self, name: str) -> bool:
        until = self.watch(name).resting_until
        return until is not None and self._now() < until

    def succeeded(self, name: str) -> None:
        engine = self.watch(name)
        engine.successes += 1
        engine.failures_in_a_row = 0

    def failed(self, name: str, error: EngineError) -> None:
        """Note a request that has failed for good, its retry included, and rest the engine."""
        engine, now = self.watch(name), self._now()
        engine.failures[error.cause] += 1
        engine.last_failure_at, engine.last_failure = now, str(error)
        if self.is_resting(name):
            return  # other calls' requests were already on their way
        engine.failures_in_a_row += 1
        rest_s = _rest_s(error, engine.failures_in_a_row)
        engine.resting_until = now + timedelta(seconds=rest_s)
        log.warning("%s failed (%s) and rests for %.0f s: %s", name, error.cause, rest_s, error)

    def note_local(self, name: str, error: EngineError | None = None) -> None:
        """A local engine is listed once it has failed. As the last resort, it never rests."""
        if error:
            engine = self.watch(name)
            engine.failures[error.cause] += 1
            engine.last_failure_at, engine.last_failure = self._now(), str(error)
        elif name in self._engines:
            self.succeeded(name)

    def snapshot(self) -> list[EngineHealth]:
        return [
            replace(
                engine,
                failures=engine.failures.copy(),
                resting_until=engine.resting_until if self.is_resting(name) else None,
            )
            for name, engine in sorted(self._engines.items())
        ]


def _rest_s(error: EngineError, in_a_row: int) -> float:
    if error.retry_after_s and error.retry_after_s > 0:
        return min(error.retry_after_s, _LONGEST_RETRY_AFTER_S)
    if error.cause in (Cause.KEY, Cause.MODEL):
        return _LONGEST_REST_S  # these wait for a person
    if error.cause is Cause.REFUSED and in_a_row == 1:
        return 0  # one caller's odd text must not take the engine from everyone
    return min(_FIRST_REST_S << min(in_a_row - 1, 8), _LONGEST_REST_S)
