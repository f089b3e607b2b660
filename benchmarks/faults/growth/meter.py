"""The work that this process does inside a `with` block."""

import sqlite3
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Pool, event

Work = dict[str, float]
Meter = Callable[[], AbstractContextManager[Work]]

CPU = "ms of CPU"


@contextmanager
def timing() -> Iterator[Work]:
    work, began_s = Work(), time.process_time()
    yield work
    work[CPU] = 1000 * (time.process_time() - began_s)


@contextmanager
def counting() -> Iterator[Work]:
    """The calls of this thread, which carries the audio, and the SQL of every thread.

    SQLite takes some steps for each row that it looks at, so a scan shows where no statement does.
    """
    work, counts, watched = Work(), Counter[str](), set[sqlite3.Connection]()

    def count_call(_: object, kind: str, __: object) -> None:
        if kind in ("call", "c_call"):
            counts["function calls"] += 1

    def count_statement(sql: str) -> None:
        counts["SQL statements"] += 1
        if sql.startswith(("INSERT", "UPDATE")):
            counts["bytes written"] += len(sql)

    def count_step() -> None:
        counts["SQLite steps"] += 1

    def watch(connection: sqlite3.Connection, *_: object) -> None:
        watched.add(connection)
        connection.set_trace_callback(count_statement)
        connection.set_progress_handler(count_step, 1)

    event.listen(Pool, "checkout", watch)
    sys.setprofile(count_call)
    try:
        yield work
    finally:
        sys.setprofile(None)
        event.remove(Pool, "checkout", watch)
        for connection in watched:
            connection.set_trace_callback(None)
            connection.set_progress_handler(None, 0)
    if not watched:
        raise RuntimeError("the database was not used through its pool, so nothing was counted")
    work.update(sorted(counts.items()))
