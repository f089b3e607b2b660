"""Everything that a course says in both of its languages, and a cache for indexes over it."""

import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar

from curriculum.course import Course

_Index = TypeVar("_Index")


@dataclass(frozen=True, slots=True)
class Entry:
    text: str  # in the taught language
    meaning: str
    item_id: str | None = None  # None for an example, a line of a scene or a number


def per_course(build: Callable[[Course], _Index]) -> Callable[[Course], _Index]:
    """Cache by identity, since hashing a course would walk all of it on every turn."""
    built: dict[int, _Index] = {}

    @wraps(build)
    def cached(course: Course) -> _Index:
        if id(course) not in built:
            built[id(course)] = build(course)
            weakref.finalize(course, built.pop, id(course), None)
        return built[id(course)]

    return cached


def sentences(course: Course) -> Iterator[Entry]:
    """The examples and the lines of the scenes."""
    for item in course.items.values():
        if item.example:
            yield Entry(item.example.text, item.example.meaning)
    for scene in course.scenes:
        for beat in scene.beats:
            yield Entry(beat.text, beat.meaning)
            yield from (Entry(branch.text, branch.meaning) for branch in beat.branches)
