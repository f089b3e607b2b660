"""Failover: try the engines of one kind in order, and skip those that are cooling down.

for engine in failover.available():
    with failover.attempt(engine):
        return await engine.transcribe(...)
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from app.engines.health import Cause, EngineError, Health


class Engine(Protocol):
    """What every engine has. Its requests raise `EngineError` when they fail."""

    name: str  # in logs, metrics, usage and `digame doctor`

    async def aclose(self) -> None:
        """Close the connections that calls share, if there are any."""
        return


E = TypeVar("E", bound=Engine)
Result = TypeVar("Result")


async def with_a_retry(request: Callable[[], Awaitable[Result]], *also: Cause) -> Result:
    """Make the request, and once more if it fails for a cause that may pass, or one of `also`."""
    try:
        return await request()
    except EngineError as error:
        if not (error.is_worth_a_retry or error.cause in also):
            raise
    return await request()


@dataclass(slots=True)
class Attempt:
    """Records how a request ended, and swallows an `EngineError` so that the next engine is tried.

    A request that is cancelled counts as neither a success nor a failure.
    """

    health: Health
    name: str
    has_succeeded: bool = False

    def succeed(self) -> None:
        """Count the success early, for a stream whose reader may not wait for its end."""
        if not self.has_succeeded:
            self.has_succeeded = True
            self.health.succeeded(self.name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if error is None:
            self.succeed()
        # A reply that began well and was then refused, as for its length, is no outage.
        elif isinstance(error, EngineError) and not (
            self.has_succeeded and error.cause is Cause.REFUSED
        ):
            self.health.failed(self.name, error)
        return isinstance(error, EngineError)


class Failover(Generic[E]):
    """The configured engines of one kind, the preferred one first."""

    def __init__(self, engines: Sequence[E], health: Health) -> None:
        self.engines, self.health = engines, health
        for engine in engines:
            health.of(engine.name)  # so that it is listed before its first request

    def available(self) -> Iterator[E]:
        return (each for each in self.engines if not self.health.is_cooling_down(each.name))

    def attempt(self, engine: Engine) -> Attempt:
        return Attempt(self.health, engine.name)

    async def aclose(self) -> None:
        for engine in self.engines:
            await engine.aclose()
