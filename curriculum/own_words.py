"""The words and phrases that one learner has asked for, as a last lesson of their course.

Such an item's id spells the item out. So its card is all that has to be stored, and it is exported,
erased and set aside as any card is, and outlasts any change to the dictionary.
"""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from curriculum.amending import with_lesson
from curriculum.course import Course, Item, Kind, Lesson
from curriculum.vocabulary import AmendedCourse
from curriculum.word_lists import with_wordings

OWN_PREFIX = "own:"  # no id in a course's files has a colon
LESSON_ID = "own:words"

_MOST_WORDINGS = 4  # on either side
_RESERVED = re.compile(r"[\[\]|;\s]+")


class PersonalCourse(AmendedCourse):
    """A class's course with one learner's own words."""

    of_class: Course

    @property
    def shared(self) -> Course:
        return self.of_class


def own_id(kind: Kind, texts: Sequence[str], meanings: Sequence[str]) -> str:
    """The id of an item with these wordings, such as `own:noun|la grúa|crane;tow truck`."""
    sides = (
        ";".join([*dict.fromkeys(_RESERVED.sub(" ", e).strip() for e in side)][:_MOST_WORDINGS])
        for side in (texts, meanings)
    )
    return "|".join((OWN_PREFIX + kind, *sides))


def own_item(item_id: str) -> Item | None:
    """The item that an id spells out, or None if it is no learner's own."""
    if not item_id.startswith(OWN_PREFIX):
        return None
    kind, texts, meanings = item_id.removeprefix(OWN_PREFIX).split("|")
    (text, *variants), (meaning, *others) = texts.split(";"), meanings.split(";")
    return Item.model_construct(
        id=item_id,
        text=text,
        meaning=meaning,
        variants=tuple(variants),
        other_meanings=tuple(others),
        kind=cast(Kind, kind),
    )


def own_items(course: Course) -> tuple[Item, ...]:
    return course.lessons[-1].items if isinstance(course, PersonalCourse) else ()


def with_own_words(course: Course, item_ids: Iterable[str]) -> Course:
    """The course with those of these items that are a learner's own, and any that it had."""
    items = {item.id: item for item in (*own_items(course), *filter(None, map(own_item, item_ids)))}
    if not items:
        return course
    lines = course.wording.lines
    accepted = course.accepted if isinstance(course, AmendedCourse) else {}
    lesson = Lesson.model_construct(
        id=LESSON_ID,
        title=lines["own_words_title"][0],
        aim=lines["own_words_aim"][0],
        topics=course.wording.words["own_words"],
        items=tuple(with_wordings(item, accepted.get(item.id, ()), ()) for item in items.values()),
    )
    fields = with_lesson(course.shared, lesson)
    return PersonalCourse.model_construct(**fields, of_class=course.shared)
