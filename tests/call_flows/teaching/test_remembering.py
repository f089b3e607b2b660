"""What the tutor keeps of a learner with no language model, and who may hear it."""

import json

import pytest

from call_flows.contract.changes import Rated
from call_flows.contract.events import VoiceMatch
from call_flows.modes.conversation import about_me


def kept(caller):
    return [fact["words"] for fact in caller.school.progress["profile"]["facts"]]


def track(caller):
    return dict(caller.school.progress["habits"]["goals"]).get(caller.school.course_id)


@pytest.fixture
def placed(caller, monkeypatch):
    """Is some way into the course, and can be asked only a few of its questions."""
    few = ("name", "home", "near-park")
    askable = about_me._askable
    monkeypatch.setattr(about_me, "_askable", lambda t: [a for a in askable(t) if a.fact in few])
    caller.ring().say("goodbye")
    caller.school.progress["places"] = {"es": {"lesson_id": "likes", "placed_at": "likes"}}
    return caller.ring()


def asked(caller, question):
    """Ask for questions about oneself until this one comes."""
    for _ in range(4):
        if question in caller.heard or question in caller.say("ask me about myself").heard:
            return caller
        caller.say("skip")
    raise AssertionError(f"never asked {question}")


def test_what_is_told_in_a_lesson_is_never_graded_and_comes_back_on_the_next_call(asked_zero):
    caller, step = asked_zero, asked_zero.step
    assert "Nice to meet you, Ana" in caller.say("Me llamo Ana").heard
    assert "health care" in caller.say("I'm learning for my job as a nurse").heard
    assert (caller.reply.verdict, caller.step, caller.changes(Rated)) == (None, step, [])
    assert track(caller) == "health-care"
    caller.say("goodbye").ring(days_later=1)
    assert "Ana" in caller.heard and "You're learning for your job as a nurse." in caller.heard
    assert all(s.personal for p in caller.reply.phrases for s in p.spans if "nurse" in s.text)
    assert "nurse" not in caller.say("goodbye").ring(days_later=1).heard


def test_a_learner_of_english_is_remembered_too(new_caller):
    caller = new_caller(course_id="en").ring()
    caller.say("Hola, me llamo Luis y soy cocinero.").say(
        "Aprendo inglés para hablar con mis hijos"
    )
    assert track(caller) == "school"
    heard = caller.say("adiós").ring(days_later=1).say("¿Qué recuerdas de mí?").heard
    assert "Te llamas Luis. Aprendes para hablar con tus hijos. Eres cocinero." in heard
    assert "olvidé" in caller.say("olvida lo que sabes de mí").say("sí").heard and not kept(caller)


def test_a_short_reply_is_kept_and_is_followed_up_instead_of_asked_again(placed):
    caller = asked(placed, "¿Dónde vives?").say("En Chicago.")
    assert kept(caller) == ["Chicago"]
    assert (
        caller.say("goodbye")
        .ring(days_later=1)
        .heard.endswith("Vives en Chicago. ¿Vives cerca de un parque?")
    )
    with pytest.raises(AssertionError, match="never asked"):
        asked(caller, "¿Dónde vives?")
    assert kept(caller) == ["Chicago"]  # and "skip" was taken for no name


def test_a_suggested_reply_a_part_in_a_scene_and_a_wrong_answer_tell_nothing(placed):
    caller = asked(placed, "¿Dónde vives?").press("33").say("Vivo en Lima.")
    caller.answer_until(lambda caller: caller.kind == "recall" and caller.expected.count(" ") > 1)
    assert caller.say("Tengo dos hermanos.").reply.verdict == "wrong"
    caller.say("I live in Boston", voice=VoiceMatch(is_learner=False))
    caller.say("let's role-play the café").say("Me llamo Carlos.")
    assert kept(caller) == []


def test_a_newer_fact_replaces_an_older_and_one_can_be_forgotten_alone(asked_zero):
    caller = asked_zero.say("I live in Boston and I have a sister").say("I like soccer")
    caller.say("I just moved to San Antonio").say("I have two sisters")
    assert kept(caller) == ["soccer", "San Antonio", "two sisters"]
    assert "You live in San Antonio. Shall I forget" in caller.say("forget where I live").heard
    assert kept(caller.say("no")) == ["soccer", "San Antonio", "two sisters"]
    assert kept(caller.say("forget that I like soccer").say("yes")) == [
        "San Antonio",
        "two sisters",
    ]
    assert "nothing to forget" in caller.say("forget my job").heard
    caller.say("I'm learning for my job as a nurse").say("forget my job").say("yes")
    assert kept(caller) == ["San Antonio", "two sisters"]


def test_forgetting_everything_leaves_no_word_of_it_and_keeps_the_lessons(asked_zero):
    caller = asked_zero.say("My name is Ana and I'm a nurse").say("forget what you know about me")
    caller.say("yes").say("goodbye").ring(days_later=1)
    assert "nurse" not in json.dumps(caller.school.progress) and "Ana" not in caller.heard
    assert not track(caller) and caller.card("cero")
    assert "nothing about you" in caller.say("what do you remember about me?").heard


def test_a_forged_caller_id_hears_changes_and_forgets_nothing(phone):
    phone.ring().do("My name is Ana", "I live in Boston", "I'm learning for my trip", "goodbye")
    heard = phone.ring(days_later=1, verified=False, can_text_code=True).heard
    for words in ("what do you remember about me?", "no", "forget where I live", "no"):
        heard += phone.do(words).heard
    assert not any(word in heard for word in ("Ana", "Boston", "trip")) and "code" in heard
    taken, refused = phone.do("I have a dog").heard, phone.do("I live in Denver").heard
    assert taken.split(".")[0] == refused.split(".")[0]
    assert kept(phone) == ["Ana", "Boston", "for my trip"]


def test_a_forged_caller_id_plants_nothing(phone):
    phone.ring().do("goodbye")
    phone.ring(days_later=1, verified=False).do("My name is Rex", "I have a dog", "goodbye")
    assert kept(phone) == [] and "Rex" not in phone.ring(days_later=1).heard


def test_what_was_told_is_stored_once_the_caller_gives_a_texted_code(phone):
    phone.results = lambda _: True  # the text is sent, and the code is right
    phone.ring(verified=False, can_text_code=True).do("I live in Denver")
    phone.do("what do you remember about me?", "yes")
    assert kept(phone) == []
    assert "Denver" in phone.do("123456#").heard and kept(phone) == ["Denver"]


def test_nothing_of_a_guests_is_kept(new_caller):
    guest = new_caller(learner_id=None).ring().say("My name is Ana and I live in Boston")
    assert kept(guest) == [] and "remember" not in guest.heard
    assert "guest" in guest.say("what do you remember about me?").heard


@pytest.mark.parametrize("housemate", ["Ana Ruiz", "Eva"])
def test_a_name_never_replaces_the_enrolled_one_and_a_housemates_hands_over(new_caller, housemate):
    caller = new_caller(name="Sam", housemates=((2, housemate),)).ring().say("My name is Ana")
    assert kept(caller) == []
    assert ("switch learner" in caller.reply.move) == (housemate == "Ana Ruiz")


def test_a_fault_in_a_free_reply_is_practised_once_on_a_later_call(placed):
    caller = asked(placed, "¿Dónde vives?").say("Yo vive en Chicago.")
    assert "tricky" not in caller.say("goodbye").heard
    caller.ring(days_later=1).answer_until(lambda caller: "tricky when we talked" in caller.heard)
    assert caller.kind == "recall" and caller.school.progress["profile"]["to_practise"] == []
