"""Storage and a clock in memory, so that a tutor can be called day after day without a service."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from call_flows.contract.changes import CardChanged, Change, StartedOver
from call_flows.contract.context import CallContext, Learner
from call_flows.contract.events import Event
from call_flows.contract.replies import Reply
from call_flows.tutor import Tutor
from curriculum.course import Course
from curriculum.memory import Card

_WORDS_PER_SECOND = 2.5


@dataclass
class School:
    """One learner's record. Time passes as the tutor speaks, and as `wait` says."""

    courses: Mapping[str, Course]
    course_id: str = "es"
    seed: int = 0
    learner_id: int | None = 1
    name: str | None = None
    housemates: tuple[tuple[int, str | None], ...] = ()
    now: datetime = datetime(2027, 3, 1, 18, tzinfo=ZoneInfo("America/New_York"))
    cards: dict[tuple[str, str], Card] = field(default_factory=dict)
    progress: dict[str, Any] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)  # of the latest call
    tutor: Tutor = field(init=False)

    def call(
        self, assigned_lesson: str | None = None, call_context: CallContext = CallContext()
    ) -> Reply:
        cards = tuple(self.cards.values())
        learner = Learner(
            self.learner_id, self.name, self.progress, assigned_lesson, cards, self.housemates
        )
        self.seed += 1
        self.changes = []
        self.tutor = Tutor(
            self.courses,
            self.course_id,
            learner,
            now=lambda: self.now,
            seed=self.seed,
            call_context=call_context,
        )
        return self._store(self.tutor.open())

    def respond(self, event: Event) -> Reply:
        return self._store(self.tutor.respond(event))

    def carry_on(self, result: object) -> Reply:
        return self._store(self.tutor.carry_on(result))

    def wait(self, **duration: float) -> None:
        self.now += timedelta(**duration)

    def _store(self, reply: Reply) -> Reply:
        for change in reply.changes:
            if isinstance(change, CardChanged):
                self.cards[change.card.course_id, change.card.item_id] = change.card
            elif isinstance(change, StartedOver):
                self.cards = {k: c for k, c in self.cards.items() if k[0] != change.course_id}
        self.changes += reply.changes
        self.progress = json.loads(json.dumps(self.tutor.progress()))
        self.wait(seconds=speaking_seconds(text_of(reply)))
        return reply


def text_of(reply: Reply) -> str:
    return " ".join(phrase.text for phrase in reply.phrases)


def speaking_seconds(text: str) -> float:
    return len(text.split()) / _WORDS_PER_SECOND
