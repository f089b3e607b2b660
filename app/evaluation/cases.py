"""Reads and runs test cases for a model, using the real tutor, prompts and guard."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from app.core.errors import UserError
from app.features import effects
from app.features.llm.handlers import HANDLERS
from app.services import Services
from call_flows.contract import phrasing
from call_flows.contract.context import CallContext, Feature, Learner
from call_flows.contract.events import Spoke
from call_flows.contract.model import ModelResult
from call_flows.contract.phrasing import transcribed
from call_flows.contract.progress import Habits, Place, SavedProgress, Step, Task
from call_flows.contract.replies import Reply
from call_flows.tutor import Tutor
from curriculum.course import Course
from curriculum.datafile import Data, read_data
from curriculum.language import Regex
from curriculum.memory import Card

BUILT_IN = Path(__file__).parent / "cases.yaml"
_TUTOR = "> "


class Case(Data):
    id: str
    course: str = "es"
    knows: tuple[str, ...] = ()  # lessons whose words have been taught, and are due
    asked: str | None = None  # an item that the learner has just been asked for
    # The learner's, and after "> " what a model said. Only the last gets a real model's reply.
    turns: tuple[str, ...] = Field(min_length=1)
    says: Regex = ""
    never_says: Regex | None = None
    move: Regex = ""
    may_be_refused: bool = False


class _Cases(Data):
    cases: tuple[Case, ...] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class Result:
    fault: str | None
    said: str
    first_clause_ms: int | None


def read_cases(path: Path, courses: dict[str, Course]) -> tuple[Case, ...]:
    cases = read_data(path, _Cases).cases
    for case in cases:
        course = courses.get(case.course)
        missing = [case.course] if course is None else []
        missing += [each for each in case.knows if course and not course.lesson(each)]
        missing += [case.asked] if course and case.asked and case.asked not in course.items else []
        if missing:
            raise UserError(f"{path}: case {case.id!r}: no course, lesson or item {missing[0]!r}")
        if case.turns[0].startswith(_TUTOR) or case.turns[-1].startswith(_TUTOR):
            raise UserError(f"{path}: case {case.id!r} must begin and end with the learner's turn")
    return cases


async def run_case(case: Case, call: effects.ActiveCall) -> Result:
    """Play the turns of a case, and judge the model's reply to the last. Nothing is stored."""
    course = call.services.courses[case.course]
    tutor = _tutor_for(case, course, call.services)
    reply = tutor.open()
    for text in case.turns:
        scripted = text.startswith(_TUTOR)
        if reply.effect:
            said = phrasing.prose(course, f"[{text.removeprefix(_TUTOR)}]") if scripted else ()
            reply = tutor.carry_on(ModelResult(whole=True) if said else None, said)
        if not scripted:
            reply = tutor.respond(Spoke(text))
    if reply.effect is None:
        return Result("the tutor did not ask the model", transcribed(reply.phrases), None)
    context = effects.Context(call)
    result = await effects.run(HANDLERS[type(reply.effect)], reply.effect, context)
    rest = tutor.carry_on(result, tuple(context.said))
    spoken = transcribed((*context.said, *rest.phrases))
    tries = [each for request in context.trace["model"] for each in request["tries"]]
    waited_ms = next((each["first_clause_ms"] for each in tries if "first_clause_ms" in each), None)
    if waited_ms is None:
        error = tries[-1].get("error") if tries else None
        return Result(error or "no reply in time", spoken, None)
    return Result(_fault(case, context, rest, spoken), spoken, waited_ms)


def _fault(case: Case, context: effects.Context, rest: Reply, spoken: str) -> str | None:
    if (refused := context.trace.get("refused")) and not case.may_be_refused:
        return f"the guard refused “{refused[0]['text']}”: {refused[0]['check']}"
    if not re.search(case.says, spoken, re.IGNORECASE):
        return f"nothing matches /{case.says}/"
    if case.never_says and (found := re.search(case.never_says, spoken, re.IGNORECASE)):
        return f"it said “{found[0]}”"
    if not re.search(case.move, rest.move):
        return f"the move was “{rest.move}”, not /{case.move}/"
    return None


def _tutor_for(case: Case, course: Course, services: Services) -> Tutor:
    now = services.now()
    lessons = (lesson for lesson in course.lessons if lesson.id in case.knows)
    cards = tuple(Card(course.id, item.id, now.date()) for each in lessons for item in each.items)
    step = Step(case.asked or next(iter(course.items)), Task.RECALL if case.asked else Task.TEACH)
    place = Place(course.lessons[0].id, announced=True, step=step)
    progress = SavedProgress(course.id, {course.id: place}, Habits(notice_heard=True))
    learner = Learner(progress=progress.dump(now.date(), mid_step=True), cards=cards)
    call_context = CallContext(offers=frozenset({Feature.TALK}), typed=True)
    return Tutor(
        services.courses, course.id, learner, now=lambda: now, seed=0, call_context=call_context
    )
