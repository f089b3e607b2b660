import gc
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.course import Course, Example, Item, Lesson, Note
from curriculum.retrieval import find_note, items_in, meaning_of, translation_of


def small_course(notes=()):
    def item(text, meaning, **more):
        return Item(id=text.replace(" ", "-"), text=text, meaning=meaning, **more)

    items = (
        item("la cuenta", "the bill", other_meanings=("check",)),
        item(
            "el tren", "train", example=Example(text="El tren sale.", meaning="The train leaves.")
        ),
        item("el jueves", "Thursday"),
        item("el perro", "dog"),
        item("me gusta", "I like it"),
        item("no me gusta", "I don't like it"),
    )
    lesson = Lesson(id="all", title="all", aim="All.", items=items)
    return Course(
        id="x", title="x", language="es", learner_language="en", lessons=(lesson,), notes=notes
    )


COURSE = small_course()


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("cuenta", "la cuenta"),
        ("quenta", "la cuenta"),
        ("la kwenta", "la cuenta"),
        ("hueves", "el jueves"),
        ("cuentas", "la cuenta"),
        ("sale", "El tren sale."),
        ("sesenta", "sesenta"),
        ("the bill", "la cuenta"),
    ],
)
def test_a_taught_word_is_found_however_it_is_spelt(words, text):
    assert meaning_of(words, COURSE).text == text


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("train", "el tren"),
        ("a check", "la cuenta"),
        ("leaves", "El tren sale."),
        ("60", "sesenta"),
        ("cuenta", "la cuenta"),
    ],
)
def test_a_translation_is_found(words, text):
    assert translation_of(words, COURSE).text == text


@pytest.mark.parametrize("words", ["rain", "brain", "pero", "mariposa", "", "?", "9" * 5000])
def test_a_word_that_the_course_lacks_is_not_guessed(words):
    assert meaning_of(words, COURSE) is None
    assert translation_of(words, COURSE) is None


def test_items_are_found_as_whole_words_and_the_longest_wins():
    found = items_in("No me gusta el tren, cuentas los perros", COURSE)
    assert [item.id for item in found] == ["no-me-gusta", "el-tren"]


def test_nearly_every_listed_question_finds_its_own_note(all_courses):
    """Or another that lists the same question, as a pattern's note and a general one may."""

    def answers(found, note, question):
        return found is note or (found is not None and question in found.questions)

    found = [
        answers(find_note(question.replace("[", "").replace("]", ""), course), note, question)
        for course in all_courses.values()
        for note in course.notes
        for question in note.questions
    ]
    assert sum(found) >= 0.98 * len(found) > 0


@pytest.mark.parametrize(
    "question",
    [
        "How does the pluperfect work?",
        "What's the difference between these two phones?",
        "How do you say stress?",
        "How do you say Mexico?",
        "How old is your son?",
        "why is it la and not el " * 50,
    ],
)
def test_no_note_is_better_than_an_unrelated_one(spanish, question):
    assert find_note(question, spanish) is None


def test_a_course_with_one_note_finds_it_and_only_when_asked():
    note = Note(id="h", questions=("Why is the H silent?",), answer="It makes no sound.")
    course = small_course((note,))
    assert find_note("Is the letter H always silent?", course) is note
    assert find_note("Why is the verb last?", course) is None
    assert find_note("Why is the H silent?", COURSE) is None


def test_indexes_do_not_keep_a_replaced_course_alive():
    course = small_course()
    find_note("why?", course)
    alive = weakref.ref(course)
    del course
    gc.collect()
    assert alive() is None


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(text=st.text(max_size=40))
def test_whatever_is_asked_the_answer_is_the_courses_own(spanish, text):
    assert find_note(text, spanish) in (None, *spanish.notes)
    for entry in filter(None, (meaning_of(text, spanish), translation_of(text, spanish))):
        assert entry.item_id is None or spanish.items[entry.item_id].text == entry.text
