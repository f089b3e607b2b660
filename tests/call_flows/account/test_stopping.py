"""Stops, holds and pauses that are asked for in the middle of a lesson."""

from datetime import date, time

import pytest

from call_flows.contract.changes import StoppedCalls
from call_flows.contract.phone import (
    CallRequested,
    CallsHeld,
    CallsPaused,
    CallsResumed,
    CallTimeChanged,
    DailySchedule,
    HoldLifted,
    Purpose,
)

RUNG = {
    "daily_call": DailySchedule(time(9), confirmed=True),
    "offered": True,
    "zone_confirmed": True,
}
HELD, LIFTED, STOPPED = CallsHeld(), HoldLifted(), StoppedCalls()


@pytest.mark.parametrize(
    ("acts", "changes"),
    [
        (["I revoke my consent"], [STOPPED]),
        (["cancel my daily call"], [STOPPED]),
        (["retiro mi consentimiento"], [STOPPED]),
        (["I'm sick of these calls", "yes"], [HELD, STOPPED]),
        (["I'm sick of these calls", "I said too many calls"], [HELD, STOPPED]),
        (["I'm sick of these calls", "no"], [HELD, LIFTED]),
        (["I'm sick of these calls", "xq", "xq", "xq"], [HELD]),
        (
            ["don't call me before five", "six pm", "yes"],
            [HELD, CallTimeChanged(time(18)), CallsResumed()],
        ),
        (["pause my calls for two weeks", "yes"], [HELD, CallsPaused(date(2027, 3, 15)), LIFTED]),
        (["pause my calls for two weeks", "no"], [HELD, LIFTED]),
        (
            ["pause my calls for a week", "no, until the day after tomorrow", "yes"],
            [HELD, CallsPaused(date(2027, 3, 3)), LIFTED],
        ),
    ],
)
def test_a_wish_about_calls_is_obeyed_or_asked_about_and_never_graded(phone, acts, changes):
    step = phone.ring("numbers", **RUNG).until_recall().step
    for act in acts:
        assert phone.say(act).reply.verdict is None
    assert (phone.asked_for, phone.step) == (changes, step)


@pytest.mark.parametrize(
    ("said", "question"),
    [
        ("call me in 1.5 hours", "Shall I call today at 7:30"),
        ("pause my calls until the day after tomorrow", "2 days, and start again on Wednesday?"),
        ("no me llames hasta pasado mañana", "2 days, and start again on Wednesday?"),
    ],
)
def test_a_time_is_said_back_before_it_is_acted_on(phone, said, question):
    assert question in phone.ring("numbers", **RUNG).say(said).heard
    assert not phone.changes(CallRequested | CallsPaused)


def test_an_unverified_caller_can_hold_the_calls_and_cannot_lift_an_older_hold(phone):
    phone.ring("numbers", **RUNG, verified=False, is_held=True).do("too many calls", "no")
    assert phone.asked_for == []
    phone.ring("numbers", **RUNG, verified=False).say("never ring me at work")
    assert phone.asked_for == [HELD]


@pytest.mark.parametrize("said", ["Don't call me so early!", "Don't call me this week"])
def test_whoever_answers_can_limit_the_calls_without_stopping_them(phone, said):
    assert "on hold" in phone.ring(**RUNG, purpose=Purpose.REVIEW).do("Hello?", said).heard
    assert HELD in phone.asked_for and STOPPED not in phone.asked_for


def test_a_stop_is_not_taken_down_as_a_message(phone):
    assert phone.ring("numbers", **RUNG).do("0", "I withdraw my consent").asked_for == [STOPPED]
