"""Transcripts garbled as a recogniser garbles them."""

import pytest

from call_flows.contract.changes import Rated
from call_flows.contract.events import Gist
from curriculum.verdict import Verdict


@pytest.mark.parametrize(
    ("transcript", "answer"),
    [
        ("Wait, why is it land not L", "masculine or feminine"),
        ("Wait, why is it land not out", "masculine or feminine"),
        ("What does Cerro mean", "cero means zero"),
    ],
)
def test_a_garbled_question_is_still_answered(asked_zero, transcript, answer):
    assert answer in asked_zero.say(transcript, Verdict.WRONG, language="en").heard
    assert asked_zero.reply.verdict is None


def test_a_word_unlike_any_that_was_met_gets_no_answer(asked_zero):
    heard = asked_zero.say("What does ornitorrinco mean", Verdict.WRONG, language="en").heard
    assert "I don't have a good answer" in heard


def test_a_garbled_request_for_suggestions_is_followed(caller):
    caller.ring().say("let's order at a restaurant")
    assert "You could say" in caller.say("What can he say", Verdict.WRONG, language="en").heard


@pytest.mark.parametrize("scrap", ["I", "A"])
def test_an_uh_that_comes_back_as_a_word_is_no_miss(asked_zero, scrap):
    assert asked_zero.say(scrap, Verdict.WRONG, language="en").reply.verdict is Verdict.UNHEARD
    assert not asked_zero.changes(Rated)


def test_a_wrong_answer_in_a_carrier_is_no_question(asked_zero):
    assert "That means two" in asked_zero.say("es dos", Verdict.WRONG, language="es").heard


def test_two_words_of_no_clear_meaning_get_patience_where_two_are_expected(caller):
    caller.ring("greetings").answer_until(lambda caller: caller.expected == "por favor")
    assert caller.gist("sus contraseñas", Verdict.WRONG, language="es") is Gist.UNFINISHED
    assert caller.gist("de nada", Verdict.WRONG, language="es", listed=True) is Gist.MISTAKE
