"""What the tutor makes of turns that it could not hear well."""

from itertools import product

import pytest

from call_flows.contract.changes import Rated
from call_flows.contract.events import Silent, Spoke
from call_flows.contract.replies import AwaitingKind
from curriculum.verdict import Verdict

DROWNED = Spoke("", Verdict.UNHEARD, noisy=True)
UNHEARD = Spoke("", Verdict.UNHEARD)
WRONG = Spoke("catorce", Verdict.WRONG, "es", listed=True)


@pytest.mark.parametrize("event", [DROWNED, Silent(noisy=True)])
def test_two_turns_lost_to_noise_bring_an_offer_of_keys(asked_zero, event):
    assert "noisy" not in asked_zero.send(event).heard
    assert "noisy" in asked_zero.send(event).heard
    assert asked_zero.press("1").step == (AwaitingKind.CHOICE, "cero")
    assert not asked_zero.changes(Rated)


def test_or_of_a_call_later(phone):
    phone.ring("numbers", can_call_later=True, verified=True).send(DROWNED).send(DROWNED)
    assert "When should I call" in phone.press("2").heard


@pytest.mark.parametrize("event", [DROWNED, Silent(noisy=True)])
def test_a_room_with_nobody_in_it_is_not_waited_for_as_a_call_on_hold_is(asked_zero, event):
    waits_ms = []
    while (awaiting := asked_zero.reply.awaiting) and len(waits_ms) < 10:
        waits_ms.append(awaiting.think_ms)
        asked_zero.send(event)
    assert "too noisy" in asked_zero.heard and sum(waits_ms) < 45_000


def test_a_silent_line_still_is(asked_zero):
    assert asked_zero.wait().wait().reply.awaiting.think_ms >= 60_000


def test_a_learner_who_is_heard_over_the_noise_is_not_told_of_it(caller):
    caller.ring("numbers")
    for _ in range(6):
        assert "noisy" not in caller.send(DROWNED).heard
        assert caller.say(caller.expected, Verdict.RIGHT, listed=True, noisy=True).reply.awaiting


def test_a_faint_voice_is_asked_to_come_closer(asked_zero):
    assert "far away" in asked_zero.say("", Verdict.UNHEARD, faint=True).heard
    assert asked_zero.step == (AwaitingKind.RECALL, "cero")


@pytest.mark.parametrize("tries", [*product([UNHEARD, WRONG], repeat=3)])
def test_no_word_takes_more_than_three_tries(asked_zero, tries):
    assert any(asked_zero.send(each).expected != "cero" for each in tries)


@pytest.mark.parametrize(
    ("text", "code"), [("Baby Mary", "en"), ("say row", "en"), ("trunfa glispe", "es")]
)
def test_a_nonsense_transcript_is_not_blamed(asked_zero, text, code):
    assert asked_zero.say(text, Verdict.WRONG, language=code).reply.verdict is Verdict.UNHEARD
    assert not asked_zero.changes(Rated)


def test_a_real_word_is_unless_the_room_may_have_said_it(asked_zero):
    amid_talk = Spoke("gato", Verdict.WRONG, "es", noisy=True)
    assert asked_zero.send(amid_talk).reply.verdict is Verdict.UNHEARD
    assert asked_zero.say("gato", Verdict.WRONG, language="es").reply.verdict is Verdict.WRONG


def test_a_foreign_sound_passes_in_a_repetition_but_not_from_memory(caller):
    accented = Spoke("cerro", Verdict.NEAR, "es")
    assert caller.ring("numbers").send(accented).reply.verdict is Verdict.RIGHT
    assert caller.until_recall().send(accented).reply.verdict is Verdict.NEAR
