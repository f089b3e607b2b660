"""People's voices, where a folder of them is at hand. benchmarks.grading measures the rates."""

import csv

import pytest

from benchmarks.recordings import recordings_in
from media.audio import read_audio
from media.hearing.listener import Expectation, Match


@pytest.fixture(scope="module")
def spoken(recordings):
    with (recordings / "manifest.csv").open(encoding="utf-8") as manifest:
        files = {row["text"].lower(): row["file"] for row in reversed([*csv.DictReader(manifest)])}
    return lambda text: read_audio(recordings / files[text])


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


def test_an_english_accent_is_doubted_and_not_blamed(listener, recordings):
    [cero] = [
        clip
        for clip in recordings_in(recordings)
        if (clip.text, clip.speaker) == ("cero", "allison-smith")
    ]
    hearing = listener.listen(cero.speech(), Expectation("es", "en", ("cero",), ("zero",)))
    assert hearing.match in (Match.RIGHT, Match.UNHEARD)
