"""Opens and migrates the database, and runs transactions in threads, off the event loop."""

import asyncio
import logging
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from pydantic import SecretStr
from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlmodel import Session

from app.core.errors import UserError
from app.storage.sqlite import FILE_NAME, Sqlite

if TYPE_CHECKING:
    import alembic.config

    from app.storage.postgres import Postgres

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MIGRATIONS = Path(__file__).parent / "migrations" / "versions"  # each named for its revision
_READERS = 4
_MOST_CONFLICTS = 4
_OUTAGE_WAIT_S = 10  # long enough for a restart
_CALLER_WAIT_S = 12  # Twilio gives a webhook 15
_QUEUE_WAIT_S = 30
_MOST_POSTPONED = 10_000


class StalledError(TimeoutError):
    """The database has neither answered nor refused."""


# What a transaction raises when the fault is the database's, and not that of the work.
UNAVAILABLE = (OperationalError, StalledError)


@dataclass(slots=True)
class _Order:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    has_stalled: bool = False


_order: ContextVar[_Order] = ContextVar("order")


class Database:
    """PostgreSQL at `url` or else SQLite in `home`, with its tables brought up to date."""

    def __init__(self, home: Path, url: SecretStr | None = None) -> None:
        self._backend = _backend(home, url)
        self.name = self._backend.name  # holds no password
        self.engine = self._backend.engine
        self.read_engine = self._backend.read_engine
        self._writers = ThreadPoolExecutor(self._backend.writers, "write")
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self.failure: str | None = None  # why the worker's latest heartbeat could not be written
        self._unreachable_since: float | None = None
        self._postponed: deque[Callable[[Session], object]] = deque(maxlen=_MOST_POSTPONED)
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    async def run(
        self,
        work: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run `work(session, ...)` as one serializable transaction.

        After a clash with another worker it is rolled back and done again, so it must change
        nothing but the database. Once asked for, it is done even if the asker is cancelled.
        """
        order = _order.get(None) or _Order()

        async def in_turn() -> Result:
            async with order.lock:
                try:
                    return await self._transact(lambda s: work(s, *args, **kwargs), writes=True)
                finally:
                    order.has_stalled = False

        return await self._in_time(asyncio.shield(in_turn()))

    async def run_or_postpone(self, work: Callable[[Session], Result]) -> Result | None:
        """Run a write that must not be lost, and that does no harm if it is done twice.

        While the database is unavailable this gives None, and keeps the work for `catch_up`.
        """
        try:
            if not self._postponed:  # or it would overtake earlier news
                with self.in_order():
                    return await self.run(work)
        except UNAVAILABLE as error:
            log.warning("a write waits for %s: %s", self.name, cause_of(error))
        self._postponed.append(work)
        return None

    async def catch_up(self) -> None:
        """Run the postponed writes, oldest first."""
        while self._postponed:
            work = self._postponed[0]
            try:
                await self.run(work)
            except UNAVAILABLE:
                raise
            except Exception:
                log.exception("a postponed write failed")
            if self._postponed and self._postponed[0] is work:
                self._postponed.popleft()

    async def read(
        self,
        work: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Do `work(session, ...)` on a snapshot. It cannot write, and never holds up a writer."""
        return await self._in_time(self._transact(lambda s: work(s, *args, **kwargs), writes=False))

    async def scrub(self) -> None:
        """Clear what deleted rows have left in SQLite's search index and write-ahead log."""
        await asyncio.get_running_loop().run_in_executor(self._writers, self._backend.scrub)

    @contextmanager
    def in_order(self) -> Iterator[None]:
        """Run this task's writes in order, with a deadline, since a caller is waiting.

        That includes the tasks that it starts. While one write is overdue, the rest fail at once.
        """
        token = _order.set(_Order())
        try:
            yield
        finally:
            _order.reset(token)

    def overhaul(self) -> AbstractContextManager[Connection]:
        """A transaction for long work, such as a migration. No worker starts until it is over."""
        return self._backend.overhaul()

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.read_engine.dispose()
        self.engine.dispose()

    def _migrate(self) -> None:
        try:
            with self.overhaul() as connection:
                if not _is_up_to_date(connection):
                    self._upgrade(connection)
        except (OSError, DBAPIError) as error:
            raise UserError(
                f"cannot open {self.name}: {cause_of(error)}; check {self._backend.setting}"
            ) from None

    def _upgrade(self, connection: Connection) -> None:
        import alembic.command
        import alembic.util

        try:
            alembic.command.upgrade(migration_config(connection), "head")
        except alembic.util.CommandError as error:
            raise UserError(
                f"{self.name} was written by a newer Dígame; upgrade this one"
            ) from error

    async def _in_time(self, transaction: Awaitable[Result]) -> Result:
        if (order := _order.get(None)) is None:
            return await transaction
        try:
            async with asyncio.timeout(0 if order.has_stalled else _CALLER_WAIT_S):
                return await transaction
        except TimeoutError:
            order.has_stalled = True
            raise StalledError(f"no answer in {_CALLER_WAIT_S} s") from None

    async def _transact(self, work: Callable[[Session], Result], *, writes: bool) -> Result:
        return await asyncio.get_running_loop().run_in_executor(
            self._writers if writes else self._readers,
            self._until_committed,
            work,
            writes,
            time.monotonic(),
        )

    def _until_committed(
        self, work: Callable[[Session], Result], writes: bool, asked_at: float
    ) -> Result:
        if time.monotonic() > asked_at + _QUEUE_WAIT_S:
            raise StalledError(f"it is over {_QUEUE_WAIT_S} s behind")
        backend, conflicts = self._backend, 0
        engine = self.engine if writes else self.read_engine
        while True:
            committing = False
            try:
                with Session(engine, expire_on_commit=False) as session, session.begin():
                    if writes:
                        backend.begin_writing(session, conflicts)
                    result = work(session)
                    session.flush()
                    committing = writes
                if writes:  # which always reach the server, as a read of nothing does not
                    self._unreachable_since = None
                return result
            except DBAPIError as error:
                if backend.is_conflict(error) and conflicts < _MOST_CONFLICTS:
                    conflicts += 1
                    time.sleep(random.uniform(0, 0.005 * conflicts))
                # A commit that got no answer may have happened, so it is never repeated.
                elif backend.is_outage(error) and not committing and self._may_return(asked_at):
                    time.sleep(0.1)
                else:
                    raise

    def _may_return(self, asked_at: float) -> bool:
        """Whether to retry in an outage: only while it is short enough to be a restart."""
        now = time.monotonic()
        self._unreachable_since = since = self._unreachable_since or now
        return now < min(asked_at, since) + _OUTAGE_WAIT_S


def _is_up_to_date(connection: Connection) -> bool:
    """Whether the last migration has run. It avoids Alembic, which is slow to import."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    stored = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return stored == max(file.name.partition("_")[0] for file in _MIGRATIONS.glob("[0-9]*.py"))


def migration_config(connection: Connection) -> "alembic.config.Config":
    import alembic.config

    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage:migrations")
    return config


def cause_of(error: Exception) -> str:
    """The first line of what the driver said. Later lines may quote the data."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _backend(home: Path, url: SecretStr | None) -> "Sqlite | Postgres":
    if url is None:
        return Sqlite(home / FILE_NAME)

    from app.storage.postgres import Postgres

    return Postgres(url.get_secret_value())
