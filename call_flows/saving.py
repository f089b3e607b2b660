"""Saving where a learner is, and reading it back against courses that may have been edited.

What one release has saved, every later one must read. So a field that is added to a saved value
needs a default, and one that is not known is passed over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from call_flows.dialogs import REVIEW_OFFER
from call_flows.state import (
    Activity,
    Habits,
    Miss,
    Place,
    Placement,
    Quiz,
    Review,
    RolePlay,
    State,
    Step,
    Task,
    Work,
)
from curriculum.course import Course

_FORMAT = 1
_HABITS = TypeAdapter(Habits)
_BY_COURSE = TypeAdapter(dict[str, Any])
_PLACE: TypeAdapter[Place | None] = TypeAdapter(Place | None)
_ACTIVITY: TypeAdapter[Activity | None] = TypeAdapter(
    Annotated[Activity, Field(discriminator="mode")] | None
)
_Part = TypeVar("_Part")


@dataclass(frozen=True, slots=True)
class _Going:
    """The fields of `State`, besides its work, that a new tutor on the same call takes over."""

    last_miss: Miss | None = None  # its turn is counted back from the present one
    last_visited: str | None = None
    results: tuple[bool, ...] = ()
    reviews: int = 0
    eased_off: bool = False
    has_spoken: bool = False
    chooses_by_key: bool = False


_GOING, _WORK = TypeAdapter(_Going), TypeAdapter(Work)


def remember(state: State) -> dict[str, Any]:
    """How this call has been going, and an entry for each item that it has worked on."""
    going = _Going(**{name: getattr(state, name) for name in _Going.__dataclass_fields__})
    if miss := going.last_miss:
        going = replace(going, last_miss=replace(miss, turn=miss.turn - state.turns))
    return {"going": _GOING.dump_python(going, mode="json")} | {
        f"{course_id}/{item_id}": _dumped(place, work)
        for place, ((course_id, item_id), work) in enumerate(state.work.items())
    }


@lru_cache(maxsize=4096)  # since every turn comes to the same entries again
def _dumped(place: int, work: Work) -> dict[str, Any]:
    return {"place": place, **_WORK.dump_python(work, mode="json")}


def recall(state: State, memory: Mapping[str, Any], courses: Mapping[str, Course]) -> None:
    """Give a newly loaded state what `remember` kept, less any item that has since gone."""
    for key in sorted(memory.keys() - {"going"}, key=lambda key: memory[key]["place"]):
        course_id, _, item_id = key.partition("/")
        if course_id in courses and item_id in courses[course_id].items:
            state.work[course_id, item_id] = _read(_WORK, memory[key], Work())
    going = _read(_GOING, memory.get("going"), _Going())
    for name in _Going.__dataclass_fields__:
        setattr(state, name, getattr(going, name))
    if state.last_miss and (state.course_id, state.last_miss.item_id) not in state.work:
        state.last_miss = None


def save(state: State, today: date) -> dict[str, Any]:
    offering_review = any(dialog.name == REVIEW_OFFER for dialog in state.dialogs)
    return {
        "format": _FORMAT,
        "day": today.isoformat(),
        "course": state.course_id,
        "mid_step": not state.signed_off and not offering_review,
        "places": {
            course_id: _PLACE.dump_python(place, mode="json")
            for course_id, place in state.places.items()
        },
        "activity": _ACTIVITY.dump_python(state.activity, mode="json"),
        "habits": _HABITS.dump_python(state.habits, mode="json"),
    }


def load(
    saved: Mapping[str, Any], courses: Mapping[str, Course], default_course: str, now: datetime
) -> State:
    """Whatever no longer fits is dropped alone: the cards hold what has been learnt."""
    state = State(default_course, stretch_began=now)
    if saved.get("format") != _FORMAT:
        return state
    state.habits = _read(_HABITS, saved.get("habits"), Habits())
    same_day = saved.get("day") == now.date().isoformat()
    for course_id, fields in _read(_BY_COURSE, saved.get("places"), {}).items():
        if place := _read(_PLACE, fields, None):
            # The place in a course that is gone is kept, in case the course comes back.
            course = courses.get(course_id)
            state.places[course_id] = _fit_place(place, course, same_day) if course else place
    course_id = str(saved.get("course"))
    if course_id in courses:
        state.course_id = course_id
        activity = _read(_ACTIVITY, saved.get("activity"), None)
        state.activity = activity and _fit_activity(activity, courses[course_id], same_day)
    return state


def _read(adapter: TypeAdapter[_Part], value: object, default: _Part) -> _Part:
    try:
        return adapter.validate_python(value)
    except ValidationError:
        return default


def _fit_place(place: Place, course: Course, same_day: bool) -> Place:
    placed_at = place.placed_at if course.lesson(place.placed_at or "") else None
    if course.lesson(place.lesson_id) is None:
        return Place(placed_at or course.lessons[0].id, placed_at=placed_at)
    step = _fit_step(place.step, course, same_day)
    return replace(place, placed_at=placed_at, step=step, shaky=_existing(place.shaky, course))


def _fit_activity(activity: Activity, course: Course, same_day: bool) -> Activity | None:
    if isinstance(activity, RolePlay):
        scene = course.scenes_by_id.get(activity.scene_id)
        open_beats = {beat.id for beat in scene.beats if beat.branches} if scene else set()
        return activity if activity.beat_id in open_beats else None
    step = _fit_step(activity.step, course, same_day)
    match activity:
        case Review():
            return replace(activity, step=step, shaky=_existing(activity.shaky, course))
        case Quiz():
            intact = _existing(activity.items, course) == activity.items
            return replace(activity, step=step) if intact else None
        case Placement():
            return replace(activity, step=step)


def _fit_step(step: Step | None, course: Course, same_day: bool) -> Step | None:
    if step is None or step.item_id not in course.items:
        return None
    if _existing(step.options, course) != step.options:
        step = replace(step, options=())
    if same_day:
        return step
    # Yesterday's hint is no help today, so the answer counts again.
    return Step(step.item_id, step.task, step.options if step.task is Task.LISTEN else ())


def _existing(item_ids: tuple[str, ...], course: Course) -> tuple[str, ...]:
    return tuple(item_id for item_id in item_ids if item_id in course.items)
