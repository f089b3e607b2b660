"""A tutor bound to storage: every reply is saved before anyone gets to say it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self
from zoneinfo import ZoneInfo

from sqlmodel import Session

from app.numbers import likely_zone
from app.school import School
from app.storage import calls, exchanges, learners
from app.storage.tables import CallRow, LearnerRow, NumberRow
from call_flows.exchange import Awaiting, Event, OutOfTime, Phrase, Pressed, Reply, Spoke
from call_flows.record import Learner, SwitchedLearner
from call_flows.tutor import Tutor


@dataclass(frozen=True, slots=True)
class _Moment:
    checkpoint: Any
    awaiting: Awaiting | None


class Conversation:
    tutor: Tutor
    reply: Reply  # the latest

    def __init__(self, school: School, call_id: int) -> None:
        self._school = school
        self._call_id = call_id
        self._receipt: exchanges.Receipt | None = None
        self._before: _Moment | None = None  # the latest reply
        self._last_turn: tuple[Phrase, ...] = ()

    @classmethod
    async def open(cls, school: School, call_id: int) -> Self:
        conversation = cls(school, call_id)
        conversation.reply = await conversation._greet(switch=None)
        return conversation

    async def respond(self, event: Event, *, instead: bool = False) -> Reply:
        """Reply to the event. `instead` withdraws the last exchange, which this one replaces."""
        if instead and self._before:
            self.tutor.restore(self._before.checkpoint)
        else:
            self._before = _Moment(self.tutor.checkpoint(), self.reply.awaiting)
        asked = self._before.awaiting
        reply = self.tutor.respond(event)
        await self._save(
            reply,
            said=_as_text(event),
            expected=asked.answers[0] if asked and asked.answers else None,
            replacing=self._receipt if instead else None,
        )
        for change in reply.changes:
            if isinstance(change, SwitchedLearner):
                greeting = await self._greet(change)
                reply = replace(greeting, phrases=reply.phrases + greeting.phrases)
        self.reply = reply
        return reply

    async def run_out_of_time(self) -> Reply:
        """End the call in place of the latest reply, of which only a verdict is still said."""
        verdict = self.reply.phrases[:1] if self.reply.verdict else ()
        await self.cut_short(len(verdict))
        farewell = await self.respond(OutOfTime())
        self.reply = replace(farewell, phrases=verdict + farewell.phrases)
        return self.reply

    @contextmanager
    def as_it_was(self) -> Iterator[Awaiting | None]:
        """Put the tutor back before its latest reply for a moment. Gives what it awaited then."""
        assert self._before
        now = self.tutor.checkpoint()
        self.tutor.restore(self._before.checkpoint)
        try:
            yield self._before.awaiting
        finally:
            self.tutor.restore(now)

    async def cut_short(self, phrases_heard: int) -> None:
        """Record that the rest of the latest reply was never heard."""
        unheard = len(self.reply.phrases) - phrases_heard
        if unheard and self._receipt:
            heard = self._last_turn[:-unheard]
            self.tutor.cut_off(heard)
            text = " ".join(phrase.text for phrase in heard)
            await self._school.database.run(exchanges.cut_short, self._receipt.turn_ids[-1], text)

    async def _greet(self, switch: SwitchedLearner | None) -> Reply:
        school = self._school
        learner, zone = await school.database.run(self._seat_learner, switch)
        self.tutor = Tutor(
            school.courses,
            school.default_course.id,
            learner,
            now=lambda: school.now().astimezone(zone),
            seed=self._call_id,  # wording varies between calls, and a call can be replayed
        )
        reply = self.tutor.open()
        await self._save(reply, began_lesson=learner.assigned_lesson)
        return reply

    def _seat_learner(
        self, session: Session, switch: SwitchedLearner | None
    ) -> tuple[Learner, ZoneInfo]:
        call = session.get_one(CallRow, self._call_id)
        now, default_zone = self._school.now(), self._school.settings.timezone
        name = switch.name if switch else None
        if call.number_id is None:
            return Learner(name=name), default_zone
        known = learners.learners_on(session, call.number_id)
        wanted = (row for row in known if switch is None or row.id == switch.learner_id)
        row: LearnerRow | None = next(wanted, None)
        if row is None:
            address = session.get_one(NumberRow, call.number_id).address
            zone = known[0].timezone if known else likely_zone(address, default_zone)
            row = learners.add_learner(session, call.number_id, name, zone, now)
        call.learner_id, row.latest_call_id, row.chosen_at = row.id, call.id, now
        return learners.as_learner(session, row), ZoneInfo(row.timezone)

    async def _save(
        self, reply: Reply, replacing: exchanges.Receipt | None = None, **facts: str | None
    ) -> None:
        exchange = exchanges.Exchange(
            self._call_id, self._school.now(), reply, self.tutor.progress(), **facts
        )
        self._receipt = await self._school.database.run(
            exchanges.save_exchange, exchange, replacing
        )
        self._last_turn = reply.phrases


async def hang_up(school: School, call_id: int, reason: str) -> None:
    await school.database.run(calls.end_call, call_id, reason, school.now())


def _as_text(event: Event) -> str | None:
    match event:
        case Spoke(text=text):
            return text
        case Pressed(key=key):
            return f"[key {key}]"
    return None
