"""How long a sweep takes in a large school."""

import asyncio
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from socket import socket

from sqlalchemy import Connection, String, cast, column, insert, literal, select, true, update
from sqlalchemy.sql.expression import CTE, ColumnElement, case
from sqlmodel import Session

from app.call.worker import Worker
from app.outreach.sweep import due_now, sweep
from app.runtime.server import address_of, listen_on
from app.services import Services
from app.storage.tables import CardRow, LearnerRow, NumberRow
from app.telephony.simulator.stand_in import Placed, StandIn
from app.telephony.twilio.api import open_twilio
from benchmarks.callbacks.school import (
    FIRST_NUMBER,
    NO_ENGINES,
    Report,
    require_empty,
    settings_for,
)
from curriculum.course import Course

_NOW = datetime(2027, 1, 11, 23, 0, 30, tzinfo=UTC)  # 18:00 in New York
_TODAY = _NOW.date()
_ZONES = ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"]
_TIMES = [f"{hour:02}:{minute}" for hour in range(8, 20) for minute in ("00", "30")] + ["20:00"]
_CARDS_EACH = 50
_RUNS = 3


def run(
    home: Path, database_url: str | None, learners: int = 100_000, limit_s: float = 2
) -> Report:
    with listen_on("127.0.0.1", 0) as twilios:
        # At this rate a sweep dials one call and ends, so that no wait for the rate is timed.
        settings = settings_for(home, database_url, address_of(twilios), calls_per_second=0.1)
        trial = _Trial(limit_s)
        services = Services(settings, lambda: trial.now, open_carrier=open_twilio)
        with closing(services.database):
            return asyncio.run(trial.run(services, twilios, learners))


class _Trial:
    def __init__(self, limit_s: float) -> None:
        self.now, self._limit_s = _NOW, limit_s
        self._report, self._calls = Report(), asyncio.Queue[Placed]()

    async def run(self, services: Services, twilios: socket, learners: int) -> Report:
        database, worker = services.database, Worker(services, NO_ENGINES)
        await database.read(require_empty)
        with Session(database.engine) as session, session.begin():
            _fill(session.connection(), learners, services.default_course)
        _analyse(services)
        cards = learners * _CARDS_EACH
        self._report.lines.append(
            f"{learners} learners, {cards} cards, {database.engine.dialect.name}"
        )
        async with StandIn(services.settings, "http://127.0.0.1", self._calls.put).serving(twilios):
            began = time.perf_counter()
            due = [candidate async for candidate in due_now(services)]
            # No limit: a real sweep asks the rules of only as many as it has time to dial.
            took = time.perf_counter() - began
            self._report.lines.append(f"listing all {len(due)} who are due: {took:.2f} s")
            await self._time(worker, "a sweep, with times and zones spread", calls_each=1)
            with database.engine.begin() as connection:
                connection.execute(
                    update(LearnerRow).values(timezone=_ZONES[0], callback_time="18:00")
                )
            _analyse(services)
            await self._time(worker, "a sweep, with everyone in the same slot", calls_each=1)
            self.now -= timedelta(days=2)
            await self._time(worker, "the same, with no word due", calls_each=0)
        return self._report

    async def _time(self, worker: Worker, what: str, calls_each: int) -> None:
        took, before = [], self._calls.qsize()
        for _ in range(1 + _RUNS):
            self.now += timedelta(seconds=11)
            began = time.perf_counter()
            await sweep(worker)
            took.append(time.perf_counter() - began)
        self._note(f"{what}, slowest of {_RUNS}", max(took[1:]))  # the first imports the SDK
        if (placed := self._calls.qsize() - before) != calls_each * len(took):
            self._report.faults.append(f"{what}: {placed} calls were placed")

    def _note(self, what: str, seconds: float) -> None:
        self._report.lines.append(line := f"{what}: {seconds:.2f} s")
        if seconds >= self._limit_s:
            self._report.faults.append(line)


def _fill(connection: Connection, learners: int, course: Course) -> None:
    """In SQL alone, which is the only quick way. One card in five of every other learner is due."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    n = _counting("n", learners).c.value
    card = _counting("k", _CARDS_EACH).c.value
    now = literal(_NOW, NumberRow.metadata.tables["number"].c.consented_at.type)
    connection.execute(
        insert(NumberRow).from_select(
            ["id", "address", "consented_at"], select(n, "+1" + cast(n + FIRST_NUMBER, String), now)
        )
    )
    connection.execute(
        insert(LearnerRow).from_select(
            ["id", "number_id", "timezone", "callback_time", "created_at", "chosen_at"],
            select(n, n, _one_of(n // 2, _ZONES), _one_of(n, _TIMES), now, now),
        )
    )
    due = case(((n % 2 == 0) & (card % 5 == 0), _TODAY), else_=_TODAY + timedelta(days=9))
    connection.execute(
        insert(CardRow).from_select(
            ["learner_id", "course_id", "item_id", "due"],
            select(n, literal(course.id), _one_of(card, list(course.items)[:_CARDS_EACH]), due)
            .select_from(n.table.join(card.table, true()))
            .order_by(card, n),  # a learner's cards lie far apart, as they do after months of use
        )
    )


def _counting(name: str, last: int) -> CTE:
    counter = select(literal(1).label("value")).cte(name, recursive=True)
    return counter.union_all(select(counter.c.value + 1).where(column("value") < last))


def _one_of(number: ColumnElement[int], choices: list[str]) -> ColumnElement[str]:
    return case(dict(enumerate(choices)), value=number % len(choices))


def _analyse(services: Services) -> None:
    """As a database in use would have done by itself."""
    connection = services.database.engine.raw_connection()
    with closing(connection), closing(connection.cursor()) as cursor:
        if services.database.engine.dialect.name == "postgresql":
            connection.driver_connection.autocommit = True  # type: ignore[union-attr]
            cursor.execute("VACUUM ANALYZE")
            connection.invalidate()
        else:
            cursor.execute("ANALYZE")
