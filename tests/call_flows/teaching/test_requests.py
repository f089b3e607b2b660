"""What learners ask of the lesson is really done. These run without the sentence model."""

from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from call_flows.contract.changes import LeftForTeacher, Rated
from call_flows.contract.events import Gist, Guesses
from call_flows.contract.replies import AwaitingKind
from curriculum.spelling import syllables
from curriculum.verdict import Verdict

IN_BOTH = {
    "spell": ("spell it", "¿Cómo se escribe?"),
    "parts": ("say it in parts", "por partes"),
    "example": ("give me an example", "deme un ejemplo"),
    "back": ("go back", "atrás"),
    "left": ("how much is left?", "¿cuánto falta?"),
    "so far": ("what have we done?", "¿qué hemos hecho?"),
    "listen": ("just listen", "solo escuchar"),
    "time": ("I need more time to answer", "necesito más tiempo para contestar"),
    "praise": ("less praise", "menos elogios"),
    "language": ("less English", "menos español"),
    "limit": ("I have two minutes", "tengo dos minutos"),
    "again": ("let's do that scene again", "repite la escena"),
    "tired": ("I'm so tired", "estoy muy cansada"),
}
MODES = {
    "lesson": ("lesson", "lección"),
    "quiz": ("quiz me", "examen"),
    "scene": ("let's order at a restaurant", "una escena en un restaurante"),
    "check": ("test my level", "prueba de nivel"),
    "menu": ("menu", "menú"),
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("course_id", "side"), [("es", 0), ("en", 1)])
def test_every_request_is_served_in_every_mode_and_never_graded(new_caller, course_id, side, mode):
    caller = new_caller(course_id=course_id).ring().answer(12).say(MODES[mode][side])
    before = caller.school.tutor.snapshot()
    for said in IN_BOTH.values():
        caller.school.tutor.restore(before)
        reply = caller.say(said[side]).reply
        assert reply.phrases and reply.awaiting, said
        assert not (reply.verdict or reply.failure or reply.move.startswith("confirm")), said


def test_a_word_is_spelt_and_then_earns_nothing(asked_zero):
    assert "cero is spelled: C, E, R, O." in asked_zero.say("spell it").heard
    assert asked_zero.expected == "cero"
    assert not asked_zero.answer().ratings("cero")


@pytest.mark.parametrize(
    ("course_id", "said", "letters"),
    [
        ("es", "how do you spell adios?", "A, D, I, O with an accent, S."),
        ("es", "how do you spell hammer?", "M, A, R, T, I, L, L, O. "),
        ("es", "spell tomorrow", "M, A, N with a tilde, A, N, A."),
        ("es", "can you spell that word for me?", "H, O, L, A."),
        ("en", "¿cómo se escribe thank you?", "T, H, A, N, K, otra palabra, i griega, O, U."),
    ],
)
def test_the_word_that_is_named_is_spelt(new_caller, course_id, said, letters):
    assert letters in new_caller(course_id=course_id).ring().say(said).heard


def test_it_is_the_word_that_was_just_asked_about(caller):
    caller.ring().say("how do you spell tomorrow")
    assert "ma. ña. na." in caller.say("say it in parts").heard
    assert caller.expected == "hola"


def test_a_check_gives_no_help_with_a_word(caller):
    assert "No hints" in caller.ring().say("test my level").answer().say("spell it").heard


@pytest.mark.parametrize(
    "parts",
    ["des-can-sar", "dí-a", "per-ro", "quiero", "o-cho", "cons-truir", "ha-blar"],
)
def test_spanish_is_cut_into_syllables_that_keep_their_sound(parts):
    assert syllables(parts.replace("-", ""), "es") == parts.split("-")


@settings(derandomize=True, max_examples=100, database=None)
@given(word=st.text("aeiouáíüyrlchbtñQ'", min_size=1, max_size=12))
def test_syllables_keep_every_letter(word):
    parts = syllables(normalize("NFC", word), "es")
    assert "".join(parts) == word and all(parts)


def test_a_long_sentence_is_built_up_on_request_and_earns_nothing(caller):
    caller.ring("greetings").answer_until(
        lambda c: c.kind is AwaitingKind.RECALL and len(c.expected.split()) > 4
    )
    whole, rated = caller.expected, len(caller.changes(Rated))
    part = caller.say("say it in parts").expected
    assert part != whole and whole.endswith(part)
    caller.answer_until(lambda c: c.expected == whole).answer()
    assert len(caller.changes(Rated)) == rated


def test_each_example_is_another_until_there_are_none(caller, word_caller):
    caller.ring().answer()
    heard = [caller.say("use it in a sentence").heard for _ in range(2)]
    assert all("For example" in each for each in heard)
    assert heard[0].split("That means")[0] != heard[1].split("That means")[0]
    assert "don't have another" in word_caller.ring().say("example").say("example").heard


def test_going_back_practises_earlier_words_and_returns(caller):
    caller.ring("numbers")
    assert "nothing before" in caller.say("go back").heard
    caller.answer(2)
    assert [caller.say("go back").expected for _ in range(2)] == ["uno", "cero"]
    assert '"Two" is dos' in caller.answer().heard and not caller.changes(Rated)


def test_going_back_in_a_quiz_changes_no_score(knows_numbers):
    first = knows_numbers.say("quiz me on numbers").expected
    second = knows_numbers.answer().expected
    assert "3 more questions" in knows_numbers.say("how much is left?").heard
    assert knows_numbers.say("go back").expected == first
    assert knows_numbers.answer().expected == second
    assert "5 out of 5" in knows_numbers.answer(4).heard


def test_a_scene_goes_back_a_line_and_is_played_again_on_a_later_day(caller):
    assert "haven't played" in caller.ring().say("do that scene again").heard
    first = caller.say("let's order at a restaurant").expected
    assert "more lines" in caller.say("how much is left").heard
    assert caller.answer().expected != first
    assert caller.say("go back").expected == first
    caller.say("goodbye").ring(days_later=1)
    assert caller.say("let's do that scene again").expected == first


def test_what_is_left_and_what_was_done_are_counted(asked_zero, courses):
    left = len(courses["es"].lesson("numbers").items) - 3
    assert f": {left}." in asked_zero.say("how much is left?").heard
    heard = asked_zero.say("what have we done?").heard
    assert "uno, one. dos, two." in heard and "cero" not in heard


def test_listening_asks_nothing_and_teaches_nothing_until_the_learner_is_ready(caller):
    cards = dict(caller.ring().say("just listen").school.cards)
    heard = {caller.wait().heard for _ in range(4)} | {caller.say("mumble mumble").heard}
    assert len(heard) == 5 and all(each.count('" is ') == 3 for each in heard)
    assert "listen some more" in caller.wait().heard
    assert caller.press("5").say("I'm ready").expected == "hola"
    assert caller.school.cards == cards


def test_a_listener_who_has_gone_is_let_go(caller):
    caller.ring().say("just listen")
    assert any(caller.wait().kind is None for _ in range(10))


def test_more_time_lasts_until_it_is_undone(asked_zero):
    usual_ms = asked_zero.reply.awaiting.think_ms
    assert asked_zero.gist("seis", Verdict.WRONG, listed=True) is Gist.MISTAKE
    asked_zero.say("I need more time to answer").ring(days_later=1)
    assert asked_zero.reply.awaiting.think_ms >= usual_ms + 5000
    assert asked_zero.gist("seis", Verdict.WRONG, listed=True) is Gist.UNFINISHED
    assert asked_zero.say("less time").reply.awaiting.think_ms == usual_ms


def test_less_praise_lasts_until_it_is_undone(caller, courses):
    praise = courses["es"].wording.lines["praise_repeat"]
    caller.ring("numbers").say("less praise").ring(days_later=1)
    assert not caller.answer().heard.startswith(praise)
    assert caller.say("more praise").answer().heard.startswith(praise)


@pytest.mark.parametrize(
    ("course_id", "less", "more", "instruction"),
    [
        ("es", "less English", "more English", "hora tú"),
        ("es", "more Spanish", "less Spanish", "hora tú"),
        ("en", "menos español", "menos inglés", "say:|Now you"),
    ],
)
def test_the_language_of_instructions_lasts_until_it_is_undone(
    new_caller, course_id, less, more, instruction
):
    def instructs(caller):
        return any(each in caller.heard for each in instruction.split("|"))

    caller = new_caller(course_id=course_id).ring()
    assert not instructs(caller)
    assert instructs(caller.say(less)) and instructs(caller.ring(days_later=1))
    assert not instructs(caller.say(more))


@pytest.mark.parametrize("lesson", [None, "numbers"])
def test_two_minutes_end_on_time_with_a_recap(caller, lesson):
    began = caller.ring(lesson).say("I have two minutes").school.now
    caller.answer_until(lambda caller: caller.kind is None)
    assert "That's our time" in caller.heard and "Today" in caller.heard
    assert 45 < (caller.school.now - began).total_seconds() < 140


def test_a_time_limit_can_be_lifted(caller):
    assert caller.ring().say("I have one minute").say("no time limit").answer(12).kind


def test_tiredness_gets_one_line_and_the_same_question(asked_zero):
    assert len(asked_zero.say("I'm so tired").reply.phrases) == 2
    assert asked_zero.expected == "cero"


def test_a_word_that_is_modelled_again_is_said_once(caller):
    assert caller.ring().say("gato").heard.count("hola") == 1


@pytest.mark.parametrize("stuck", ["I don't know", "hint"])
def test_nobody_is_held_at_a_word_that_they_cannot_repeat(caller, stuck):
    assert caller.ring().say(stuck).say(stuck).say(stuck).expected == "gracias"


def test_the_first_lessons_question_comes_with_its_meaning(caller):
    caller.ring().answer_until(lambda caller: caller.kind is AwaitingKind.OPEN)
    assert "right now? ¿Comer?" in caller.heard


@pytest.mark.parametrize(
    ("said", "heard"),
    [("give me two minutes", "hola"), ("I have to leave in five minutes", "in 5 minutes")],
)
def test_a_pause_is_told_from_a_time_limit(caller, said, heard):
    assert heard in caller.ring().say(said).heard
    assert ("wrap up" in caller.heard) == ("leave" in said)


def test_a_time_limit_does_not_cut_a_message_to_the_teacher_off(caller):
    caller.ring().say("I have one minute").school.wait(minutes=5)
    assert caller.press("0").kind
    assert "That's our time" in caller.say("I will miss Friday's class this week").heard
    assert caller.changes(LeftForTeacher)


def test_a_new_word_may_be_repeated_inside_a_sentence(caller):
    caller.ring().answer_until(lambda caller: caller.expected == "comer")
    assert "Sorry" not in caller.say("quiero comer").heard and caller.expected != "comer"


def test_a_guess_is_dropped_when_something_else_is_asked(caller):
    guesses = Guesses(intents=(("less_praise", 0.35), ("remark", 0.25)), notes=())
    assert "less praise?" in caller.ring().say("you are a bit much", guesses=guesses).heard
    assert "less praise?" in caller.say("repeat").heard
    assert caller.say("spell it").expected == "hola"


def test_an_example_holds_the_word_that_was_asked_for(caller):
    heard = caller.ring().say("how do you say hammer?").say("use it in a sentence").heard
    assert "martillo" in heard


def test_talk_while_listening_draws_an_offer_to_stop(caller):
    assert "some more?" in caller.ring().say("just listen").say("I would like a go myself").heard
    assert caller.say("no").expected == "hola"
