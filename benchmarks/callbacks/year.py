"""A year on a simulated clock, across zones and both clock changes, with outages.

The real selection, claim and outcomes run on a real database. Nothing is dialled.
"""

import asyncio
import random
from collections import defaultdict
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from sqlmodel import Session

from app.call.worker import Worker
from app.outreach import claims, outcomes
from app.outreach.sweep import due_now
from app.services import Services
from benchmarks.callbacks.school import NO_ENGINES, Report, enrol_due, settings_for

_SLOTS = [
    ("America/New_York", "18:00"),
    ("America/New_York", "02:30"),  # which does not exist on one day
    ("America/New_York", "01:30"),  # which comes twice on another
    ("America/Los_Angeles", "08:00"),
    ("America/Santiago", "20:30"),  # changes its clocks at midnight
    ("Europe/Madrid", "07:30"),
    ("Europe/Madrid", "20:00"),
    ("Asia/Kathmandu", "12:15"),
    ("Australia/Lord_Howe", "08:00"),  # changes them by half an hour
    ("Pacific/Kiritimati", "20:45"),
    ("Pacific/Kiritimati", "23:30"),
]
_OPENS, _CLOSES = time(8), time(21)
_BETWEEN_SWEEPS_S = (10 * 60, 55 * 60)  # as if most sweeps were missed, but never a whole hour's
_OUTAGES_A_DAY = 0.1
_ANSWERED = 0.8
_MOST_TRIES = 2


def run(
    home: Path,
    database_url: str | None,
    first: date = date(2027, 1, 1),
    days: int = 365,
    seed: int = 1,
) -> Report:
    simulation = _Simulation(home, database_url, datetime.combine(first, time(), UTC), seed)
    with closing(simulation.services.database):
        return asyncio.run(simulation.run(days))


class _Simulation:
    def __init__(self, home: Path, database_url: str | None, start: datetime, seed: int) -> None:
        self._now, self._chance = start, random.Random(seed)
        self.services = Services(
            settings_for(home, database_url, "http://127.0.0.1"), lambda: self._now
        )
        self._worker = Worker(self.services, NO_ENGINES)
        self._calls: dict[str, list[tuple[datetime, bool]]] = defaultdict(list)  # and if answered

    async def run(self, days: int) -> Report:
        database, end = self.services.database, self._now + timedelta(days)
        numbers = await database.run(enrol_due, _SLOTS, self.services)
        sweeps = outages = 0
        while self._now < end:
            async for candidate in due_now(self.services):
                await database.run(self._ring, candidate)
                self._now += timedelta(seconds=1)
            sweeps += 1
            step = timedelta(seconds=self._chance.uniform(*_BETWEEN_SWEEPS_S))
            if self._chance.random() < _OUTAGES_A_DAY * step / timedelta(days=1):
                step, outages = timedelta(hours=self._chance.uniform(1, 12)), outages + 1
            self._now += step
        report = Report([f"{days} days, {sweeps} sweeps, {outages} outages of 1 to 12 hours"])
        for number, (zone, at) in zip(numbers, _SLOTS, strict=True):
            _judge(self._calls[number], ZoneInfo(zone), time.fromisoformat(at), days, report)
        total = sum(map(len, self._calls.values()))
        report.lines.append(f"{total} calls, {len(report.faults)} faults")
        return report

    def _ring(self, session: Session, candidate: claims.Candidate) -> None:
        worker, now = self._worker.as_row(), self._now
        claim = claims.claim(session, candidate, worker, self.services.settings, now)
        if not isinstance(claim, claims.Claim):
            return
        callback = outcomes.find(session, claim.reference, None)
        assert callback
        callback.confirmed = self._chance.random() < _ANSWERED
        self._calls[claim.address].append((now, callback.confirmed))
        status = "completed" if callback.confirmed else "no-answer"
        outcomes.note_status(session, callback, claim.reference, status, now)
        outcomes.settle(session, now + timedelta(minutes=5))


def _judge(
    calls: list[tuple[datetime, bool]], zone: ZoneInfo, at: time, days: int, report: Report
) -> None:
    """By the wall clock alone, with none of the rules' own code."""
    answers_by_day = defaultdict(list)
    for moment, answered in calls:
        local = moment.astimezone(zone).replace(tzinfo=None)
        answers_by_day[local.date()].append(answered)
        late = local - datetime.combine(local.date(), at)
        if not _OPENS <= local.time() < _CLOSES or not timedelta(0) <= late < timedelta(hours=1):
            report.faults.append(f"{zone} {at:%H:%M} was rung at {local}")
    for day, answers in answers_by_day.items():
        if len(answers) > _MOST_TRIES or any(answers[:-1]):
            report.faults.append(f"{zone} {at:%H:%M} was rung {len(answers)} times on {day}")
    if _OPENS <= at <= time(_CLOSES.hour - 1) and len(answers_by_day) < days / 2:
        report.faults.append(f"{zone} {at:%H:%M} was rung on too few days")
    report.lines.append(f"{zone!s:<22}{at:%H:%M}  rung on {len(answers_by_day)} days")
