"""SQLite: one file, which the workers of one machine may share."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, UpdateBase, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

log = logging.getLogger(__name__)

FILE_NAME = "digame.db"
_LOCK_WAIT_S = 3
_MIGRATION_WAIT_S = 600
# A write to one of these is synced to the disk, since losing it in a power cut would ring or text
# someone against their wish, or twice, or bring back someone who was erased.
_SYNCED_TABLES = {"consent", "text_block", "call_plan", "callback", "text", "erasure"}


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
        event.listen(self.engine, "after_execute", self._note_write)
        event.listen(self.engine, "checkin", self._sync_if_needed)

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

    def _note_write(self, connection: Connection, statement: object, *_: object) -> None:
        if isinstance(statement, UpdateBase) and str(statement.table) in _SYNCED_TABLES:
            connection.info["must_sync"] = True

    def _sync_if_needed(self, _: object, record: Any) -> None:
        """Sync the log to disk after a write to `_SYNCED_TABLES`, before its caller is told."""
        if record.info.pop("must_sync", False):
            try:
                with Path(f"{self.path}-wal").open("r+b") as write_ahead_log:
                    os.fsync(write_ahead_log.fileno())
            except OSError as error:
                log.error("cannot sync %s to its disk: %s", self.name, error.strerror)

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
