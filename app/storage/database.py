"""The connection, its migrations, and transactions that stay off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import alembic.command
import alembic.config
import alembic.util
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DatabaseError
from sqlmodel import Session, create_engine

from app.errors import UserError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_LOCK_WAIT_S = 3


class Database:
    def __init__(self, home: Path) -> None:
        path = home / "digame.db"
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _LOCK_WAIT_S, "isolation_level": None},
            hide_parameters=True,  # errors are logged, and parameters hold numbers and speech
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        # SQLite has one writer, and one thread keeps each call's writes in their order.
        self._thread = ThreadPoolExecutor(1, "database")
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self.engine.begin() as connection:
                alembic.command.upgrade(migration_config(connection), "head")
        except (OSError, DatabaseError) as error:
            cause = getattr(error, "orig", error)
            raise UserError(f"cannot open {path}: {cause}; check DIGAME_HOME") from error
        except alembic.util.CommandError as error:
            raise UserError(f"{path} was written by a newer Dígame; upgrade this one") from error

    async def run(
        self,
        work: Callable[Concatenate[Session, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Do `work(session, ...)` as one transaction."""

        def transaction() -> Result:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                return work(session, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()


def migration_config(connection: Connection) -> alembic.config.Config:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", "app.storage:migrations")
    return config


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")  # survives a killed process without an fsync
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    # A transaction that reads first and asks for the lock later fails at once if another process
    # wrote in between. Asking first makes it wait its turn instead.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
