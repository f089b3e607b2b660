"""A word from a teacher's list is practised in sentences, once the learner knows their frames."""

import pytest

from curriculum.amending import SENTENCE_PREFIX, AcceptedWording, amend
from curriculum.grammar import grammar_of
from curriculum.sentence_book import sentence_book
from curriculum.word_lists import Word, word_list


def with_list(course, *words, wordings=()):
    added = word_list(course, "mine", "mine", "list:", [Word(*each) for each in words], (), True)
    return amend(course, [added], wordings, [])


def sentences_of(course):
    ids = [item.id for item in course.lesson("mine").items]
    return {e.sentence.text: e.sentence.meaning for e in sentence_book(course).of_added_words(ids)}


@pytest.mark.parametrize(
    ("course_id", "word", "text", "meaning"),
    [
        ("es", ("la grúa", "a crane"), "Me gusta la grúa.", "I like the crane."),
        ("es", ("las pinzas", "tongs"), "Me gustan las pinzas.", "I like the tongs."),
        ("es", ("secarse", "to dry oneself"), "Quiero secarme.", "I want to dry myself."),
        ("es", ("tibio", "tepid", "adjective"), "Quiero algo tibio.", "I want something tepid."),
        ("es", ("Torre", "Tower"), "Necesito la torre.", "I need the tower."),
        ("en", ("crane", "la grúa"), "I like the crane.", "Me gusta la grúa."),
        ("en", ("to shave", "afeitarse"), "I want to shave.", "Quiero afeitarme."),
    ],
)
def test_a_word_stands_in_the_frames_of_its_kind(courses, course_id, word, text, meaning):
    assert sentences_of(with_list(courses[course_id], word))[text] == meaning


def test_a_word_that_fits_no_frame_has_no_sentence(courses):
    words = [("granizar", "to hail"), ("soñar con", "to dream of"), ("de repente", "suddenly")]
    words += [("el gato duerme", "the cat sleeps"), ("Los martes", "Tuesdays"), ("troj", "barn")]
    assert not sentences_of(with_list(courses["es"], *words))


def test_a_framed_sentence_takes_the_words_alternatives_and_a_teachers_wordings(courses):
    accepted = AcceptedWording(f"{SENTENCE_PREFIX}Necesito la grúa.", "Ocupo la grúa.", False)
    course = with_list(courses["es"], ("la grúa / el guinche", "crane"), wordings=[accepted])
    sentence, diagnose = course.sentences["Necesito la grúa."], grammar_of(course).diagnose
    said = ("yo necesito la grúa", "necesito el guinche", "ocupo la grúa", "necesito el grúa")
    assert [diagnose(each, sentence).is_right for each in said] == [True, True, True, False]


def test_a_new_word_is_used_in_a_sentence_and_gets_the_credit(new_caller, courses):
    course = with_list(courses["es"], ("remar", "to row"), ("bucear", "to dive"))
    caller = new_caller({"es": course})
    frame = next(sentence_book(course).of_added_words([course.lesson("mine").items[0].id]))
    for lesson in course.syllabus:
        if frame.needs & {*(i.id for i in lesson.items), *(p.card_id for p in lesson.patterns)}:
            caller.ring(lesson.id).answer_until(lambda caller: "the end of" in caller.heard)
    caller.ring("mine").answer_until(lambda caller: "to row" in caller.heard)
    caller.answer_until(lambda caller: " remar" in caller.expected)
    assert "to row" in caller.heard and "remar" not in caller.heard
    caller.answer_until(lambda caller: "the end of" in caller.heard)
    assert caller.ratings(frame.cards[0])
