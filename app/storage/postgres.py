"""PostgreSQL, for workers on any number of machines.

Writes are serializable, so code that is right under SQLite's single writer is right here too.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import errors
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection, Engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session, create_engine

from app.core.errors import UserError

_MIGRATION_LOCK = int.from_bytes(b"digame")
_CONFLICTS_BEFORE_GOING_ALONE = 3
_CONNECTION = {  # a URL's own parameters outrank these
    "application_name": "digame",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
# Set for each transaction, since poolers such as PgBouncer keep no settings between them.
_DEADLINES = (
    "SET LOCAL lock_timeout = '5s'; SET LOCAL statement_timeout = '30s'; "
    "SET LOCAL idle_in_transaction_session_timeout = '30s'; "
    "SET LOCAL jit = off"  # compiling a query takes longer than any of ours runs
)


class Postgres:
    setting = "DATABASE_URL"
    writers = 4

    def __init__(self, url: str) -> None:
        self._url = _parse(url)
        port = f":{self._url.port}" if self._url.port else ""
        self.name = f"PostgreSQL at {self._url.host or ''}{port}/{self._url.database or ''}"
        self.engine = self._engine("SERIALIZABLE")
        self.read_engine = self._engine("REPEATABLE READ", postgresql_readonly=True)

    @contextmanager
    def overhaul(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            # Whoever waited for the lock has to see the tables that its holder made.
            connection.execution_options(isolation_level="READ COMMITTED")
            with connection.begin():
                connection.exec_driver_sql(
                    "SET LOCAL lock_timeout = '10min'; SET LOCAL statement_timeout = 0; "
                    f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
                )
                yield connection

    def begin_writing(self, session: Session, conflicts: int) -> None:
        """Take the writers' shared lock, or an exclusive one after repeated conflicts.

        It is a table's lock because taking any other kind would fix the snapshot before the wait.
        """
        mode = "EXCLUSIVE" if conflicts >= _CONFLICTS_BEFORE_GOING_ALONE else "ROW SHARE"
        session.connection().exec_driver_sql(f"LOCK TABLE alembic_version IN {mode} MODE")

    def is_conflict(self, error: DBAPIError) -> bool:
        """Whether another transaction got there first, and this one was rolled back."""
        lost = (errors.SerializationFailure, errors.DeadlockDetected, errors.UniqueViolation)
        return isinstance(error.orig, lost)

    def is_outage(self, error: DBAPIError) -> bool:
        cause = error.orig
        refused = isinstance(cause, psycopg.OperationalError) and cause.sqlstate is None
        return refused or error.connection_invalidated

    def scrub(self) -> None:
        """Do nothing, since the server's own vacuuming clears deleted rows."""

    def _engine(self, isolation: str, **options: Any) -> Engine:
        engine = create_engine(
            self._url,
            isolation_level=isolation,
            execution_options=options,
            connect_args={"prepare_threshold": None},  # poolers lose prepared statements
            pool_size=self.writers,
            hide_parameters=True,  # errors are logged, and parameters hold numbers and speech
        )
        event.listen(
            engine, "connect", lambda connection, _: connection.adapters.register_dumper(str, _Text)
        )
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(_DEADLINES))
        return engine


class _Text(StrDumperUnknown):
    """Replaces NUL in text, since anyone can type one and PostgreSQL cannot store it."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def _parse(text: str) -> URL:
    """Parse DATABASE_URL. No error quotes it, since any part of a bad URL may be the password."""
    form = "give DATABASE_URL as postgresql://user:password@host:port/database"
    if text.count("@") > 1:
        raise UserError(f"{form}, with %40 for an @ in the user's name or password")
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise UserError(form) from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise UserError(f"{form}, or unset it to use SQLite in DIGAME_HOME")
    return url.set(drivername="postgresql+psycopg", query=_CONNECTION | dict(url.query))
