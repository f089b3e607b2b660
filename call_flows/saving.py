"""Saving where a learner is, and reading it back against courses that may have been edited.

What one release has saved, every later one must read. So a field that is added to a saved value
needs a default, and one that is not known is passed over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from call_flows.contract.progress import SavedProgress, existing, fit_step, read_or, saved_mode
from call_flows.dialogs import REVIEW_OFFER
from call_flows.state import Activity, Miss, Placement, Quiz, Review, RolePlay, State, Work
from curriculum.course import Course

_ACTIVITY: TypeAdapter[Activity | None] = TypeAdapter(
    Annotated[Activity, Field(discriminator="mode")] | None
)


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
            state.work[course_id, item_id] = read_or(_WORK, memory[key], Work())
    going = read_or(_GOING, memory.get("going"), _Going())
    for name in _Going.__dataclass_fields__:
        setattr(state, name, getattr(going, name))
    if state.last_miss and (state.course_id, state.last_miss.item_id) not in state.work:
        state.last_miss = None


def save(state: State, today: date) -> dict[str, Any]:
    offering_review = any(dialog.name == REVIEW_OFFER for dialog in state.dialogs)
    return SavedProgress(state.course_id, state.places, state.habits).dump(
        today,
        mid_step=not state.signed_off and not offering_review,
        mode=_ACTIVITY.dump_python(state.activity, mode="json"),
    )


def load(
    saved: Mapping[str, Any], courses: Mapping[str, Course], default_course: str, now: datetime
) -> State:
    progress = SavedProgress.load(saved, courses, default_course, now.date())
    state = State(progress.course_id, now, progress.places, habits=progress.habits)
    activity = read_or(_ACTIVITY, saved_mode(saved, state.course_id), None)
    same_day = saved.get("day") == now.date().isoformat()
    state.activity = activity and _fit_activity(activity, courses[state.course_id], same_day)
    return state


def _fit_activity(activity: Activity, course: Course, same_day: bool) -> Activity | None:
    if isinstance(activity, RolePlay):
        scene = course.scenes_by_id.get(activity.scene_id)
        open_beats = {beat.id for beat in scene.beats if beat.branches} if scene else set()
        return activity if activity.beat_id in open_beats else None
    step = fit_step(activity.step, course, same_day)
    match activity:
        case Review():
            return replace(activity, step=step, shaky=existing(activity.shaky, course))
        case Quiz():
            intact = existing(activity.items, course) == activity.items
            return replace(activity, step=step) if intact else None
        case Placement():
            return replace(activity, step=step)
