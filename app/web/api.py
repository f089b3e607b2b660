"""The JSON API for teachers' scripts."""

from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, HTTPException, Path, Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool
from sqlmodel import Session

from app.numbers import e164, likely_zone
from app.school import School
from app.storage import calls, learners
from app.storage.tables import LearnerRow, NumberRow
from app.web import access
from app.web.views import CallView, LearnerView, call_view, learner_view
from app.web.wiring import TheService
from curriculum.course import Lesson

_UNAUTHORISED = HTTPException(
    401, "send DIGAME_API_TOKEN as a bearer token", {"WWW-Authenticate": "Bearer"}
)


async def _authorise(request: Request, service: TheService) -> None:
    if not access.has_bearer(request, service.settings):
        raise _UNAUTHORISED


router = APIRouter(prefix="/api")
learner_routes = APIRouter(prefix="/learners", dependencies=[Depends(_authorise)])

LearnerId = Annotated[int, Path(ge=0, lt=2**31)]


def _phone(text: str) -> str:
    if number := e164(text):
        return number
    raise ValueError("give the whole number with its country code, such as +12025550123")


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, str_max_length=100)


class Enrolment(_Body):
    phone: Annotated[str, AfterValidator(_phone)]
    name: str | None = Field(None, pattern=r"^[^\x00-\x1f]*$")
    lesson: str | None = None
    timezone: ZoneInfo | None = None
    callback_time: str | None = Field(None, pattern=r"^([01]\d|2[0-3]):[0-5]\d$")
    callback_consent: StrictBool = False


class Enrolled(BaseModel):
    id: int


class TaughtInClass(_Body):
    lesson: str


@learner_routes.post("", status_code=201)
async def enrol(body: Enrolment, service: TheService) -> Enrolled:
    """Enrol a learner. The same number and name again update the same learner."""
    school = service.school
    lesson = _lesson(school, body.lesson) if body.lesson is not None else None

    def work(session: Session) -> Enrolled:
        zone = likely_zone(body.phone, school.settings.timezone)
        learner = learners.enrol(session, body.phone, body.name or None, zone, school.now())
        learner.timezone = str(body.timezone or learner.timezone)
        learner.callback_time = body.callback_time or learner.callback_time
        learner.assigned_lesson = lesson.id if lesson else learner.assigned_lesson
        if body.callback_consent:
            number = session.get_one(NumberRow, learner.number_id)
            number.consented_at, number.consented_by = school.now(), "a teacher, through the API"
        return Enrolled(id=learner.id)

    return await school.database.run(work)


@learner_routes.get("/{learner_id}")
async def read_learner(learner_id: LearnerId, service: TheService) -> LearnerView:
    school = service.school
    return await school.database.run(
        lambda session: learner_view(session, _learner(session, learner_id), school)
    )


@learner_routes.post("/{learner_id}/review")
async def make_due(learner_id: LearnerId, body: TaughtInClass, service: TheService) -> LearnerView:
    """This lesson was taught in class: make its words due now."""
    school = service.school
    item_ids = [item.id for item in _lesson(school, body.lesson).items]

    def work(session: Session) -> LearnerView:
        learner = _learner(session, learner_id)
        today = school.now().astimezone(ZoneInfo(learner.timezone)).date()
        learners.make_due(session, learner.id, school.default_course.id, item_ids, today)
        return learner_view(session, learner, school)

    return await school.database.run(work)


@learner_routes.post("/{learner_id}/undo-start-over")
async def undo_start_over(learner_id: LearnerId, service: TheService) -> LearnerView:
    """Bring back the cards and the place that the learner's last "start over" set aside."""

    def work(session: Session) -> LearnerView:
        learner = _learner(session, learner_id)
        if not learners.undo_start_over(session, learner):
            raise HTTPException(409, "this learner has not started over")
        return learner_view(session, learner, service.school)

    return await service.school.database.run(work)


@router.get("/calls/{sid}")
async def read_call(sid: str, request: Request, service: TheService) -> CallView:
    """A call, live or ended. On this machine, the call's own stream token opens it too."""

    def work(session: Session) -> CallView:
        call = calls.call_by_sid(session, sid)
        is_own = call and access.is_local(request) and calls.has_token(call, access.bearer(request))
        if not is_own and not access.has_bearer(request, service.settings):
            raise _UNAUTHORISED
        if call is None:
            raise HTTPException(404, "no call has this CallSid")
        return call_view(session, call)

    return await service.school.database.run(work)


router.include_router(learner_routes)


def _learner(session: Session, learner_id: int) -> LearnerRow:
    if learner := session.get(LearnerRow, learner_id):
        return learner
    raise HTTPException(404, "no learner has this id")


def _lesson(school: School, lesson_id: str) -> Lesson:
    course = school.default_course
    if lesson := course.lesson(lesson_id):
        return lesson
    known = ", ".join(lesson.id for lesson in course.lessons)
    raise HTTPException(422, f"there is no lesson {lesson_id!r}; choose one of {known}")
