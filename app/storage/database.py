"""The connection, its migrations, and transactions that stay off the event loop."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Concatenate, ParamSpec, Protocol, TypeVar

import alembic.command
import alembic.config
import alembic.util
from pydantic import SecretStr
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from app.errors import UserError
from app.storage.sqlite import FILE_NAME, Sqlite

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_READERS = 4
_MOST_CONFLICTS = 4
_OUTAGE_WAIT_S = 5  # long enough for a restart, and no longer than a caller can be left waiting
_QUEUE_WAIT_S = 30

_order: ContextVar[asyncio.Lock] = ContextVar("order")


class _Backend(Protocol):
    name: str
    setting: str
    writers: int
    engine: Engine
    read_engine: Engine

    def overhaul(self) -> AbstractContextManager[Connection]: ...
    def begin_writing(self, session: Session, conflicts: int) -> None: ...
    def is_conflict(self, error: DBAPIError) -> bool: ...
    def is_outage(self, error: DBAPIError) -> bool: ...
    def scrub(self) -> None: ...


class Database:
    """PostgreSQL at `url` or else SQLite in `home`, with its tables brought up to date."""

    def __init__(self, home: Path, url: SecretStr | None = None) -> None:
        self._backend = _backend(home, url)
        self.name = self._backend.name  # holds no password
        self.engine = self._backend.engine
        self.read_engine = self._backend.read_engine
        self._writers = ThreadPoolExecutor(self._backend.writers, "write")
        self._readers = ThreadPoolExecutor(_READERS, "read")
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
        """Do `work(session, ...)` as one transaction, as if no other ran beside it.

        After a clash with another worker it is rolled back and done again, so it must change
        nothing but the database. Once asked for, it is done even if the asker is cancelled.
        """

        async def in_turn() -> Result:
            async with _order.get(None) or asyncio.Lock():
                return await self._transact(lambda s: work(s, *args, **kwargs), writes=True)

        return await asyncio.shield(in_turn())

    async def read(
        self,
        work: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Do `work(session, ...)` on a snapshot. It cannot write, and never holds up a writer."""
        return await self._transact(lambda s: work(s, *args, **kwargs), writes=False)

    async def scrub(self) -> None:
        """Clear what deleted rows have left in SQLite's search index and write-ahead log."""
        await asyncio.get_running_loop().run_in_executor(self._writers, self._backend.scrub)

    @contextmanager
    def in_order(self) -> Iterator[None]:
        """The writes of this task, and of those it starts, are done in the order asked."""
        token = _order.set(asyncio.Lock())
        try:
            yield
        finally:
            _order.reset(token)

    def overhaul(self) -> AbstractContextManager[Connection]:
        """A transaction that may take long. No worker starts until it is over."""
        return self._backend.overhaul()

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.read_engine.dispose()
        self.engine.dispose()

    def _migrate(self) -> None:
        try:
            with self.overhaul() as connection:
                alembic.command.upgrade(migration_config(connection), "head")
        except (OSError, DBAPIError) as error:
            raise UserError(
                f"cannot open {self.name}: {cause_of(error)}; check {self._backend.setting}"
            ) from None
        except alembic.util.CommandError as error:
            raise UserError(
                f"{self.name} was written by a newer Dígame; upgrade this one"
            ) from error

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
            raise TimeoutError(f"{self.name} is over {_QUEUE_WAIT_S} s behind")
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
                return result
            except DBAPIError as error:
                in_time = time.monotonic() < asked_at + _OUTAGE_WAIT_S
                if backend.is_conflict(error) and conflicts < _MOST_CONFLICTS:
                    conflicts += 1
                    time.sleep(random.uniform(0, 0.005 * conflicts))
                # A commit that got no answer may have happened, so it is never repeated.
                elif backend.is_outage(error) and in_time and not committing:
                    time.sleep(0.05)
                else:
                    raise


def migration_config(connection: Connection) -> alembic.config.Config:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage:migrations")
    return config


def cause_of(error: Exception) -> str:
    """The first line of what the driver said. Later lines may quote the data."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _backend(home: Path, url: SecretStr | None) -> _Backend:
    if url is None:
        return Sqlite(home / FILE_NAME)

    from app.storage.postgres import Postgres

    return Postgres(url.get_secret_value())
