"""Session set-up: works out who is calling, and loads what their tutor needs to know."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo

from sqlmodel import Session, update

from app.core.phone_numbers import likely_zone
from app.features.coach import store as coachings
from app.features.voiceprints import Voiceprints
from app.learning.assignments import lesson_to_open
from app.services import Services
from app.session.phone_settings import phone_of
from app.storage import call_memory, call_parts, learners, live_calls, notes
from app.storage.browser_sessions import is_signed_in
from app.storage.tables import (
    DEFAULT_CLASS_ID,
    CallRow,
    Channel,
    Direction,
    LearnerRow,
    NumberRow,
    TurnRow,
)
from app.storage.tables.console import ClassRow
from call_flows.contract.changes import SwitchedLearner
from call_flows.contract.context import CallContext, Feature, Learner
from call_flows.contract.model import Audience
from curriculum.course import Course
from media import voiceprint


@dataclass(frozen=True, slots=True)
class SessionSetup:
    learner: Learner
    zone: ZoneInfo
    courses: Mapping[str, Course]  # as the learner's class has them
    course_id: str  # that a new learner starts on, and that an assigned lesson is in
    call_context: CallContext
    voiceprints: Voiceprints


def as_stored(session: Session, learner: Learner) -> Learner:
    """The learner, with their progress and cards read afresh from the database."""
    row = session.get_one(LearnerRow, learner.id)
    return replace(learner, progress=row.progress, cards=tuple(learners.cards_of(session, row.id)))


def set_up(
    session: Session,
    services: Services,
    call_id: int,
    switch: SwitchedLearner | None,
    *,
    may_spend: bool,
    strangers_course: str | None = None,
) -> SessionSetup:
    """Set up for the caller or, given a `switch`, for whoever they have handed the phone to.

    A stranger starts on `strangers_course`. Without it they are asked, if classes have several.
    """
    call, settings, now = session.get_one(CallRow, call_id), services.settings, services.now()
    call.started_at = call.started_at or now
    signed_in, is_typed = is_signed_in(session, call.id), call.channel == Channel.CHAT
    row = _learner_row(session, services, call, switch, signed_in=signed_in)
    courses = services.class_courses.courses(session, row.class_id if row else None)
    name = switch.name if switch else None
    learner = learners.as_learner(session, row) if row else Learner(name=name)
    learner = replace(learner, memory=call_memory.load(session, call.id, learner.id))
    if signed_in:
        learner = replace(learner, housemates=())
    course = next(iter(courses.values()))
    course_id = course.id
    on_offer: tuple[str, ...] = ()
    if _is_a_stranger(row, is_handed_the_phone=switch is not None):
        course_id = strangers_course or course_id
        on_offer = () if strangers_course else services.class_courses.on_offer(session)
    is_asked = len(on_offer) > 1
    # The default class is everybody who dialled in, so it sets work only to those on its course.
    is_elsewhere = learner.progress.get("course", course_id) != course.id
    takes_work = not is_asked and not (row and row.class_id == DEFAULT_CLASS_ID and is_elsewhere)
    if row and takes_work and not learner.assigned_lesson and call.direction == Direction.INBOUND:
        learner = replace(learner, assigned_lesson=lesson_to_open(session, row, course, now))

    # The speaker model needs torch, which a worker without a local recogniser never imports.
    hears_here = settings.local_listener and not is_typed
    tells_voices = hears_here and voiceprint.is_installed() and row is not None
    voiceprints = Voiceprints(session, learner, in_use=tells_voices)
    offered = {
        Feature.COACH: True,
        Feature.TALK: services.llms.are_offered(may_spend=may_spend),
        Feature.SIGN_IN_CODE: row is not None,
        Feature.SOUNDS: hears_here,
        Feature.VOICEPRINT: tells_voices,
        Feature.FORGET_VOICE: tells_voices or learner.id in voiceprints.prints,
    }
    call_context = CallContext(
        # A guest could never ask to have theirs erased.
        recording=settings.record_answers and row is not None and not is_typed,
        notes=notes.unheard(session, learner.id),
        handed_over=switch is not None,
        coaching=None if switch else coachings.opening(session, call, now),
        signed_in=signed_in,
        asks_who=bool(learner.housemates) and _is_in_doubt(session, call),
        phone=phone_of(session, call, settings, now),
        offers=frozenset(action for action, is_offered in offered.items() if is_offered),
        courses_offered=on_offer if is_asked else (),
        typed=is_typed,
        audience=_audience(session, row),
    )
    zone = ZoneInfo(row.timezone) if row else settings.timezone
    return SessionSetup(learner, zone, courses, course_id, call_context, voiceprints)


def _is_a_stranger(row: LearnerRow | None, *, is_handed_the_phone: bool) -> bool:
    """Whether the caller is a guest, or has begun no course and was enrolled by nobody."""
    if row is None:
        return True
    is_enrolled = row.class_id != DEFAULT_CLASS_ID or (row.name and not is_handed_the_phone)
    return not (is_enrolled or row.assigned_lesson or row.progress.get("course"))


def _audience(session: Session, row: LearnerRow | None) -> Audience:
    class_ = session.get(ClassRow, (row.class_id if row else None) or DEFAULT_CLASS_ID)
    return Audience(class_.audience) if class_ else Audience.ADULTS


def _is_in_doubt(session: Session, call: CallRow) -> bool:
    """Whether the caller on a shared phone has to be asked who they are.

    Otherwise the last one to call is greeted by name, and anyone else knows to say who they are.
    """
    assert call.number_id
    everyone = learners.learners_on(session, call.number_id)
    return not call.verified or not all(row.progress.get("day") for row in everyone)


def _learner_row(
    session: Session,
    services: Services,
    call: CallRow,
    switch: SwitchedLearner | None,
    *,
    signed_in: bool,
) -> LearnerRow | None:
    """Find or add the learner, and make the call theirs. None for a guest."""
    if call.number_id is None:
        return None
    known = learners.learners_on(session, call.number_id)
    before = next((row for row in known if row.id == call.learner_id), None)  # in this call
    if switch:
        row = next((row for row in known if row.id == switch.learner_id), None)
    elif signed_in:
        row = session.get_one(LearnerRow, call.learner_id)
    else:
        row = before or next(iter(known), None)
    if row is None:
        address = session.get_one(NumberRow, call.number_id).address
        zone = known[0].timezone if known else likely_zone(address, services.settings.timezone)
        name = switch.name if switch else None
        row = learners.add_learner(session, call.number_id, name, zone, services.now())
    if before and before is not row and before.latest_call_id != call.id:
        # Nobody was greeted as that learner, so what has been said so far is no call of theirs.
        turns = update(TurnRow).filter_by(call_id=call.id, learner_id=before.id)
        session.exec(turns.values(learner_id=row.id))
    call_parts.hand_over(session, call, row.id, services.now())
    call.learner_id = row.id
    live_calls.displace_waiting(session, call)
    if not signed_in:  # a call from the browser does not change whom their phone greets
        row.chosen_at = services.now()
    return row
