import re

import pytest

from call_flows.contract.replies import AwaitingKind
from curriculum.verdict import Verdict

KEYS = re.compile(r"\b(press|marca|pulsa) (\d|star|asterisco)|keypad|teclado", re.I)


def asked_about_herself(caller):
    caller.ring().answer_until(lambda caller: caller.kind is AwaitingKind.OPEN)
    return caller


def test_a_question_about_the_learner_takes_a_reply_of_their_own_and_no_nonsense(caller):
    question = asked_about_herself(caller).step
    assert caller.say("what does that mean?").step == question and "I said" in caller.heard
    assert caller.say("blorf zing").reply.verdict is not Verdict.RIGHT
    assert caller.say("no quiero trabajar").reply.verdict is Verdict.RIGHT


@pytest.mark.parametrize(("course", "said"), [("es", "I'm driving"), ("en", "estoy manejando")])
def test_a_driver_hears_of_no_key_and_is_not_asked_to_stop(new_caller, course, said):
    caller = new_caller(course_id=course).ring().say(said)
    heard = [caller.answer().heard for _ in range(50)]
    assert not any("keep going" in each or "¿Seguimos?" in each for each in heard)
    heard += [caller.press(key).heard for key in "33*6"]
    assert [each for each in heard if KEYS.search(each)] == []


def test_a_general_goal_is_kept_when_no_other_is_named(caller):
    caller.ring().say("I need Spanish for my job")
    assert caller.school.progress["habits"]["goals"] == [["es", "work"]]


@pytest.mark.parametrize("said", ["I'm a nurse", "I need Spanish for my job, I'm a nurse"])
def test_a_stated_goal_is_kept(caller, said):
    assert "health care" in caller.ring().say(said).heard
    assert caller.school.progress["habits"]["goals"] == [["es", "health-care"]]
