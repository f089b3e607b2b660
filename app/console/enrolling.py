"""Enrolling a learner: from a form, a roster or the API."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from fastapi import HTTPException
from sqlmodel import Session

from app.callbacks import consent
from app.console.scope import Scope
from app.console.words import lesson_in
from app.errors import UserError
from app.numbers import likely_zone
from app.school import School
from app.storage import learners
from app.storage.tables import LearnerRow
from app.storage.tables.callbacks import How
from app.storage.tables.console import ClassRow

IN_ANOTHER_CLASS = "this learner is in a class that is not yours; ask an administrator to move them"


@dataclass(frozen=True, slots=True)
class Enrolment:
    """What is None is left as it is."""

    phone: str  # E.164
    name: str | None = None
    class_id: int | None = None
    lesson: str | None = None  # to start on the next call
    timezone: ZoneInfo | None = None
    callback_time: str | None = None
    callback_consent: bool = False


def enrol(
    session: Session, scope: Scope, school: School, given: Enrolment, how: How
) -> tuple[LearnerRow, str | None]:
    """The learner, and the reason if their consent could not be recorded.

    The same number and name again update the same learner. Knowing a number does not make its
    learner a teacher's own, even one who has only dialled in: an administrator has to move them.
    """
    class_ = scope.class_(session, given.class_id) if given.class_id is not None else None
    known = learners.learners_on(session, learners.number_at(session, given.phone).id)
    zone = likely_zone(given.phone, school.settings.timezone)
    learner = learners.enrol(session, given.phone, given.name, zone, scope.now)
    is_new, is_own = learner not in known, scope.sees(session, learner.id)
    if not (is_new or is_own):
        raise HTTPException(409, IN_ANOTHER_CLASS)
    if class_ is None and not is_own:
        class_ = _only_class(session, scope)

    learner.class_id = class_.id if class_ else learner.class_id
    learner.callback_time = given.callback_time or learner.callback_time
    if given.lesson is not None:
        course = school.material.course(session, learner.class_id)
        learner.assigned_lesson = lesson_in(course, given.lesson).id
    if given.timezone:
        consent.set_zone(session, learner, str(given.timezone))
    what = "Enrolled" if is_new else "Updated the enrolment"
    scope.log(session, f"{what} in {class_.name}" if class_ else what, learner)
    return learner, record_consent(session, scope, learner, how) if given.callback_consent else None


def record_consent(session: Session, scope: Scope, learner: LearnerRow, how: How) -> str | None:
    """Returns the reason if it cannot be."""
    statement = consent.Statement(scope.now, scope.who, how, consent.TEACHERS_WORDS)
    if (refusal := consent.record_by_teacher(session, learner, statement)) is None:
        scope.log(session, "Recorded consent to the daily call", learner)
    return refusal


def _only_class(session: Session, scope: Scope) -> ClassRow:
    match scope.classes(session):
        case [only]:
            return only
        case []:
            raise UserError("create a class first")
    raise UserError("say which of your classes, with class_id")
