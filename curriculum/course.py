"""A course as data: lessons of items, notes on what beginners ask, and scenes to play.

Prose is in the learner's own language. Words of the taught language stand in [square brackets],
so that each span can be spoken in its own language.
"""

from functools import cached_property

from curriculum.datafile import Data


class Example(Data):
    text: str
    meaning: str


class Item(Data):
    id: str  # unique in its course and stable: learners' progress hangs on it
    text: str  # as it is taught; nouns carry their article
    meaning: str  # short enough to follow "How do you say"
    variants: tuple[str, ...] = ()  # other right answers
    other_meanings: tuple[str, ...] = ()  # other right translations
    cue: str | None = None  # a situation or question that the item answers, as prose
    example: Example | None = None
    note: str | None = None  # one short sentence of prose, said when the item is taught

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.text, *self.variants)

    @property
    def meanings(self) -> tuple[str, ...]:
        return (self.meaning, *self.other_meanings)


class Lesson(Data):
    id: str
    title: str  # as it is said in a sentence: "numbers"
    aim: str  # one sentence of prose
    topics: tuple[str, ...] = ()  # what learners may call it, in either language
    items: tuple[Item, ...]


class Note(Data):
    id: str
    questions: tuple[str, ...]  # ways of asking for it
    answer: str  # prose, at most three short sentences


class Branch(Data):
    """One thing the learner may say in a scene, and where it leads."""

    text: str
    meaning: str
    variants: tuple[str, ...] = ()
    to: str  # a beat's id


class Beat(Data):
    """One line of the other character. A beat without branches ends the scene."""

    id: str
    text: str
    meaning: str
    branches: tuple[Branch, ...] = ()
    reaches_goal: bool = False


class Scene(Data):
    id: str
    title: str
    topics: tuple[str, ...] = ()
    setting: str  # prose: where we are and who the tutor plays
    goal: str  # prose: what the learner is to get done
    beats: tuple[Beat, ...]  # the first one opens


class Course(Data):
    id: str
    title: str  # in the learner's language: "Spanish"
    topics: tuple[str, ...] = ()  # what learners may call it, in any language
    language: str  # that is taught
    learner_language: str  # that the tutor explains in
    lessons: tuple[Lesson, ...]
    notes: tuple[Note, ...] = ()
    scenes: tuple[Scene, ...] = ()

    @cached_property
    def items(self) -> dict[str, Item]:
        """Every item by its id, in teaching order."""
        return {item.id: item for lesson in self.lessons for item in lesson.items}

    def lesson(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)
