"""Enrolling a learner: from a form, a roster or the API."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from sqlmodel import Session

from app.core.errors import ConflictError, UserError
from app.core.phone_numbers import likely_zone
from app.enrolment import sharing
from app.enrolment.sharing import Join, NumberClaim
from app.learning import joining
from app.learning.scope import Scope
from app.learning.words import lesson_in
from app.outreach import consent, rules
from app.outreach.eligibility import eligibility_of
from app.services import Services
from app.storage import learners
from app.storage.tables import DEFAULT_CLASS_ID, LearnerRow, NumberRow
from app.storage.tables.callbacks import How


@dataclass(frozen=True, slots=True)
class EnrolmentDetails:
    """The details given for a learner. A field that is None keeps its stored value."""

    phone: str  # E.164
    name: str | None = None
    class_id: int | None = None
    lesson: str | None = None  # to start on the next call
    timezone: ZoneInfo | None = None
    callback_time: str | None = None
    callback_consent: bool = False
    join: Join | None = None


def enrol(
    session: Session, scope: Scope, services: Services, given: EnrolmentDetails, how: How
) -> tuple[LearnerRow, str | None]:
    """Add or update a learner. Returns them, and the reason if consent could not be recorded.

    The same number and name again update the same learner, and so does the number alone if only
    one learner has it. Raises ConflictError for a number that is somebody else's.
    """
    class_ = scope.class_(session, given.class_id) if given.class_id is not None else None
    claim = _claim(session, scope, given)
    if claim.learner:
        learner = session.get_one(LearnerRow, claim.learner.id)
        learner.name, learner.chosen_at = learner.name or given.name, scope.now
    else:
        number = learners.number_at(session, given.phone)
        zone = likely_zone(given.phone, services.settings.timezone)
        learner = learners.add_learner(session, number.id, given.name, zone, scope.now)
    if class_ or not claim.learner:
        joining.move(session, learner, claim.class_id)

    if given.callback_time:
        consent.set_time(learner, time.fromisoformat(given.callback_time), services.settings)
    if given.lesson is not None:
        course = services.class_courses.course(session, learner.class_id)
        learner.assigned_lesson = lesson_in(course, given.lesson).id
    if given.timezone:
        consent.set_zone(session, learner, str(given.timezone))
    what = "Updated the enrolment" if claim.learner else "Enrolled"
    scope.log(session, f"{what} in {class_.name}" if class_ else what, learner)
    return learner, record_consent(session, scope, learner, how) if given.callback_consent else None


def change_number(session: Session, learner: LearnerRow, number: NumberRow, now: datetime) -> None:
    """Put a learner on another phone. Their progress goes with them, and their consent does not."""
    consent.leave_number(session, learner)
    learner.number_id, learner.chosen_at = number.id, now


def record_consent(session: Session, scope: Scope, learner: LearnerRow, how: How) -> str | None:
    """Record and log consent to the daily call. Returns the reason if that is not allowed."""
    statement = consent.Statement(scope.now, scope.who, how, consent.TEACHERS_WORDS)
    if (refusal := consent.record_by_teacher(session, learner, statement)) is None:
        scope.log(session, "Recorded consent to the daily call", learner)
    return refusal


def why_never_rung(
    session: Session, scope: Scope, services: Services, learner: LearnerRow
) -> str | None:
    """Why the learner's daily call will never come with the present settings, or None."""
    eligibility = eligibility_of(session, learner.id, services.settings, scope.now)
    return rules.why_never(eligibility, services.settings, scope.now)


def _claim(session: Session, scope: Scope, given: EnrolmentDetails) -> NumberClaim:
    """Find the learner whom this enrolment means. Raises UserError if it may not go ahead."""
    own = [class_.id for class_ in scope.classes(session)]
    holders = sharing.holders_of(session, [given.phone])[given.phone]
    class_id = given.class_id or _usual_class(own)
    if given.name:
        claim = sharing.claim_for(holders, given.name, class_id)
    elif len(holders) > 1 and any(holder.class_id in own for holder in holders):
        raise ConflictError("several learners have this number; say which one, with name")
    elif holders:
        # With no name to match, a mistyped number would move a stranger to another class.
        moves = given.class_id not in (None, holders[0].class_id)
        claim = NumberClaim(class_id, holders[0], (holders[0],) if moves else ())
    else:
        claim = NumberClaim(class_id)
    if class_id is None and claim.is_within(own) and not claim.learner:
        raise UserError(
            "say which of your classes, with class_id" if own else "create a class first"
        )
    claim.check(own, given.join)
    return claim


def _usual_class(own: list[int]) -> int | None:
    """Where a new learner goes if no class is given. None if that is not clear."""
    if DEFAULT_CLASS_ID in own:
        return DEFAULT_CLASS_ID
    return own[0] if len(own) == 1 else None
