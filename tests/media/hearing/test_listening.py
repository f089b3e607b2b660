"""The real models on synthetic speech and on noise."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from harness.learner_voice import clip
from media.audio import RATE, silence
from media.hearing.decision import Weights
from media.hearing.decoding import Decoding, Hypothesis
from media.hearing.recogniser import Expectation, Hearing, Match

COMMANDS = (
    *((text, "en") for text in ("repeat", "I don't know", "goodbye", "slow down", "okay", "uh")),
    *((text, "es") for text in ("más despacio", "adiós", "un momento", "no sé", "ajá")),
)


def english(*answers, phrases=()):
    return Expectation("en", "es", answers, phrases=phrases)


def spanish(*answers, meanings=(), phrases=()):
    return Expectation("es", "en", answers, meanings, phrases)


def hiss(seconds, level):
    return np.random.default_rng(1).normal(0, level, int(seconds * RATE)).astype(np.float32)


def breath():
    air = np.convolve(hiss(1.2, 0.1), np.hanning(7), "same") * np.hanning(int(1.2 * RATE))
    return np.pad(air, 2400).astype(np.float32)


def test_a_right_answer_comes_back_exactly_as_it_was_given(listener, say):
    hearing = listener.listen(say("good morning"), english("hello", "Good morning!"))
    assert hearing == Hearing(Match.RIGHT, "Good morning!", "en", listed=True)


@pytest.mark.parametrize("gain", [0.05, 4])
def test_loudness_does_not_change_the_verdict(listener, say, gain):
    samples = np.clip(say("good morning") * gain, -1, 1)
    assert listener.listen(samples, english("good morning")).match is Match.RIGHT


def test_long_silence_around_the_answer_does_not_hide_it(listener, say):
    samples = np.concatenate([hiss(12, 0.001), say("good morning"), hiss(25, 0.001)])
    assert listener.listen(samples, english("good morning")).match is Match.RIGHT


@pytest.mark.parametrize(
    ("said", "meaning", "rival"),
    [("dos", "two", "doce"), ("cinco", "five", "quince"), ("seis", "six", "siete")],
)
def test_a_number_passes_for_itself_and_not_for_its_neighbour(listener, said, meaning, rival):
    samples = clip(said, "es")
    assert listener.listen(samples, spanish(said, meanings=(meaning,))).match is Match.RIGHT
    assert listener.listen(samples, spanish(rival)).match is not Match.RIGHT


@pytest.mark.parametrize(("said", "passes"), [("la ventana", True), ("el ventana", False)])
def test_an_english_accent_passes_and_its_wrong_article_does_not(listener, say, said, passes):
    hearing = listener.listen(say(said, "es"), spanish("la ventana", meanings=("the window",)))
    assert (hearing.match is Match.RIGHT) == passes


def test_an_answer_that_whisper_translates_is_not_blamed(listener):
    hearing = listener.listen(clip("tres", "es"), spanish("tres", meanings=("three",)))
    assert hearing.match in (Match.RIGHT, Match.UNHEARD)


def test_another_word_is_wrong_and_is_transcribed(listener, say):
    hearing = listener.listen(say("good morning"), english("breakfast"))
    assert (hearing.match, hearing.text.lower()) == (Match.WRONG, "good morning")
    assert not hearing.listed


def test_one_wrong_word_in_a_phrase_is_near(listener, say):
    hearing = listener.listen(say("this is my brother"), english("this is my father"))
    assert hearing.match is Match.NEAR


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("the menu", "the menu, please"),
        ("seven, no, eleven", "seven"),
        ("little by", "little by little"),
    ],
)
def test_only_the_whole_answer_passes(listener, say, said, answer):
    assert listener.listen(say(said), english(answer)).match is not Match.RIGHT


@pytest.mark.parametrize(
    ("said", "answer", "fault"),
    [
        ("she have a small dog", "She has a small dog.", ("have", "has")),
        ("he lives in the city", "She lives in the city.", ("he", "she")),
        ("the room is not very big", "The room is very big.", ("not", "")),
        ("we are hungry today", "We are not hungry today.", ("", "not")),
    ],
)
def test_a_sentence_with_one_fault_is_near_and_the_word_is_named(
    listener, say, said, answer, fault
):
    hearing = listener.listen(say(said), english(answer))
    assert hearing.match is Match.NEAR
    assert (hearing.fault.said, hearing.fault.expected) == fault


def test_the_wording_that_was_said_is_found_among_dozens_and_their_rivals(listener, say):
    wordings = [
        f"{want} {drink}{end}"
        for want in ("I want", "I would like", "I'll have", "Give me")
        for drink in ("a coffee", "some coffee", "a cup of coffee")
        for end in ("", ", please", " now")
    ]
    rivals = tuple(each.replace("coffee", "water") for each in wordings)
    expectation = replace(english(*wordings), rivals=rivals)
    right = listener.listen(say("I would like some coffee, please"), expectation)
    assert (right.match, right.text) == (Match.RIGHT, "I would like some coffee, please")
    near = listener.listen(say("I would like some water, please"), expectation)
    assert (near.match, near.text, near.listed) == (Match.NEAR, rivals[13], True)


@pytest.mark.parametrize("share", [0.7, 0.8])
def test_a_sentence_broken_off_late_is_neither_passed_nor_blamed(listener, say, share):
    samples = say("I would like a cup of coffee")
    energy = np.cumsum(np.abs(samples))
    part = np.pad(samples[: np.searchsorted(energy, share * energy[-1])], (0, 800))
    hearing = listener.listen(part, english("I would like a cup of coffee"))
    assert (hearing.match, hearing.whole) == (Match.UNHEARD, False)


@pytest.mark.parametrize(
    ("chance", "leeway", "passes"),
    [
        (0.3, {}, False),
        (0.3, {"repeating": True}, True),
        (0.3, {"earlier": (0.4,)}, True),
        (0.3, {"earlier": (0.0,)}, False),
        (0.06, {"earlier": (0.3, 0.3), "repeating": True}, False),
    ],
)
def test_a_doubtful_answer_passes_as_a_repetition_or_with_the_try_before(
    listener, say, monkeypatch, chance, leeway, passes
):
    monkeypatch.setattr(Weights, "chance_on_the_fast_path", lambda *_: chance)
    monkeypatch.setattr(Weights, "chance_said", lambda *_: chance)
    hearing = listener.listen(say("hello"), replace(english("hello"), **leeway))
    assert (hearing.match, hearing.chance) == (Match.RIGHT if passes else Match.UNHEARD, chance)


def test_a_transcript_that_the_sounds_do_not_bear_out_is_never_blamed(listener, say, monkeypatch):
    monkeypatch.setattr(Weights, "chance_on_the_fast_path", lambda *_: 0)
    monkeypatch.setattr(Weights, "chance_said", lambda *_: 0)
    monkeypatch.setattr(Decoding, "transcripts", lambda *_: {Hypothesis("Baby Mary", "en"): -1})
    hearing = listener.listen(say("veintinueve", "es"), spanish("veintinueve"))
    assert (hearing.match, hearing.text) == (Match.UNHEARD, "Baby Mary")


def test_an_answer_that_repeats_its_first_word_passes(listener, say):
    hearing = listener.listen(say("little by little"), english("little by little"))
    assert hearing.match is Match.RIGHT


@pytest.mark.parametrize("answer", ["gracias", "mariposa", "sí"])
@pytest.mark.parametrize(
    "sound",
    [silence(0), silence(5), silence(3000), hiss(3, 0.02), breath(), silence(900) + np.nan],
    ids=["nothing", "a click", "silence", "hiss", "breath", "not numbers"],
)
def test_noise_is_neither_a_pass_nor_a_transcript(listener, sound, answer):
    assert listener.listen(sound, spanish(answer, phrases=COMMANDS)) == Hearing(Match.UNHEARD)


@pytest.mark.parametrize(
    ("said", "answer"),
    [("twenty-one", "veintiuno"), ("the house", "la casa"), ("thank you", "gracias")],
)
@pytest.mark.parametrize("told_the_meaning", [True, False])
def test_english_is_not_translated_into_a_pass(listener, say, said, answer, told_the_meaning):
    hearing = listener.listen(say(said), spanish(answer, meanings=(said,) * told_the_meaning))
    # Unless it is known as the meaning, an English word like the answer may be an accent.
    allowed = [Match.WRONG] if told_the_meaning else [Match.WRONG, Match.UNHEARD]
    assert hearing.match in allowed and hearing.language == "en"
    assert not any(character.isdigit() for character in hearing.text)


def test_a_meaning_spelt_like_the_answer_does_not_veto_it(listener, say):
    expectation = Expectation("en", "es", ("the chocolate", "chocolate"), ("chocolate",))
    assert listener.listen(say("chocolate"), expectation).match is Match.RIGHT


def test_a_command_is_found_among_hundreds_of_phrases(listener, say):
    many = [(f"{a}{b}{c}o", "es") for a in "bcdfglmnprst" for b in "aeiou" for c in "lmnrst"]
    hearing = listener.listen(say("I don't know"), spanish("siete", phrases=(*many, *COMMANDS)))
    assert (hearing.text, hearing.language, hearing.listed) == ("I don't know", "en", True)


@pytest.mark.parametrize("said", ["good boy", "good morning", "I don't know how to say goodbye"])
def test_a_command_is_not_heard_in_other_words(listener, say, said):
    assert not listener.listen(say(said), spanish("siete", phrases=COMMANDS)).listed


def test_an_answer_outranks_the_same_command(listener):
    hearing = listener.listen(clip("adiós", "es"), spanish("Adiós.", phrases=COMMANDS))
    assert hearing == Hearing(Match.RIGHT, "Adiós.", "es", listed=True)


def test_a_question_is_transcribed_when_nothing_is_expected(listener):
    hearing = listener.listen(clip("how do you say train", "en"), spanish(phrases=COMMANDS))
    assert hearing.text.lower() == "how do you say train"
    assert (hearing.match, hearing.language) == (Match.UNHEARD, "en")


def test_long_talk_is_transcribed_to_its_end(listener, say):
    parts = ["good morning", "How do you say breakfast?", "I don't know", "thank you"]
    text = listener.listen(np.concatenate([say(each) for each in parts]), spanish("sí")).text
    assert "morning" in text
    assert "thank you" in text.lower()


@pytest.mark.parametrize("answer", ["", "?!", "<|endoftext|>", "🙂", "21", "palabra " * 400])
def test_an_unspeakable_answer_fails_without_an_error(listener, say, answer):
    assert listener.listen(say("good morning"), english(answer)).match is not Match.RIGHT


def test_an_unknown_language_is_refused_by_name(listener):
    with pytest.raises(ValueError, match="'xx'"):
        listener.listen(silence(100), Expectation("xx", "en"))


def test_threads_hear_what_one_caller_hears(listener, say):
    clips = [say("good morning"), say("thank you")] * 2

    def hear(samples):
        return listener.listen(samples, english("thank you"))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(hear, clips)) == [hear(each) for each in clips[:2]] * 2


def test_an_accented_free_reply_is_found_by_its_sounds_and_english_is_not(listener, say):
    replies = ("Quiero comer arroz.", "arroz", "pan", "agua")
    asked = Expectation("es", "en", replies[:1], replies=replies)
    accented = listener.listen(say("Arroz.", "es"), asked)
    assert (accented.text.lower(), accented.language) == ("arroz", "es")
    assert listener.listen(say("I want to eat rice."), asked).language == "en"
