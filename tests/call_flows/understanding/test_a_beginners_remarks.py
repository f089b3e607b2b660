"""What a real beginner says between answers."""

import pytest

from call_flows.contract.context import CallContext, Feature
from call_flows.contract.events import Spoke
from call_flows.contract.model import ModelResult
from call_flows.contract.phrasing import prose
from call_flows.contract.replies import AwaitingKind
from curriculum.verdict import Verdict


@pytest.mark.parametrize(
    ("text", "heard"),
    [("I think it's blorp", None), ("is it dos", None), ("is it dos", Verdict.WRONG)],
)
def test_a_try_that_looks_like_english_is_still_a_miss(asked_zero, text, heard):
    assert asked_zero.say(text, heard).reply.verdict in (Verdict.WRONG, Verdict.NEAR)


@pytest.mark.parametrize(
    ("course_id", "question", "answer"),
    [
        ("es", "Are you a real person?", "not a person"),
        ("es", "hello? who is this", "not a person"),
        ("es", "is this a robot or a human", "not a person"),
        ("en", "¿Eres una persona real?", "no una persona"),
    ],
)
def test_asked_who_it_is_the_tutor_says_that_it_is_an_ai(new_caller, course_id, question, answer):
    caller = new_caller(course_id=course_id).ring()
    step = caller.step
    assert answer in caller.say(question).heard
    assert caller.step == step


@pytest.mark.parametrize("words", ["list lessons", "previous lesson", "what lessons do you have?"])
def test_the_lessons_are_listed_when_asked_for(caller, words):
    assert "Press 1 for greetings" in caller.ring().say(words).heard


def test_a_topic_may_be_named_at_the_quiz_menu(knows_numbers):
    assert "Question 1" in knows_numbers.press("*3").say("numbers").heard


def test_saying_quit_twice_ends_the_call(asked_zero):
    assert asked_zero.say("quit").say("quit").reply.awaiting is None


def test_wait_no_takes_a_request_back(asked_zero):
    assert asked_zero.say("start over").say("wait, no").step == (AwaitingKind.RECALL, "cero")


def test_asked_how_to_pronounce_it_the_tutor_says_it_slowly(caller):
    reply = caller.ring().answer().say("how do I pronounce that?").reply
    assert ("gracias.", True) in [(s.text, s.slow) for p in reply.phrases for s in p.spans]


def test_not_understanding_a_scenes_line_brings_its_meaning(caller):
    caller.ring().say("role play at the café").say("how do you say milk")
    assert caller.say("I don't understand").heard.startswith("I said:")


def test_a_scene_that_was_skipped_through_earns_no_praise(caller):
    caller.ring().say("role play at the doctor")
    for _ in range(20):
        if caller.press("4").kind is AwaitingKind.CHOICE:
            break
    assert "end of our scene" in caller.heard
    assert "You did it" not in caller.heard


def test_a_change_of_course_ends_a_conversation_in_the_old_language(phone):
    phone.ring(call_context=CallContext(offers=frozenset({Feature.TALK})))
    effect = phone.school.respond(Spoke("let's have a conversation")).effect
    phone.school.tutor.carry_on(ModelResult(whole=True), prose(effect.brief.course, "[¿Qué tal?]"))
    assert phone.say("switch to Portuguese").step == (AwaitingKind.REPEAT, "olá")
