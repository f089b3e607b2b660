"""Asking for calls and texts. The clock starts at 18:00 on a Monday in New York."""

from datetime import time, timedelta

import pytest

from call_flows.contract.changes import StoppedCalls
from call_flows.contract.context import CallContext
from call_flows.contract.events import Pressed, Spoke
from call_flows.contract.phone import (
    AgreedToCalls,
    CallRequested,
    CallsOffered,
    CallsPaused,
    CallsResumed,
    CallTimeChanged,
    DailySchedule,
    Given,
    TextsChosen,
    WeekendsChosen,
    ZoneChosen,
)

OFFER = "Would you like me to call you"
AT_SIX = DailySchedule(time(18), confirmed=True)
TWO_ZONES = ("America/Chicago", "America/New_York")


def test_the_first_lesson_ends_with_the_offer_and_consent_keeps_the_words_spoken(phone):
    phone.ring("greetings", can_text=True).answer_until(lambda caller: "end of" in caller.heard)
    assert OFFER in phone.heard
    question = phone.do("yes", "six thirty").heard
    assert "6:30 in the evening" in question and "AI" in question and "press 9" in question
    assert not phone.changes(AgreedToCalls)
    assert "text this number" in phone.say("Yes, please.").heard
    [agreed] = phone.changes(AgreedToCalls)
    assert (agreed.at, agreed.given, agreed.answer) == (time(18, 30), Given.VOICE, "Yes, please.")
    assert question == f"{agreed.words} Press 5 for yes, or 4 for no."
    assert "Shall we go on with" in phone.press("5").heard
    assert [(each.wanted, each.given) for each in phone.changes(TextsChosen)] == [(True, Given.KEY)]


@pytest.mark.parametrize("reply", ["no", "4", "goodbye", "9", "skip", None])
def test_an_offer_at_the_goodbye_holds_nobody_and_is_not_made_twice(phone, reply):
    assert OFFER in phone.ring("numbers").answer(4).say("goodbye").heard
    assert phone.do(reply).kind is None and "Goodbye" in phone.heard
    assert len(phone.changes(CallsOffered)) == 1 and not phone.changes(AgreedToCalls)


@pytest.mark.parametrize(
    ("answers", "facts"),
    [(1, {}), (4, {"offered": True}), (4, {"can_ring": False}), (4, {"daily_call": AT_SIX})],
)
def test_there_is_no_offer_before_a_lesson_or_where_it_would_nag(phone, answers, facts):
    assert phone.ring("numbers", **facts).answer(answers).say("goodbye").kind is None


@pytest.mark.parametrize(
    ("acts", "at"),
    [
        (["1830#"], time(18, 30)),
        (["0905", None], time(9, 5)),
        (["9#"], time(9)),
        (["19*730#"], time(19, 30)),
        (["800#", "5"], time(20)),
        (["eight", "no"], time(8)),
        (["eight", "in the morning"], time(8)),
        (["eight", "No, p.m."], time(20)),
        (["11 pm", "a las siete y media"], time(19, 30)),
        (["six", "no, seven"], time(19)),
        (["18", "repeat", "wait one second", "17#"], time(17)),
    ],
)
def test_a_time_is_picked_by_voice_or_keys_and_the_step_is_kept(phone, acts, at):
    step = phone.ring("numbers").until_recall().step
    phone.do("call me every day", *acts, "5")
    assert [type(each) for each in phone.asked_for] == [CallsOffered, AgreedToCalls]
    assert (phone.changes(AgreedToCalls)[0].at, phone.step) == (at, step)


def test_a_spanish_speaker_sets_up_the_call_in_spanish(new_phone):
    phone = new_phone(course_id="en").ring().say("Llámame todos los días a la una y media")
    assert "la una y media de la tarde" in phone.heard
    assert phone.say("sí").changes(AgreedToCalls)[0].at == time(13, 30)


def test_while_keying_a_time_nine_is_data_and_the_spoken_stop_still_works(phone):
    step = phone.ring("numbers").step
    assert phone.do("call me every day", "90").reply.phrases == ()
    assert not phone.changes(StoppedCalls)
    assert phone.say("stop calling me").changes(StoppedCalls) and phone.step == step


@pytest.mark.parametrize("wrong", ["banana", "2500#", "midnight"])
def test_nobody_is_kept_in_the_question_of_the_time(phone, wrong):
    step = phone.ring("numbers").step
    assert "What time" in phone.do("call me every day", wrong, wrong).heard
    assert phone.do(wrong).step == step


@pytest.mark.parametrize("yes", [Pressed("5"), Spoke("yes")])
def test_a_yes_counts_as_consent_only_after_the_whole_question(phone, yes):
    phone.ring("numbers").say("call me every day at 6 pm").cut_in(yes, phrases_heard=1)
    assert not phone.changes(AgreedToCalls) and "Do you agree?" in phone.heard
    assert phone.cut_in(yes, phrases_heard=-1).changes(AgreedToCalls)


@pytest.mark.parametrize(
    ("zones", "acts", "zone"),
    [
        (TWO_ZONES, ["yes"], "America/New_York"),
        (TWO_ZONES, ["no", "500#"], "America/Chicago"),
        (TWO_ZONES, ["No, it's five past five"], "America/Chicago"),
        (TWO_ZONES, ["4", "3 pm"], "America/Los_Angeles"),
        (("America/Denver", "America/Phoenix"), ["no", "four", "no"], "America/Phoenix"),
    ],
)
def test_a_doubtful_zone_is_settled_by_the_learners_clock_before_consent(phone, zones, acts, zone):
    phone.ring("numbers", zones=zones).say("call me every day at 7 pm")
    assert "Is it 6 in the evening where you are?" in phone.heard
    assert "Do you agree?" in phone.do(*acts).heard
    assert phone.changes(ZoneChosen) == [ZoneChosen(zone)]


@pytest.mark.parametrize(
    "facts",
    [
        {"zones": ("America/New_York", "America/Toronto")},
        {"zones": TWO_ZONES, "zone_confirmed": True},
    ],
)
def test_a_zone_that_is_not_in_doubt_is_not_asked_about(phone, facts):
    assert "Do you agree?" in phone.ring(**facts).say("call me every day at 7 pm").heard


@pytest.mark.parametrize(
    ("acts", "change"),
    [
        (["move my call to 7:15", "yes"], CallTimeChanged(time(19, 15))),
        (["*6511", "0815#5"], CallTimeChanged(time(8, 15))),
        (["don't call me on weekends"], WeekendsChosen(False)),
        (["*6512"], WeekendsChosen(False)),
        (["pause my calls for 900 months"], CallsPaused(None)),
        (["*6513"], CallsPaused(None)),
        (["resume my calls"], CallsResumed()),
        (["*6514", "1700#", "yes"], ZoneChosen("America/Chicago")),
        (["*6516"], StoppedCalls()),
        (["stop texting me"], TextsChosen(False)),
    ],
)
def test_the_daily_call_is_changed_by_voice_or_from_the_menu(phone, acts, change):
    step = phone.ring("numbers", daily_call=AT_SIX, offered=True, zones=TWO_ZONES[1:]).step
    assert (phone.do(*acts).asked_for, phone.step) == ([change], step)


@pytest.mark.parametrize(
    ("acts", "hours"),
    [
        (["call me in an hour", "yes"], 1),
        (["llámame en media hora", "yes"], 0.5),
        (["call me later", "in two hours", "yes"], 2),
        (["call me in 1.5 hours", "yes"], 1.5),
        (["call me in two hours", "no, in half an hour", "yes"], 0.5),
        (["call me at seven", "yes"], 1),
        (["call me at five", "yes"], 23),
        (["call me tomorrow", "7 pm", "yes"], 25),
        (["call me in five hours", "1000#5"], 16),
        (["*652", "1930#5"], 1.5),
    ],
)
def test_a_call_is_arranged_for_later_and_never_outside_the_hours(phone, acts, hours):
    meant = phone.school.now + timedelta(hours=hours)
    [requested] = phone.ring("numbers").do(*acts).changes(CallRequested)
    assert abs(requested.at - meant) < timedelta(minutes=1) and phone.kind is None


@pytest.mark.parametrize(
    ("said", "facts"),
    [
        ("call me in an hour", {"can_call_later": False}),
        ("call me in an hour", {"can_ring": False}),
        ("call me every day at six", {"can_ring": False}),
        ("text me the words", {}),
        ("give me a sign-in code", {}),
        ("coach me", {}),
    ],
)
def test_what_cannot_be_done_is_declined_and_nothing_is_promised(phone, said, facts):
    step = phone.ring("numbers", **facts).step
    assert "can't" in phone.say(said).heard and (phone.asked_for, phone.step) == ([], step)


def test_menus_name_only_what_this_call_can_do_and_never_nine_or_zero(new_phone):
    bare = new_phone().ring(can_ring=False)
    assert "speaking" not in bare.press("*").heard
    assert bare.press("65").heard == "Press 4 for your PIN. Which would you like?"
    offers = frozenset({"talk", "coach", "sign_in_code", "voiceprint", "forget_voice"})
    full = new_phone().ring(
        call_context=CallContext(offers=offers), can_text=True, daily_call=AT_SIX
    )
    menus = [full.press(keys).heard for keys in ("*", "8", "*6", "5", "1")]
    assert "chat" in menus[1] and "coach" in menus[1] and "pronunciation" not in menus[1]
    assert menus[3].count("Press") == 7 and not {"9", "0"} & set("".join(menus))
    assert "phone" not in new_phone(learner_id=None).ring().press("*6").heard


def test_the_praise_for_a_good_stretch_is_not_repeated_with_its_question(caller):
    caller.ring("numbers").school.wait(minutes=5)
    assert "good few minutes" in caller.answer().heard
    for again in (caller.wait().heard, caller.press("1").heard, caller.say("banana").heard):
        assert "keep going?" in again and "good few minutes" not in again
