"""The cards that a learner must have in order to understand a text."""

from itertools import takewhile

from curriculum.course import Course
from curriculum.grammar import grammar_of
from curriculum.vocabulary import per_course


def cards_needed(course: Course, text: str) -> frozenset[str] | None:
    """The ids of the cards for a text of the course's, or None if it has an untaught word."""
    found = _needed(course)
    if text not in found:
        needs = grammar_of(course).needs(text)
        cards = frozenset((*needs.items, *(f"pattern:{each}" for each in needs.patterns)))
        found[text] = None if needs.untaught else cards
    return found[text]


def cards_before(course: Course, lesson_id: str | None) -> frozenset[str]:
    """The ids of the cards that the lessons before this one teach."""
    found = _before(course)
    if lesson_id not in found:
        earlier = [*takewhile(lambda each: lesson_id not in (None, each.id), course.lessons)]
        items = (item.id for lesson in earlier for item in lesson.items)
        patterns = (f"pattern:{each.id}" for lesson in earlier for each in lesson.patterns)
        found[lesson_id] = frozenset((*items, *patterns))
    return found[lesson_id]


@per_course
def _needed(_: Course) -> dict[str, frozenset[str] | None]:
    return {}


@per_course
def _before(_: Course) -> dict[str | None, frozenset[str]]:
    return {}
