"""Some weeks of a class's calls, through the real tutor and storage on a simulated clock."""

import random
import secrets
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sqlmodel import Session

from app.core.end_reasons import EndReason
from app.core.settings import Settings
from app.demo.pupil import TEMPERS, Pupil
from app.enrolment import enrolling
from app.learning.scope import Scope
from app.services import Services
from app.session.tutor_session import TutorSession, hang_up
from app.storage import calls
from app.storage.tables.callbacks import How
from app.storage.tables.console import AssignmentRow, ClassRow
from app.web.console import accounts
from call_flows.contract.events import Spoke

USERNAME = "demo"

_TURN = timedelta(seconds=11)
_TURNS_A_CALL = (14, 26)
_FIRST_NUMBER = 2025550100  # the hundred from here are reserved for fiction


class Term:
    def __init__(self, settings: Settings, learners: int, weeks: int) -> None:
        self._days = 7 * weeks
        self._began = self._now = datetime.now(UTC) - timedelta(days=self._days)
        self._services = Services(settings, lambda: self._now)
        self._chance = random.Random(0)
        self._pupils = [
            Pupil(f"+1{_FIRST_NUMBER + n}", TEMPERS[n % len(TEMPERS)], random.Random(n))
            for n in range(learners)
        ]

    async def run(self, on_progress: Callable[[int, int], None]) -> None:
        with closing(self._services.database):
            await self._services.database.run(self._open_class)
            for day in range(self._days):
                callers = [pupil for pupil in self._pupils if pupil.calls_on(day)]
                # The last hours of each day, so that the last day's are still fresh.
                self._now = self._began + timedelta(days=day + 1, minutes=-20 * len(callers))
                for pupil in callers:
                    await self._call(pupil)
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
        for number, pupil in enumerate(self._pupils, 1):
            name = f"Simulated {number} ({pupil.temper.name})"
            given = enrolling.Enrolment(pupil.phone, name, class_.id, timezone=zone)
            enrolling.enrol(session, scope, services, given, How.CONSOLE)
        course = services.default_course
        for number, lesson in enumerate(course.lessons[:2], 1):
            due = self._began.date() + timedelta(days=self._days * number // 2 + 3)
            session.add(
                AssignmentRow(class_id=class_.id, course_id=course.id, lesson_id=lesson.id, day=due)
            )

    async def _call(self, pupil: Pupil) -> None:
        services, sid = self._services, f"CH{secrets.token_hex(16)}"
        call_id = await services.database.run(calls.begin_chat, sid, pupil.phone, self._now)
        tutor_session = await TutorSession.open(services, call_id)
        turns = self._chance.randint(*_TURNS_A_CALL)
        today = self._now.astimezone(services.settings.timezone).date()
        for turn in range(turns + 2):
            if tutor_session.reply.awaiting is None:
                break
            self._now += _TURN
            said = pupil.answer(tutor_session.reply, today) if turn < turns else Spoke("goodbye")
            await tutor_session.respond(said)
        reason = EndReason.HUNG_UP if tutor_session.reply.awaiting else EndReason.GOODBYE
        await hang_up(services, call_id, reason)
