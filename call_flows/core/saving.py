"""Saving the state of a call, and reading it back against courses that may have been edited."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter

from call_flows.contract.progress import SavedProgress, read_or, saved_mode
from call_flows.contract.value import Value
from call_flows.core.commands import Registry
from call_flows.core.state import CallState, Miss, Work
from curriculum.course import Course


class _Going(Value):
    """The fields of `CallState`, besides its work, that a new tutor on the same call takes over."""

    last_miss: Miss | None = None  # its turn is counted back from the present one
    last_visited: str | None = None
    results: tuple[bool, ...] = ()
    reviews: int = 0
    eased_off: bool = False
    has_spoken: bool = False
    chooses_by_key: bool = False
    is_driving: bool = False


_GOING, _WORK = TypeAdapter(_Going), TypeAdapter(Work)


def remember(state: CallState) -> dict[str, Any]:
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


def recall(state: CallState, memory: Mapping[str, Any], courses: Mapping[str, Course]) -> None:
    """Give a newly loaded state what `remember` kept, less any item that has since gone."""
    for key in sorted(memory.keys() - {"going"}, key=lambda key: memory[key]["place"]):
        course_id, _, item_id = key.partition("/")
        if course_id in courses and item_id in courses[course_id].cards:
            state.work[course_id, item_id] = read_or(_WORK, memory[key], Work())
    going = read_or(_GOING, memory.get("going"), _Going())
    for name in _Going.__dataclass_fields__:
        setattr(state, name, getattr(going, name))
    if state.last_miss and (state.progress.course_id, state.last_miss.item_id) not in state.work:
        state.last_miss = None


def save(state: CallState, today: date) -> dict[str, Any]:
    """The learner's progress and main mode, as JSON."""
    main, mode = state.modes[0], None
    if main.name != "lesson":
        mode = {"mode": main.name, **_adapter(type(main)).dump_python(main, mode="json")}
    return state.progress.dump(today, mid_step=not state.signed_off, mode=mode)


def load(
    saved: Mapping[str, Any],
    courses: Mapping[str, Course],
    default_course: str,
    now: datetime,
    registry: Registry,
) -> CallState:
    """The state at the start of a call. A mode that no longer fits gives way to the lesson."""
    progress = SavedProgress.load(saved, courses, default_course, now.date())
    fields, main = saved_mode(saved, progress.course_id), None
    if isinstance(fields, dict) and (kind := registry.modes.get(str(fields.get("mode")))):
        main = read_or(_adapter(kind), fields, None)
    same_day = saved.get("day") == now.date().isoformat()
    main = main and main.fitted(courses[progress.course_id], same_day)
    return CallState(progress, now, (main or registry.modes["lesson"](),))


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
