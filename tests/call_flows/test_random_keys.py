"""A phone in a pocket presses keys without hearing any question to its end."""

import random

import pytest

from call_flows.contract.changes import StartedOver, SwitchedLearner
from call_flows.contract.context import CallContext
from call_flows.contract.effects import ForgetVoice
from call_flows.contract.events import Pressed, Spoke
from call_flows.contract.phone import CallRequested, PinChosen

VOICES = CallContext(offers=frozenset({"voiceprint", "forget_voice"}))
# The keys that lead to each question, and what a yes to it does.
QUESTIONS = {
    "*68": StartedOver("es", "Spanish"),
    "*6542": PinChosen(None),
    "*658": ForgetVoice(),
    "*6755": SwitchedLearner(None),
}


def ring(phone):
    """A learner with a PIN and a voiceprint, who is past the PIN."""
    errands = []
    phone.results = errands.append
    phone.ring("numbers", call_context=VOICES, has_pin=True, rejoined="reconnected")
    return lambda: [
        done
        for done in (*phone.school.changes, *errands)
        if isinstance(done, StartedOver | PinChosen | ForgetVoice | SwitchedLearner | CallRequested)
    ]


@pytest.mark.parametrize(("keys", "change"), QUESTIONS.items())
def test_a_yes_before_the_end_of_the_question_asks_it_again(phone, keys, change):
    harm = ring(phone)
    question = phone.press(keys).reply.phrases[-2].text
    for yes in (Pressed("5"), Spoke("yes"), Pressed("5")):
        assert question in phone.cut_in(yes).heard and not harm()
    phone.press("5")
    assert harm() == [change]


@pytest.mark.parametrize("seed", range(12))
def test_random_keys_destroy_nothing(phone, seed):
    draw, harm = random.Random(seed), ring(phone)
    # Whole paths are mixed in, so that every question is reached many times.
    bursts = [*"0123456789*#", *"5" * 6, *QUESTIONS]
    for key in "".join(draw.choices(bursts, k=150)):
        if phone.reply.awaiting is None:
            harm = ring(phone)
        phone.cut_in(Pressed(key))
        assert not harm()
