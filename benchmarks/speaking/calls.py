"""One learner's daily calls, on a real database and a simulated clock."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from app.core.settings import Settings
from app.services import Services
from app.session.chat import converse, json_line
from benchmarks.speaking.learner import Beginner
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
                converse(self._services, "chat:local", self._read, self._show)
                yield self._call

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
        said = self._call[-1].said = self._learner.reply(self._call[-1].tutor["awaiting"])
        self._wait(_PAUSES_S + len(said.split()) / _LEARNER_WORDS_A_SECOND)
        return said

    def _wait(self, seconds: float) -> None:
        if not self._turns:
            self._now += timedelta(seconds=seconds)
