import re
from pathlib import Path

import pytest

from curriculum.clashes import ambiguous_branches, ambiguous_meanings
from curriculum.grading import grade
from curriculum.library import load_courses
from curriculum.verdict import Verdict

COURSES = load_courses()
SPANISH = COURSES["es"]
every_course = pytest.mark.parametrize("course", COURSES.values(), ids=list(COURSES))


def spoken_texts(course):
    for lesson in course.lessons:
        yield from (lesson.title, lesson.aim)
        yield from (text for each in lesson.sentences for text in (each.text, each.meaning))
    for item in course.items.values():
        yield from (item.text, item.meaning)
        yield from (item.example.text, item.example.meaning) if item.example else ()
        yield from filter(None, (item.cue, item.note))
    yield from (note.answer for note in course.notes)
    for scene in course.scenes:
        yield from (scene.title, scene.setting, scene.goal)
        for beat in scene.beats:
            for line in (beat, *beat.branches):
                yield from (line.text, line.meaning)


def sentence_count(prose):
    return len(re.findall(r"[.?!]\]?(?: \[?[¿¡]?[A-ZÁÉÍÓÚА-Я]|$)", prose))


def test_no_item_id_is_ever_lost():
    """Learners' progress hangs on these. Add new ids to the list; never take one off it."""
    pinned = set(Path(__file__).with_name("item_ids.txt").read_text(encoding="utf-8").split())
    present = {f"{course.id}/{item}" for course in COURSES.values() for item in course.items}
    assert pinned - present == set(), "an id was removed or renamed; restore it"
    assert present - pinned == set(), "add the new ids to item_ids.txt"


def test_spanish_opens_with_the_lessons_that_scripts_rely_on():
    first = SPANISH.lessons[:6]
    assert next(iter(COURSES)) == "es"
    assert [each.id for each in first] == [
        "greetings", "wants", "food", "courtesy", "feelings", "numbers",
    ]  # fmt: skip
    assert sum(len(lesson.items) for lesson in first) >= 77
    assert " ".join(item.text for item in SPANISH.lesson("numbers").items) == (
        "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce "
        "quince dieciséis diecisiete dieciocho diecinueve veinte"
    )


def test_spanish_is_a_full_course_and_the_others_are_starters():
    assert len(SPANISH.lessons) >= 20
    assert len(SPANISH.items) >= 300
    assert len(SPANISH.notes) >= 45
    assert {scene.id for scene in SPANISH.scenes} >= {
        "cafe", "market", "directions", "meeting", "hotel", "doctor",
    }  # fmt: skip
    for course in (COURSES["pt"], COURSES["ru"], COURSES["en"]):
        assert len(course.lessons) >= 3
        assert course.notes
        assert course.scenes


@every_course
def test_everything_spoken_is_written_for_the_ear(course):
    garbled = re.compile(r"[^\w ,.?!¿¡'\[\]-]|[\d_]|\.\.|(?<!\w)-|-(?!\w)")
    texts = list(spoken_texts(course))
    assert [text for text in texts if garbled.search(text)] == []
    assert [text for text in texts if len(text.split()) > 45] == []


@every_course
def test_taught_words_in_prose_stand_in_brackets(course):
    """A word that is only ever used on the taught side has no business on the other."""

    def words(texts):
        return {word for text in texts for word in re.findall(r"\w{4,}", text.lower())}

    items = course.items.values()
    taught = words(item.text for item in items)
    taught -= words(text for item in items for text in item.meanings)
    taught -= words(item.example.meaning for item in items if item.example)
    prose = [text for item in items for text in (item.cue, item.note) if text]
    prose += [text for note in course.notes for text in (note.answer, *note.questions)]
    spelt_alike = {"once", "leer", "come", "sale", "sin", "taller", "describe"}
    assert words(re.sub(r"\[.*?\]", "", text) for text in prose) & taught <= spelt_alike


@every_course
def test_notes_are_short_and_can_be_asked_for_in_several_ways(course):
    for note in course.notes:
        assert len(set(note.questions)) >= 4, note.id
        assert 1 <= sentence_count(note.answer) <= 3, note.id
    for item in course.items.values():
        assert item.note is None or sentence_count(item.note) == 1, item.id


@every_course
def test_every_beat_has_more_suggestions_than_the_first_three(course):
    for scene in course.scenes:
        for beat in scene.beats:
            assert len({branch.text for branch in beat.branches}) not in (1, 2, 3), beat.id


@every_course
def test_no_question_or_reply_is_ambiguous(course):
    assert [(item.id, other.id) for item, other in ambiguous_meanings(course)] == []
    assert [(scene.id, beat.id) for scene, beat, *_ in ambiguous_branches(course)] == []


@every_course
def test_every_listed_answer_is_graded_right(course):
    taught, own = course.language, course.learner_language
    sides = [(item.answers, item.meanings, taught, own) for item in course.items.values()]
    sides += [(item.meanings, item.answers, own, taught) for item in course.items.values()]
    sides += [
        ((branch.text, *branch.variants), (branch.meaning,), taught, own)
        for scene in course.scenes
        for beat in scene.beats
        for branch in beat.branches
    ]
    refused = [
        answer
        for answers, meanings, code, other_code in sides
        for answer in answers
        if grade(answer, answers, code, other_code, meanings=meanings, course=course).verdict
        is not Verdict.RIGHT
    ]
    assert refused == []
