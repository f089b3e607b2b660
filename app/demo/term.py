"""Simulates some weeks of a class's calls, through the real tutor and database."""

import random
import secrets
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sqlmodel import Session

from app.core.end_reasons import EndReason
from app.core.errors import UserError
from app.core.settings import Settings
from app.demo.learner import PERSONAS, DemoLearner
from app.enrolment import enrolling
from app.learning.scope import Scope
from app.services import Services
from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls
from app.storage.database import Database
from app.storage.tables.callbacks import How
from app.storage.tables.console import AssignmentRow, ClassRow
from app.web.console import accounts
from call_flows.contract.events import Spoke

USERNAME = "demo"

_TURN = timedelta(seconds=11)
_TURNS_A_CALL = (14, 26)
_FIRST_NUMBER = 2025550100  # the hundred from here are reserved for fiction


async def set_password(settings: Settings, password: str) -> None:
    password_hash = await accounts.hash_password(password)

    def work(session: Session, scope: Scope) -> None:
        if (teacher := accounts.teacher_named(session, USERNAME)) is None:
            raise UserError(f"the demo's account is gone; delete {settings.home} to begin again")
        accounts.set_password(session, scope, teacher, password_hash)

    with closing(Database(settings.home, settings.database_url)) as database:
        await database.run(work, Scope("the command line", datetime.now(UTC)))


class Term:
    def __init__(self, settings: Settings, learners: int, weeks: int) -> None:
        self._days = 7 * weeks
        self._began = self._now = datetime.now(UTC) - timedelta(days=self._days)
        self._services = Services(settings, lambda: self._now)
        self._chance = random.Random(0)
        self._learners = [
            DemoLearner(f"+1{_FIRST_NUMBER + n}", PERSONAS[n % len(PERSONAS)], random.Random(n))
            for n in range(learners)
        ]

    async def run(self, on_progress: Callable[[int, int], None]) -> None:
        with closing(self._services.database):
            await self._services.database.run(self._open_class)
            for day in range(self._days):
                callers = [learner for learner in self._learners if learner.calls_on(day)]
                # The last hours of each day, so that the last day's are still fresh.
                self._now = self._began + timedelta(days=day + 1, minutes=-20 * len(callers))
                for learner in callers:
                    await self._call(learner)
                    self._now += timedelta(minutes=self._chance.uniform(2, 14))
                on_progress(day + 1, self._days)

    def _open_class(self, session: Session) -> None:
        services, scope = self._services, Scope("the demo", self._now)
        zone = services.settings.timezone
        # It has no password until the command that shows the demo makes one up.
        teacher = accounts.add_teacher(session, scope, USERNAME, "", str(zone))
        accounts.make_administrator(session, scope, teacher)
        session.add(class_ := ClassRow(name="Simulated class", teacher_id=teacher.id))
        session.flush()
        for number, learner in enumerate(self._learners, 1):
            name = f"Simulated {number} ({learner.persona.name})"
            given = enrolling.EnrolmentDetails(learner.phone, name, class_.id, timezone=zone)
            enrolling.enrol(session, scope, services, given, How.CONSOLE)
        course = services.default_course
        for number, lesson in enumerate(course.lessons[:2], 1):
            due = self._began.date() + timedelta(days=self._days * number // 2 + 3)
            session.add(
                AssignmentRow(class_id=class_.id, course_id=course.id, lesson_id=lesson.id, day=due)
            )

    async def _call(self, learner: DemoLearner) -> None:
        services, sid = self._services, f"CH{secrets.token_hex(16)}"
        call_id = await services.database.run(calls.begin_chat, sid, learner.phone, self._now)
        tutor_session = await TutorSession.open(services, call_id)
        turns = self._chance.randint(*_TURNS_A_CALL)
        today = self._now.astimezone(services.settings.timezone).date()
        for turn in range(turns + 2):
            if tutor_session.reply.awaiting is None:
                break
            self._now += _TURN
            said = learner.answer(tutor_session.reply, today) if turn < turns else Spoke("goodbye")
            await tutor_session.respond(said)
        reason = EndReason.HUNG_UP if tutor_session.reply.awaiting else EndReason.GOODBYE
        await hang_up(services, call_id, reason)
