"""Builds a course with its teachers' additions: word lists, accepted wordings and answers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from curriculum.course import Course, Item, Lesson, Note, Sentence
from curriculum.vocabulary import AmendedCourse
from curriculum.word_lists import WordList, with_wordings
from curriculum.wording import SLOT

KEPT = "kept-"  # begins the id of a note that a teacher wrote for one learner, and kept for all
SENTENCE_PREFIX = "sentence:"  # and its text stand for an item's id in an accepted wording


class AcceptedWording(NamedTuple):
    item_id: str
    text: str
    is_meaning: bool


class KeptAnswer(NamedTuple):
    question: str
    answer: str


def amend(
    course: Course,
    lists: Sequence[WordList],
    wordings: Sequence[AcceptedWording],
    answers: Sequence[KeptAnswer],
) -> Course:
    """Return the course with the additions, each list after the course's own lessons.

    If teachers answered one question twice, the first answer is the one that the tutor gives.
    """
    lessons = {lesson.id: lesson for lesson in course.lessons}
    for each in lists:
        lesson = lessons.get(each.lesson_id) or _new_lesson(course, each)
        items = {item.id: item for item in (*lesson.items, *each.items)}
        lessons[lesson.id] = lesson.model_copy(update={"items": tuple(items.values())})
    notes = [
        Note.model_construct(id=f"{KEPT}{n}", questions=(kept.question,), answer=kept.answer)
        for n, kept in enumerate(answers)
    ]
    fields = {name: getattr(course, name) for name in Course.model_fields}
    fields["lessons"] = _reworded(list(lessons.values()), wordings)
    fields["notes"] = (*course.notes, *notes)
    accepted: dict[str, tuple[str, ...]] = {}
    for item_id, text, is_meaning in wordings:
        if not is_meaning:
            asked = item_id.removeprefix(SENTENCE_PREFIX)
            accepted[asked] = (*accepted.get(asked, ()), text)
    glossaries = tuple(each.glossary for each in lists if each.glossary)
    return AmendedCourse.model_construct(
        **fields, base=course, glossaries=glossaries, accepted=accepted
    )


def with_lesson(course: Course, lesson: Lesson) -> dict[str, Any]:
    """The fields of an `AmendedCourse` that is this course with one more lesson at its end."""
    fields = {name: getattr(course, name) for name in type(course).model_fields}
    return {"base": course, "glossaries": ()} | fields | {"lessons": (*course.lessons, lesson)}


def _new_lesson(course: Course, words: WordList) -> Lesson:
    line = course.wording.lines["list_aim"][0]
    aim = SLOT.sub(lambda _: words.title, line)
    return Lesson.model_construct(id=words.lesson_id, title=words.title, aim=aim, items=())


def _reworded(lessons: list[Lesson], wordings: Sequence[AcceptedWording]) -> tuple[Lesson, ...]:
    items: dict[str, Item] = {item.id: item for lesson in lessons for item in lesson.items}
    for item_id, text, is_meaning in wordings:
        if item := items.get(item_id):
            items[item_id] = with_wordings(item, *(((), [text]) if is_meaning else ([text], ())))

    def reworded(sentence: Sentence) -> Sentence:
        name = SENTENCE_PREFIX + sentence.text
        more = [each.text for each in wordings if each.item_id == name]
        return sentence.model_copy(update={"variants": (*sentence.variants, *more)})

    changed = {each.item_id.removeprefix(SENTENCE_PREFIX) for each in wordings}

    def amended(lesson: Lesson) -> Lesson:
        sentences = (reworded(each) if each.text in changed else each for each in lesson.sentences)
        patterns = (
            each.model_copy(update={"example": reworded(each.example)})
            if each.example and each.example.text in changed
            else each
            for each in lesson.patterns
        )
        own = tuple(items[item.id] for item in lesson.items)
        update = {"items": own, "sentences": tuple(sentences), "patterns": tuple(patterns)}
        return lesson.model_copy(update=update)

    return tuple(map(amended, lessons))
