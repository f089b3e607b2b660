import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from media.hearing.slips import fault_in, slips
from media.hearing.sounds import sound


@pytest.mark.parametrize(
    ("one", "other", "language"),
    [
        ("hola", "ola", "es"),
        ("vaca", "baca", "es"),
        ("sí", "Si.", "es"),
        ("cien", "sien", "es"),
        ("adiós", "a dios", "es"),
        ("año", unicodedata.normalize("NFD", "año"), "es"),
        ("two", "too", "en"),
        ("right", "write", "en"),
        ("I don’t know", "I don't know", "en"),
        ("ещё", "еще", "ru"),
        ("Café", "cafe", "fr"),
    ],
)
def test_spellings_of_one_sound_are_one_answer(one, other, language):
    assert sound(one, language) == sound(other, language)


@pytest.mark.parametrize(
    ("one", "other", "language"),
    [
        ("pero", "perro", "es"),
        ("ano", "año", "es"),
        ("hermano", "hermana", "es"),
        ("dos", "doce", "es"),
        ("avó", "avô", "pt"),
        ("брат", "брать", "ru"),
    ],
)
def test_contrasts_that_matter_are_kept(one, other, language):
    assert sound(one, language) != sound(other, language)


def test_slips_cover_articles_and_endings():
    assert {"el cuenta", "la cuento", "la cuentas"} <= set(slips("la cuenta", "es"))


@pytest.mark.parametrize(
    ("answer", "faulty", "language", "said", "expected"),
    [
        ("Ana come pan", "ana comen pan", "es", "comen", "come"),
        ("El baño no es grande", "el baño es grande", "es", "", "no"),
        ("El baño es grande", "el baño no es grande", "es", "no", ""),
        ("Me llamo Ana", "te llamo ana", "es", "te", "me"),
        ("She works here", "she work here", "en", "work", "works"),
        ("I have a dog", "i have dog", "en", "", "a"),
    ],
)
def test_a_sentences_likely_faults_are_derived_and_named(answer, faulty, language, said, expected):
    assert faulty in slips(answer, language)
    fault = fault_in(faulty, ["hola", answer], language)
    assert (fault.said, fault.expected, fault.answer) == (said, expected, answer)


def test_no_word_is_named_where_several_differ():
    assert fault_in("la gata negra", ["el gato negro"], "es") is None


@given(st.text(max_size=30), st.sampled_from(["es", "en", "pt", "ru", "xx"]))
def test_any_text_has_a_sound_that_punctuation_does_not_change(text, language):
    assert sound(f"¡ {text} !", language) == sound(text, language)
    assert text not in slips(text, language)
