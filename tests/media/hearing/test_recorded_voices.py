"""People's voices, where a folder of them is at hand. benchmarks.grading measures the rates."""

import numpy as np
import pytest

from benchmarks.common.recordings import recordings_in
from media.audio import read_audio, silence
from media.hearing.recogniser import Expectation, Match


@pytest.fixture(scope="module")
def spoken(recordings):
    paths = {each.text.lower(): each.path for each in reversed(recordings_in(recordings))}
    return lambda text: read_audio(paths[text])


@pytest.mark.parametrize(
    ("said", "answer", "language"),
    [
        ("gracias", "gracias", "es"),
        ("hola", "ola", "es"),
        ("si", "sí", "es"),
        ("por favor intente de nuevo", "Por favor, intente de nuevo.", "es"),
        ("cachorro", "cachorro", "pt"),
        ("до свидания", "до свидания", "ru"),
    ],
)
def test_the_answer_passes_however_it_is_spelt(listener, spoken, said, answer, language):
    hearing = listener.listen(spoken(said), Expectation(language, "en", (answer,)))
    assert (hearing.match, hearing.text) == (Match.RIGHT, answer)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("hermano", "hermana"),
        ("pero", "perro"),
        ("ya esta en la conferencia", "ya está en el conferencia"),
    ],
)
def test_a_slip_is_not_a_pass_and_not_simply_wrong(listener, spoken, said, answer):
    hearing = listener.listen(spoken(said), Expectation("es", "en", (answer,)))
    assert hearing.match in (Match.NEAR, Match.UNHEARD)


def test_the_spanish_word_does_not_pass_for_its_translation(listener, spoken):
    hearing = listener.listen(spoken("gracias"), Expectation("en", "es", ("thanks",), ("gracias",)))
    assert (hearing.match, hearing.language) == (Match.WRONG, "es")


def test_an_american_accent_passes(listener, recordings):
    [cero] = [
        clip
        for clip in recordings_in(recordings)
        if (clip.text, clip.speaker) == ("cero", "allison-smith")
    ]
    hearing = listener.listen(cero.speech(), Expectation("es", "en", ("cero",), ("zero",)))
    assert hearing.match is Match.RIGHT


@pytest.mark.parametrize("word", ["novecientos", "diciembre"])
def test_a_word_that_whisper_splits_in_two_is_still_the_whole_answer(listener, spoken, word):
    assert listener.listen(spoken(word), Expectation("es", "en", (word,))).match is Match.RIGHT


@pytest.mark.parametrize("word", ["estantería", "certificado"])
def test_half_a_word_is_not_finished_for_the_learner(listener, spoken, word):
    samples = spoken(word)
    half = samples[: np.searchsorted(np.cumsum(np.abs(samples)), np.abs(samples).sum() / 2)]
    hearing = listener.listen(half, Expectation("es", "en", (word,)))
    assert hearing.match is not Match.RIGHT
    assert not hearing.whole


@pytest.mark.parametrize(("answer", "passes"), [("hola gracias", True), ("gracias", False)])
def test_a_pause_neither_breaks_an_answer_nor_hides_a_word(listener, spoken, answer, passes):
    samples = np.concatenate([spoken("hola"), silence(900), spoken("gracias")])
    hearing = listener.listen(samples, Expectation("es", "en", (answer,)))
    assert (hearing.match is Match.RIGHT) == passes
