"""Answers that flag, against the learner's own first ones."""

from call_flows.contract.changes import Rated
from call_flows.contract.events import Manner, VoiceMatch
from call_flows.contract.replies import AwaitingKind
from curriculum.verdict import Verdict


def answer(caller, loudness_db=-20, ms_a_letter=100, thinking_ms=600, **details):
    if caller.kind is AwaitingKind.CHOICE:
        return caller.press("4" if "change" in caller.heard else "5").reply
    manner = Manner(loudness_db, ms_a_letter * max(len(caller.expected), 4), 0)
    details |= {"manner": manner, "thinking_ms": thinking_ms}
    return caller.say(caller.expected, Verdict.RIGHT, **details).reply


def cues(replies):
    return [reply for reply in replies if "a cue" in reply.why]


def test_flagging_gets_an_easier_item_then_a_change_then_an_offer_to_stop(caller):
    caller.ring("numbers")
    assert not cues([answer(caller) for _ in range(8)])
    easier, change, stop = cues([answer(caller, -28, thinking_ms=3000) for _ in range(18)])
    assert "quieter and later in coming" in easier.why and "ask (engage)" in easier.move
    assert "offer a change" in change.move and "offer to stop" in stop.move


def test_a_learner_who_is_always_soft_and_slow_is_left_alone(caller):
    caller.ring("numbers")
    assert not cues([answer(caller, -40, 220, 4000) for _ in range(25)])


def test_one_sign_alone_is_not_enough(caller):
    caller.ring("numbers")
    assert not cues([answer(caller, -20 if n < 8 else -35) for n in range(25)])


def test_another_voice_earns_and_costs_nothing_but_cannot_lock_the_learner_out(asked_zero):
    other = VoiceMatch(is_learner=False)
    for said, verdict in (("cinco", Verdict.WRONG), ("cero", Verdict.RIGHT)):
        asked_zero.say(said, verdict, voice=other)
        assert "someone else" in asked_zero.heard and asked_zero.expected == "cero"
    assert asked_zero.changes(Rated) == []
    assert answer(asked_zero, voice=other).verdict is Verdict.RIGHT
