"""What comes before and with the greeting: who answered, the PIN, notes, and coming back."""

from datetime import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from call_flows.contract.changes import LeftForTeacher, StoppedCalls, SwitchedLearner
from call_flows.contract.context import CallContext
from call_flows.contract.effects import PinResult
from call_flows.contract.events import Gist, Pressed, Spoke
from call_flows.contract.phone import (
    CallConfirmed,
    CallRequested,
    CallsHeld,
    DailySchedule,
    MachineAnswered,
    NoteHeard,
    PersonAnswered,
    PinChosen,
    Purpose,
    Rejoined,
    TeacherNote,
    ToldOfRecording,
    Transferred,
)
from call_flows.contract.phrasing import transcribed
from call_flows.contract.replies import AwaitingKind

FIRST = {"purpose": Purpose.REVIEW, "daily_call": DailySchedule(time(18))}
USUAL = {"purpose": Purpose.REVIEW, "daily_call": DailySchedule(time(18), confirmed=True)}
VOICEMAILS = [
    "Hi, you've reached Ana. Sorry I missed your call.",
    "Your call has been forwarded to an automatic voice message system.",
    "Yes, hello, I can't come to the phone, so call me tomorrow.",
    "El número que usted marcó no está disponible.",
    "Buzón de voz. Grabe su mensaje después del tono.",
]
SCREENER = "If you record your name and reason for calling, I'll see if this person is available."
NOTE = TeacherNote(7, "Ms. Ruiz", "Well done. Practice [siete] today.")


@pytest.fixture
def ana(new_phone):
    """Has words due, and the PIN 1904 if one is asked for."""
    ana = new_phone(name="Ana").ring("numbers", offered=True).answer(8).say("goodbye")
    ana.school.wait(days=2)
    ana.results = lambda effect: PinResult.RIGHT if effect.digits == "1904" else PinResult.WRONG
    return ana


def kinds(caller):
    return [type(change) for change in caller.school.changes]


@pytest.mark.parametrize("hello", ["¿Bueno?", "Yes?", "Hello, Ana speaking.", "siete", None])
def test_we_wait_for_the_hello_then_say_who_calls_and_only_a_yes_starts_the_review(ana, hello):
    reply = ana.ring(**USUAL).reply
    assert reply.phrases == () and reply.awaiting.think_ms <= 2000
    assert hello is None or ana.gist(hello) in (Gist.COMMAND, Gist.MISTAKE)
    said = ana.do(hello).heard
    assert "Dígame, an AI" in said and "press 9" in said
    assert "Ana" not in said and "Spanish" not in said and not ana.changes(CallConfirmed)
    assert "Welcome back, Ana! Let's review." in ana.say("yes").heard
    assert ana.kind is AwaitingKind.RECALL and ana.changes(CallConfirmed)


def test_a_late_hello_neither_interrupts_nor_confirms(ana):
    ana.ring(**USUAL).wait()
    assert ana.gist("Hello?", question_heard=False) is Gist.BACKCHANNEL
    assert "Dígame" in ana.cut_in(Spoke("¿Sí?")).heard and not ana.changes(CallConfirmed)


def test_an_early_key_confirms_a_usual_call_and_not_the_first(ana):
    assert not ana.ring(**FIRST).say("hi").cut_in(Pressed("5")).changes(CallConfirmed)
    assert "do you want these calls?" in ana.press("5").changes(CallConfirmed)[0].words
    assert ana.ring(**USUAL).say("hi").cut_in(Pressed("5")).changes(CallConfirmed)


@pytest.mark.parametrize(
    "acts",
    [
        ["9"],
        ["hello", "9"],
        ["hello", "no"],
        ["hello", "4"],
        ["Stop calling me!"],
        ["hello", "You've got the wrong number."],
        ["hello", "Yo no pedí esto."],
        ["hello", "yes", "9"],
    ],
)
def test_the_first_call_is_the_last_if_it_is_not_wanted(ana, acts):
    assert ana.ring(**FIRST).do(*acts).changes(StoppedCalls) and ana.kind is None


def test_a_person_who_does_not_confirm_is_told_so_and_a_usual_no_stops_nothing(ana):
    assert "won't call again" in ana.ring(**FIRST).do("hello", "who is this", None, None).heard
    assert (kinds(ana), ana.kind) == ([PersonAnswered], None)
    assert "another time" in ana.ring(**USUAL).do("hello", "not now").heard
    assert (kinds(ana), ana.kind) == ([PersonAnswered], None)


@pytest.mark.parametrize("before", [[], [None], ["Hi."]])
@pytest.mark.parametrize("greeting", VOICEMAILS)
def test_voicemail_gets_a_short_neutral_message_and_changes_nothing(ana, before, greeting):
    progress = ana.school.progress
    ana.ring(**FIRST).do(*before)
    assert ana.gist(greeting) is Gist.UNFINISHED
    assert ana.do(greeting).heard == ana.do("Thank you.").heard == ""
    assert ana.wait().heard == (
        "This was Dígame, an AI language tutor. You can call me on 1, 2 0 2, 5 5 5, 0 1 0 0. "
        "Goodbye!"
    )
    assert kinds(ana)[-1] is MachineAnswered and ana.kind is None
    assert set(kinds(ana)) <= {MachineAnswered, PersonAnswered} and ana.school.progress == progress


def test_a_recording_with_no_known_words_is_told_by_talking_over_us(ana):
    assert ana.ring(**FIRST).gist("Gracias por llamar a la") is Gist.UNFINISHED
    ana.say("Familia Soto.")
    assert ana.gist("Salimos de viaje", question_heard=False) is Gist.UNFINISHED
    assert ana.cut_in(Spoke("Salimos de viaje")).heard == ""
    assert "This was Dígame" in ana.do(None, None, None).heard
    assert kinds(ana)[-1] is MachineAnswered


def test_a_long_greeting_is_no_hello_however_little_of_it_was_transcribed(ana):
    ana.ring(**FIRST).say("Hola", length_ms=7000).do(None, None)
    assert kinds(ana) == [MachineAnswered]


def test_words_that_are_no_hello_show_a_person_only_in_reply_to_us(ana):
    assert kinds(ana.ring(**FIRST).do("Por favor", None, None)) == [MachineAnswered]
    assert kinds(ana.ring(**FIRST).do("Ana Soto", "Come again?", None, None)) == [PersonAnswered]


def test_a_line_that_stays_silent_counts_as_a_machine(ana):
    assert kinds(ana.ring(**FIRST).do(None, None, None)) == [MachineAnswered] and ana.kind is None


def test_a_screener_is_told_who_is_calling_once(ana):
    said = ana.ring(**FIRST).say(SCREENER).heard
    assert said == "This is Dígame, an AI language tutor, with a scheduled call."
    assert ana.say("Thanks, please stay on the line.").heard == ""


@pytest.mark.parametrize("machine", [SCREENER, VOICEMAILS[0]])
def test_a_person_who_comes_on_after_a_machine_is_served(ana, machine):
    ana.ring(**FIRST).say(machine)
    assert ana.do("Hello?", "yes").kind is AwaitingKind.RECALL
    assert kinds(ana)[-2:] == [PersonAnswered, CallConfirmed]


def test_a_recording_that_never_ends_does_not_hold_the_line(ana):
    assert ana.ring(**USUAL).do(*[SCREENER] * 12).kind is None


def test_someone_who_is_busy_is_called_later_once_they_have_confirmed(ana):
    assert not ana.ring(**FIRST, has_pin=True).do("hi", "Call me in an hour").changes(CallRequested)
    assert "Shall I call today at" in ana.say("yes").heard
    assert kinds(ana.say("yes"))[-2:] == [CallConfirmed, CallRequested] and ana.kind is None


def test_on_a_shared_phone_the_learner_is_confirmed_by_name(ana):
    ana.school.housemates = ((2, "Luis"),)
    assert "Is this Ana?" in ana.ring(**USUAL).do("hi", "yes").heard
    assert ana.say("no").kind is None and not ana.changes(StoppedCalls)
    assert ana.ring(**USUAL).do("hi", "yes", "yes").kind is AwaitingKind.RECALL


@pytest.mark.parametrize("acts", [["1904#"], ["1904", None], ["one nine oh four"], ["12*1904#"]])
def test_the_pin_comes_before_the_greeting_and_is_awaited_in_secret(ana, acts):
    assert "PIN" in ana.ring(has_pin=True).heard and ana.reply.awaiting.secret
    assert "Welcome back, Ana!" in ana.do(*acts).heard and not ana.school.changes


def test_three_wrong_pins_end_the_call_and_a_message_can_still_be_left(ana):
    ana.ring(has_pin=True, can_transfer=True).do("1111#", "talk to my teacher", "I forgot my PIN")
    assert kinds(ana) == [LeftForTeacher] and "PIN" in ana.heard
    assert "can reset it" in ana.do("2222#", "3333#").heard and ana.kind is None


def test_a_pin_check_that_fails_lets_nobody_in(ana):
    ana.results = lambda effect: None
    assert "didn't work" in ana.ring(has_pin=True).do("1904#").heard and "Ana" not in ana.heard


def test_someone_else_can_leave_the_pin_without_hearing_names(ana):
    ana.school.housemates = ((2, "Luis"), (3, "Eva"))
    assert ana.ring(has_pin=True).press("*").school.changes == [SwitchedLearner(3)]
    assert "Eva" not in ana.heard


ACTS = [*"*#0123456", None, "menu", "skip", "go back", "no", "how am I doing", "quiz me", "hint"]
ACTS += ["talk to my teacher", "give me a code", "remove my PIN", "start over", "repeat", "okay"]
ACTS += ["what does siete mean?", "let's just chat", "call me in an hour", "pause my calls", "yes"]


@settings(max_examples=50)
@given(acts=st.lists(st.sampled_from(ACTS), max_size=12), rang=st.booleans())
def test_without_the_pin_nothing_personal_is_said_or_changed(new_phone, acts, rang):
    caller = new_phone(name="Ana", progress={"kept": True})
    caller.results = lambda effect: PinResult.WRONG
    call_context = CallContext(notes=(NOTE,), offers=frozenset({"sign_in_code", "talk"}))
    caller.ring("numbers", call_context=call_context, has_pin=True, **(USUAL if rang else {}))
    for act in acts:
        if caller.kind:
            assert not any(word in caller.do(act).heard for word in ("Ana", "Ruiz", "cero", "code"))
    allowed = {LeftForTeacher, PersonAnswered, MachineAnswered, CallConfirmed, CallRequested}
    allowed.add(CallsHeld)  # whoever answers may ask for fewer calls
    assert set(kinds(caller)) <= allowed and caller.school.progress == {"kept": True}


def test_a_pin_is_chosen_by_entering_it_twice_and_can_be_removed(phone):
    step = phone.ring("numbers").step
    assert "didn't match" in phone.do("set a PIN", "1904#", "1905#").heard
    assert phone.reply.awaiting.secret and "1904" not in repr(phone.do("1904#", "1904#").reply)
    phone.do("*654", "2", "5")
    assert (phone.asked_for, phone.step) == ([PinChosen("1904"), PinChosen(None)], step)


def test_a_note_is_read_before_an_assigned_lesson_and_delivered_once_heard(phone):
    phone.ring("numbers", call_context=CallContext(notes=(NOTE,), recording=True))
    assert "recorded" in phone.heard and "Ms. Ruiz. Well done. Practice siete today." in phone.heard
    assert phone.step == (AwaitingKind.REPEAT, "cero") and not phone.school.changes
    assert "Ruiz" not in phone.answer().heard
    assert phone.changes(NoteHeard | ToldOfRecording) == [ToldOfRecording(), NoteHeard(7)]


@pytest.mark.parametrize("key", ["1", "5"])
def test_a_note_that_was_cut_off_is_said_again_and_not_delivered_until_then(phone, key):
    answer = TeacherNote(8, "Ms. Ruiz", "It is feminine.", "Why [la] mano?")
    phone.ring("numbers", call_context=CallContext(notes=(answer,))).cut_in(
        Pressed(key), phrases_heard=4
    )
    assert phone.heard.count("You asked: Why (la) mano?") == 1 and not phone.changes(NoteHeard)
    assert phone.answer().changes(NoteHeard) == [NoteHeard(8)]


def test_key_zero_transfers_with_a_summary_and_comes_back_to_a_message_and_the_step(new_phone):
    ana = new_phone(name="Ana").ring("numbers", can_transfer=True).until_recall()
    step = ana.do("I don't know").answer().step
    [transfer] = ana.press("0").changes(Transferred)
    assert ana.kind is None and "Goodbye" not in ana.heard
    assert "Ana" in transfer.summary and "Missed in this call: cero" in transfer.summary
    ana.ring(can_transfer=True, has_pin=True, rejoined=Rejoined.TRANSFER_FAILED)
    assert "couldn't answer" in ana.heard and "Welcome" not in ana.heard
    assert ana.say("Please ring me about the test on Friday.").step == step
    assert "your message" in ana.press("0").heard and kinds(ana) == [LeftForTeacher]


def test_a_reconnected_call_goes_on_at_the_same_step(ana):
    step = ana.ring(**USUAL).do("hi", "yes").answer().step
    assert ana.ring(**USUAL, rejoined=Rejoined.RECONNECTED).step == step and "cut off" in ana.heard


def test_a_spoken_code_stays_out_of_the_transcript_at_any_pace(phone):
    phone.results = lambda effect: "40718265"
    step = phone.ring("numbers", call_context=CallContext(offers=frozenset({"sign_in_code"}))).step
    for act in ("give me a code", "slower", "no"):
        assert "4 0 7 1 8 2 6 5" in phone.do(act).heard
        assert "7" not in transcribed(phone.reply.phrases)
    assert phone.say("yes").step == step


@pytest.mark.parametrize(
    ("name", "greeted"),
    [("Ana Ruiz", "Ana"), ("Dr. Lee", "Dr. Lee"), ("Doña Eva", "Doña Eva"), ("J Ruiz", "J Ruiz")],
)
def test_a_learner_is_greeted_by_their_given_name(new_phone, name, greeted):
    caller = new_phone(name=name).ring("numbers").answer(2).say("goodbye")
    caller.school.wait(days=2)
    assert f"Welcome back, {greeted}!" in caller.ring().heard
