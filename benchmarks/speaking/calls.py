"""One learner's daily calls, on a simulated clock, with a real database or with none."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from app.core.settings import Settings
from app.services import Services
from app.session.chat import converse, json_line
from benchmarks.speaking.learner import Beginner
from benchmarks.teaching.school import School
from call_flows.contract.events import Silent, Spoke
from call_flows.contract.replies import Reply

FIRST_DAY = datetime(2027, 3, 1, 18, tzinfo=UTC)
_WORDS_A_SECOND = 2.5
_LEARNER_WORDS_A_SECOND = 1.5
_PAUSES_S = 3  # in each turn: thinking, and the gaps before and after the answer


@dataclass
class Exchange:
    """A turn of the tutor's, and the learner's reply with its verdict."""

    tutor: dict[str, Any]
    said: str | None = None
    verdict: str | None = None


class Term:
    """A call lasts `minutes` of estimated speech or, with `turns`, so many turns and no time."""

    def __init__(self, home: Path, course: str, *, seed: int, minutes: float, turns: int = 0):
        self._now = self._began = FIRST_DAY
        self._length, self._turns = timedelta(minutes=minutes), turns
        self._home = home
        settings = Settings.model_construct(home=home, course=course)
        self._services = Services(settings, lambda: self._now)
        self.course = self._services.default_course
        self._learner = Beginner(self.course.learner_language, seed)
        self._call: list[Exchange] = []

    def days(self, count: int) -> Iterator[list[Exchange]]:
        with closing(self._services.database):
            for day in range(count):
                self._now = self._began = FIRST_DAY + timedelta(days=day)
                self._call = []
                self._hold_call()
                yield self._call

    def due_days(self) -> dict[str, date]:
        """The day on which each of the learner's cards is due."""
        with closing(sqlite3.connect(self._home / "digame.db")) as database:
            rows = database.execute("select item_id, due from card").fetchall()
        return {item_id: date.fromisoformat(due) for item_id, due in rows}

    def _hold_call(self) -> None:
        converse(self._services, "chat:local", self._read, self._show)

    def _show(self, reply: Reply) -> None:
        turn = json.loads(json_line(reply))
        if self._call:
            self._call[-1].verdict = turn["verdict"]
        self._call.append(Exchange(turn))
        self._wait(len(turn["text"].split()) / _WORDS_A_SECOND)

    def _read(self) -> str | None:
        """The learner's next line. They hang up when their time is over."""
        if self._now - self._began >= self._length or 0 < self._turns < len(self._call):
            return None
        said = self._call[-1].said = self._learner.reply(self._call[-1].tutor)
        self._wait(_PAUSES_S + len(said.split()) / _LEARNER_WORDS_A_SECOND)
        return said

    def _wait(self, seconds: float) -> None:
        if not self._turns:
            self._now += timedelta(seconds=seconds)


class TermInMemory(Term):
    """The same calls to the tutor alone, which is quicker for a long term."""

    @cached_property
    def _school(self) -> School:
        return School({self.course.id: self.course}, self.course.id)

    def due_days(self) -> dict[str, date]:
        return {card.item_id: card.due for card in self._school.cards.values()}

    def _hold_call(self) -> None:
        self._school.now = self._now
        self._show(reply := self._school.call())
        while reply.awaiting and (said := self._read()) is not None:
            self._school.now = self._now
            self._show(reply := self._school.respond(Spoke(said) if said else Silent()))
