"""SQLite: one file, which the workers of one machine may share."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

FILE_NAME = "digame.db"
_LOCK_WAIT_S = 3
_MIGRATION_WAIT_S = 600


class Sqlite:
    setting = "DIGAME_HOME"
    writers = 1

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        # A transaction that reads first and asks for the lock later fails at once if another
        # process wrote in between. Asking first makes it wait its turn instead.
        self.engine = self._engine("BEGIN IMMEDIATE", "foreign_keys = ON")
        self.read_engine = self._engine("BEGIN", "query_only = ON")

    @contextmanager
    def overhaul(self) -> Iterator[Connection]:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A table is altered by copying it and dropping the old one, which must not cascade.
        engine = self._engine("BEGIN IMMEDIATE", "foreign_keys = OFF")
        try:
            # SQLite itself does not wait for others while it turns a new file to WAL.
            with FileLock(f"{self.path}.lock", _MIGRATION_WAIT_S), engine.begin() as connection:
                yield connection
        finally:
            engine.dispose()

    def begin_writing(self, session: Session, conflicts: int) -> None:
        """Nothing to do: a writer is always alone."""

    def is_conflict(self, error: DBAPIError) -> bool:
        return False

    def is_outage(self, error: DBAPIError) -> bool:
        return False

    def scrub(self) -> None:
        with closing(self.engine.raw_connection()) as connection:  # outside any transaction
            cursor = connection.cursor()
            cursor.execute("INSERT INTO turn_search(turn_search) VALUES ('optimize')")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _engine(self, begin: str, pragma: str) -> Engine:
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": _LOCK_WAIT_S, "isolation_level": None},
            hide_parameters=True,  # errors are logged, and parameters hold numbers and speech
        )

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")  # outlives a kill without an fsync
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute(f"PRAGMA {pragma}")

        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        return engine
