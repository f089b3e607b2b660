"""What a transcript is worth as an answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.engines.stt.transcript import Transcript, hearing_of
from media.hearing.recogniser import Expectation

OTHERS = (("seis", "es"), ("pero", "es"), ("say that again", "en"))


@pytest.mark.parametrize(
    ("answer", "meaning", "transcript", "match"),
    [
        ("hola", "hello", Transcript("Ola."), "right"),
        ("vaca", "cow", Transcript("¿Baca?"), "right"),
        ("sí", "yes", Transcript("Si."), "right"),
        ("gracias", "thank you", Transcript("Gracias."), "right"),
        ("perro", "dog", Transcript("Pero.", "es"), "unheard"),
        ("año", "year", Transcript("Ano.", "es"), "unheard"),
        ("veintiuno", "twenty-one", Transcript("21."), "unheard"),
        ("veintiuno", "twenty-one", Transcript("21.", "en"), "unheard"),
        ("veintiuno", "twenty-one", Transcript("Twenty-one."), "wrong"),
        ("siete", "seven", Transcript("7.", "es"), "right"),
        ("siete", "seven", Transcript("7.5", "es"), "unheard"),
        ("siete", "seven", Transcript("7.", "en"), "wrong"),
        ("siete", "seven", Transcript("Seis.", "es"), "wrong"),
        ("siete", "seven", Transcript("Mariposa.", "es"), "wrong"),
        ("siete", "seven", Transcript("Mariposa.", "es", confidence=0.3), "unheard"),
        ("siete", "seven", Transcript("See at day.", "en"), "unheard"),
        ("siete", "seven", Transcript(""), "unheard"),
        ("once", "eleven", Transcript("Once.", "en"), "unheard"),
        ("el perro", "the dog", Transcript("The dog.", "en"), "wrong"),
        ("el problema", "the problem", Transcript("La problema.", "es"), "near"),
    ],
)
def test_a_transcript_passes_only_the_answer_and_blames_only_when_clear(
    answer, meaning, transcript, match
):
    expectation = Expectation("es", "en", (answer,), (meaning,), OTHERS)
    assert hearing_of(transcript, expectation).match == match


def test_a_request_in_english_is_still_heard():
    hearing = hearing_of(
        Transcript("Say that again."), Expectation("es", "en", ("dos",), (), OTHERS)
    )
    assert (hearing.language, hearing.listed) == ("en", True)


@pytest.mark.parametrize(
    ("text", "made_up"),
    [
        ("¡Suscríbete al canal!", True),
        ("Subtítulos realizados por la comunidad de Amara.org", True),
        ("Thanks for watching!", True),
        ("[Música]", True),
        ("Gracias.", False),
        ("Gracias por venir.", False),
        ("Me gusta ver el canal de fútbol.", False),
    ],
)
def test_subtitles_of_videos_are_not_the_learners_words(text, made_up):
    assert Transcript(text).is_made_up == made_up


@given(st.text("0123456789.,: ", max_size=12), st.sampled_from([None, "en"]))
def test_no_digits_pass_unless_they_were_spoken_in_spanish(digits, language):
    expectation = Expectation("es", "en", ("cero", "uno", "diez"), ("zero",))
    assert hearing_of(Transcript(digits, language), expectation).match != "right"
