"""The forms that enrol a learner and change their details, level, number, PIN and calls."""

from datetime import time
from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import Form, Response
from sqlmodel import Session

from app.core.errors import UserError
from app.enrolment import enrolling, pins, sharing
from app.enrolment.sharing import Join, NumberClaim
from app.learning import asked_words, joining, remembered, start_overs
from app.learning.scope import PathId
from app.learning.words import lesson_in
from app.outreach import consent, requested_calls
from app.storage import learners
from app.storage.tables import LearnerRow, NumberRow
from app.storage.tables.callbacks import How
from app.web.console.fields import ClockTime, Day, Fields, Name, OrBlank, RowId, typed_phone
from app.web.console.formatting import name_of, short_day, title_of
from app.web.console.visit import PageRouter, TheVisit, Visit
from call_flows.contract.progress import Place, SavedProgress

router = PageRouter("/learners")


class NewLearner(Fields):
    name: Name
    phone: str
    class_id: RowId
    lesson: OrBlank[str] = None
    callback_time: OrBlank[ClockTime] = None
    callback_consent: bool = False
    join: OrBlank[Join] = None


class LearnerDetails(Fields):
    name: OrBlank[Name] = None
    class_id: RowId
    timezone: ZoneInfo


class Level(Fields):
    lesson: str  # a course's id and a lesson's, with a slash between


class OwnWord(Fields):
    course_id: str
    item_id: str


class DailyCall(Fields):
    callback_time: ClockTime
    weekends: bool = False
    callback_consent: bool = False


class PauseForm(Fields):
    resumes_on: OrBlank[Day] = None


class Number(Fields):
    phone: str
    join: OrBlank[Join] = None


class Pin(Fields):
    pin: OrBlank[str] = None


@router.form("")
def enrol(session: Session, visit: TheVisit, form: Annotated[NewLearner, Form()]) -> Response:
    services = visit.services
    phone = typed_phone(form.phone, services.settings)
    if form.callback_consent != bool(form.callback_time):
        raise UserError("a daily call needs both a time and the learner's agreement")
    given = enrolling.EnrolmentDetails(phone, **form.model_dump(exclude={"phone"}))
    learner, refusal = enrolling.enrol(session, visit.scope, services, given, How.CONSOLE)
    warning = refusal or _never_rung(session, visit, learner)
    return visit.done(f"/admin/learners/{learner.id}", f"{name_of(learner)} is enrolled. {warning}")


@router.form("/{learner_id}")
def save_details(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[LearnerDetails, Form()]
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    class_ = visit.scope.class_(session, form.class_id)
    learner.name = form.name
    joining.move(session, learner, class_.id)
    if str(form.timezone) != learner.timezone:
        consent.set_zone(session, learner, str(form.timezone))
    what = f"Saved as {name_of(learner)}, in {class_.name}, {learner.timezone}"
    return _changed(session, visit, learner, what)


@router.form("/{learner_id}/level")
def set_level(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[Level, Form()]
) -> Response:
    services = visit.services
    learner = visit.scope.learner(session, learner_id)
    course_id, _, lesson_id = form.lesson.partition("/")
    courses = services.class_courses.courses(session, learner.class_id)
    if course_id not in courses:
        raise UserError("choose a lesson from the list")
    lesson = lesson_in(courses[course_id], lesson_id)
    state = SavedProgress.load(learner.progress, courses, course_id, visit.now.date())
    state.course_id = course_id
    # A teacher's list is no level, so going to it leaves the learner's as it was.
    level = state.places.get(course_id, Place(lesson.id)).placed_at
    is_level = services.courses[course_id].lesson(lesson.id)
    state.places[course_id] = Place(lesson.id, placed_at=lesson.id if is_level else level)
    # The day stays that of the last call, and a call in progress no longer saves its place.
    saved = state.dump(visit.now.date()) | {"day": learner.progress.get("day")}
    learner.progress, learner.latest_call_id, learner.assigned_lesson = saved, None, None
    return _changed(session, visit, learner, f"Set the level to “{title_of(lesson)}”")


@router.form("/{learner_id}/own-words/remove")
def remove_own_word(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[OwnWord, Form()]
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    asked_words.remove(session, learner.id, form.course_id, form.item_id)
    return _changed(session, visit, learner, "Removed a word that they asked for")


@router.form("/{learner_id}/daily-call")
def set_daily_call(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[DailyCall, Form()]
) -> Response:
    settings = visit.services.settings
    learner = visit.scope.learner(session, learner_id)
    if form.callback_consent:
        if refusal := enrolling.record_consent(session, visit.scope, learner, How.CONSOLE):
            raise UserError(refusal)
    elif not consent.in_force(session.get_one(NumberRow, learner.number_id)):
        raise UserError("the tutor rings only those who have agreed to it")
    consent.set_time(learner, time.fromisoformat(form.callback_time), settings)
    consent.set_weekends(session, learner, form.weekends)
    what = f"Set the daily call to {form.callback_time}{'' if form.weekends else ' on weekdays'}"
    return _changed(session, visit, learner, what, expects_calls=True)


@router.form("/{learner_id}/pause")
def pause(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[PauseForm, Form()]
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    day = form.resumes_on
    if day and day <= learner.day_of(visit.now):
        raise UserError("choose a date after today, or leave it empty")
    consent.pause(session, learner, day)
    what = f"Paused the daily call{f' until {short_day(day)}' if day else ''}"
    return _changed(session, visit, learner, what)


@router.form("/{learner_id}/resume")
def resume(session: Session, visit: TheVisit, learner_id: PathId) -> Response:
    learner = visit.scope.learner(session, learner_id)
    consent.resume(session, learner)
    return _changed(session, visit, learner, "Resumed the daily call", expects_calls=True)


@router.form("/{learner_id}/stop")
def stop_calls(session: Session, visit: TheVisit, learner_id: PathId) -> Response:
    learner = visit.scope.learner(session, learner_id)
    statement = consent.Statement(visit.scope.now, visit.scope.who, How.CONSOLE)
    consent.stop(session, learner.number_id, statement)
    return _changed(session, visit, learner, "Stopped all calls to this phone")


@router.form("/{learner_id}/call-now")
def call_now(session: Session, visit: TheVisit, learner_id: PathId) -> Response:
    scope, settings = visit.scope, visit.services.settings
    learner = visit.scope.learner(session, learner_id)
    if refusal := requested_calls.call_now(session, learner.id, scope.who, settings, scope.now):
        raise UserError(f"the tutor cannot ring now: {refusal}")
    return _changed(session, visit, learner, "Asked the tutor to ring now")


@router.form("/{learner_id}/number")
def change_number(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[Number, Form()]
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    phone = typed_phone(form.phone, visit.services.settings)
    number = learners.number_at(session, phone)
    if number.id == learner.number_id:
        raise UserError("that is their number already")
    claim = NumberClaim(learner.class_id, joined=tuple(sharing.holders_of(session, [phone])[phone]))
    claim.check([class_.id for class_ in visit.scope.classes(session)], form.join)
    enrolling.change_number(session, learner, number, visit.scope.now)
    what = "Changed the number. Progress is kept; the daily call needs new consent"
    return _changed(session, visit, learner, what)


@router.form("/{learner_id}/pin")
def reset_pin(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[Pin, Form()]
) -> Response:
    learner = visit.scope.learner(session, learner_id)
    pins.set_pin(session, learner.id, form.pin)
    return _changed(session, visit, learner, "Set a new PIN" if form.pin else "Removed the PIN")


@router.form("/{learner_id}/undo-start-over")
def undo_start_over(session: Session, visit: TheVisit, learner_id: PathId) -> Response:
    learner = visit.scope.learner(session, learner_id)
    courses = visit.services.class_courses.courses(session, learner.class_id)
    if not start_overs.undo(session, learner, courses, visit.scope.now):
        raise UserError("this learner has not started over")
    return _changed(session, visit, learner, "Undid a “start over”")


@router.form("/{learner_id}/forget")
def forget(session: Session, visit: TheVisit, learner_id: PathId) -> Response:
    learner = visit.scope.learner(session, learner_id)
    courses = visit.services.class_courses.courses(session, learner.class_id)
    remembered.forget(learner, courses, visit.now.date())
    return _changed(session, visit, learner, "Cleared what the tutor remembered")


def _changed(
    session: Session, visit: Visit, learner: LearnerRow, what: str, *, expects_calls: bool = False
) -> Response:
    """Log a change to a learner, and go back to their page with a notice of it.

    With `expects_calls`, the teacher is also told if the daily call will not come.
    """
    visit.scope.log(session, what, learner)
    warning = _never_rung(session, visit, learner) if expects_calls else ""
    return visit.done(f"/admin/learners/{learner.id}", f"{what}. {warning}".strip())


def _never_rung(session: Session, visit: Visit, learner: LearnerRow) -> str:
    """A warning if the learner's daily call is set but will not come, and otherwise empty."""
    why = learner.callback_time and enrolling.why_never_rung(
        session, visit.scope, visit.services, learner
    )
    return f"The tutor will not ring them: {why}." if why else ""
