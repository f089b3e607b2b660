"""What the tutor does with words that are no set phrase, given the guesses or with none."""

import pytest

from call_flows.contract.changes import LeftForTeacher, Rated
from call_flows.contract.events import Gist, Guesses, Spoke
from call_flows.contract.replies import AwaitingKind
from curriculum.language import language
from curriculum.verdict import Verdict

ZERO = AwaitingKind.RECALL, "cero"
TALK = "the kettle has just boiled over there"


def guess(intent, score=0.9, **notes):
    return Guesses(((intent, score),), tuple((k.replace("_", "-"), v) for k, v in notes.items()))


@pytest.mark.parametrize("heard", [None, Verdict.WRONG, Verdict.UNHEARD])
@pytest.mark.parametrize(
    "remark", [TALK, "Okay, that was a long one", "No, I was thinking of the other one"]
)
def test_a_remark_is_never_graded_and_never_moves_the_lesson_on(asked_zero, remark, heard):
    for _ in range(4):
        assert asked_zero.say(remark, heard).reply.verdict is None
        assert asked_zero.step == ZERO
    assert asked_zero.changes(Rated) == []
    assert asked_zero.answer().reply.verdict is Verdict.RIGHT


def test_a_remark_is_no_answer_to_a_sentence_or_in_a_speaking_check(caller):
    caller.ring().answer_until(lambda caller: len(caller.expected.split()) > 2)
    for start in (None, "test my level"):
        step = caller.say(start).step if start else caller.step
        assert "computer's voice" in caller.say("You sound like a machine").heard
        assert (caller.reply.verdict, caller.step) == (None, step)


@pytest.mark.parametrize("intent", ["skip", "dont_know", "goodbye", "stop_calling", "start_over"])
def test_a_guess_that_would_cost_something_is_confirmed_however_sure(asked_zero, intent):
    assert asked_zero.say(TALK, guesses=guess(intent, 0.99)).kind is AwaitingKind.CHOICE
    assert asked_zero.say("no").step == ZERO


@pytest.mark.parametrize(
    ("score", "reply"), [(0.8, "Question 1"), (0.35, "want a quiz?"), (0.1, "didn't understand")]
)
def test_a_guess_is_obeyed_confirmed_or_dropped_by_its_score(knows_numbers, score, reply):
    said = "throw a few of those numbers my way"
    guesses = Guesses((("quiz", score), ("review", score / 2)))
    assert reply in knows_numbers.say(said, guesses=guesses).heard


def test_no_guess_is_wanted_for_an_answer_or_a_quick_command(asked_zero):
    wants = asked_zero.school.tutor.wants_guesses
    assert not any(wants(Spoke(text)) for text in ("cero", "dos", "sero", "repeat", "um", ""))
    assert wants(Spoke(TALK))


def test_a_guess_ends_the_turn_only_once_the_sentence_has(asked_zero):
    assert asked_zero.gist("it all went by in a blur", guesses=guess("slower")) is Gist.COMMAND
    assert asked_zero.gist("it all went by in a", guesses=guess("slower")) is Gist.UNFINISHED


def test_a_word_that_is_asked_about_is_not_overruled(asked_zero):
    assert "adiós" in asked_zero.say("How do you say goodbye?", guesses=guess("goodbye")).heard
    assert asked_zero.step == ZERO


@pytest.mark.parametrize(
    ("course_id", "question"),
    [
        ("es", "do people in Uruguay mind being called che?"),
        ("es", "when do we get our marks back"),
        ("es", "Hey, who wrote that song about the mill?"),
        ("en", "¿Hasta cuándo dura el semestre?"),
        ("en", "cuándo nos entregan las notas"),
    ],
)
def test_a_question_with_no_answer_reaches_the_teacher(new_caller, course_id, question):
    caller = new_caller(course_id=course_id).ring().until_recall()
    step = caller.step
    assert [each.text for each in caller.say(question).changes(LeftForTeacher)] == [question]
    assert caller.step == step


@pytest.mark.parametrize(
    ("course_id", "said", "reply"),
    [
        ("es", "Sing me a song", "I can't do that"),
        ("es", "Could you water my plants?", "I don't think I can do that"),
        ("en", "¿Me puede regar las plantas?", "no lo puedo hacer"),
    ],
)
def test_what_the_tutor_cannot_do_it_says_so(new_caller, course_id, said, reply):
    caller = new_caller(course_id=course_id).ring().until_recall()
    assert reply in caller.say(said).heard
    assert caller.changes(LeftForTeacher | Rated) == []


@pytest.mark.parametrize("said", ["la agua", "¿la agua?", "el agua es fría", "is it la agua?"])
def test_a_wrong_answer_is_graded_and_is_no_question(caller, said):
    caller.ring("food").answer_until(lambda c: c.step == (AwaitingKind.RECALL, "el agua"))
    assert "the note" not in caller.say(said).reply.why
    assert caller.reply.verdict is not None


@pytest.mark.parametrize(
    "said", ["Quiero aprender a cocinar", "Mi clase de yoga es muy fácil", "Tengo un examen"]
)
@pytest.mark.parametrize("start", ["role play at the café", None])
def test_talk_in_a_conversation_is_no_command(caller, start, said):
    caller.ring("feelings").answer_until(lambda c: c.kind is AwaitingKind.OPEN)
    if start:
        caller.say(start)
    assert caller.kind is AwaitingKind.OPEN
    assert caller.school.tutor.interpret(Spoke(said)).request is None
    for asked, command in ("más despacio", "slower"), ("hazme una prueba, por favor", "quiz"):
        assert caller.school.tutor.interpret(Spoke(asked)).request.command == command


def test_remarks_do_not_keep_a_learner_in_a_menu(asked_zero):
    asked_zero.say("menu")
    for _ in range(3):
        asked_zero.say(TALK, guesses=guess("remark"))
    assert asked_zero.step == ZERO


@pytest.mark.parametrize("code", ["en", "es"])
def test_no_example_belongs_to_two_intents(code):
    lang, seen = language(code), {}
    for name, ways in lang.intents.items():
        for example in ways.examples:
            assert seen.setdefault(lang.plain_words(example), name) == name, example


@pytest.mark.parametrize(
    ("question", "score", "is_left"),
    [("Why is the H silent?", 0.9, False), ("Why bother writing that first letter?", 0.6, True)],
)
def test_a_note_found_only_by_meaning_goes_to_the_teacher_too(asked_zero, question, score, is_left):
    assert "no sound" in asked_zero.say(question, guesses=guess("question", silent_h=score)).heard
    assert bool(asked_zero.changes(LeftForTeacher)) == is_left


def test_a_word_taught_on_another_day_is_a_wrong_answer_and_starts_nothing(new_caller):
    caller = new_caller(course_id="en")
    caller.ring("wants").answer_until(lambda caller: caller.card("talk", "en"))
    caller.ring("numbers").answer_until(lambda caller: caller.kind == "recall")
    assert caller.say("talk").reply.verdict == "wrong"
