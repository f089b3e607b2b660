"""The cache, the finishing of sound and the reading of text, on input that no voice would make."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from media.audio import RATE, level_db, resample, silence
from media.speech.cache import SpeechCache
from media.speech.finish import finish, narrow
from media.speech.phonemes import phonemise
from media.speech.span import SpeechSpan
from media.speech.text import speakable
from media.speech.voices import LocalVoice

VOICE = LocalVoice("one", "es-419", Path(), Path())
SPAN = SpeechSpan("pan", "es")


def tone(ms, amplitude):
    return (amplitude * np.cos(2 * np.pi * 440 * np.arange(ms * 8) / RATE)).astype(np.float32)


def test_the_cache_outlasts_the_process_and_tells_text_language_voice_and_pace_apart(tmp_path):
    SpeechCache(tmp_path).put(VOICE, SPAN, b"sound")
    cache = SpeechCache(tmp_path)
    assert cache.get(VOICE, SPAN) == b"sound"
    assert cache.get(LocalVoice("two", "es-419", Path(), Path()), SPAN) is None
    for other in (
        SpeechSpan("pan?", "es"),
        SpeechSpan("pan", "en"),
        SpeechSpan("pan", "es", slow=True),
    ):
        assert cache.get(VOICE, other) is None


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: bytes(len(b))])
def test_a_damaged_file_is_a_miss_and_is_replaced(tmp_path, damage):
    cache = SpeechCache(tmp_path, memory_bytes=0)
    cache.put(VOICE, SPAN, b"sound")
    [file] = (path for path in tmp_path.rglob("*") if path.is_file())
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get(VOICE, SPAN) is None
    cache.put(VOICE, SPAN, b"again")
    assert cache.get(VOICE, SPAN) == b"again"


def test_memory_keeps_only_the_most_recently_used(tmp_path):
    (tmp_path / "speech").touch()  # so that nothing reaches the disk
    cache = SpeechCache(tmp_path, memory_bytes=20)
    spans = [SpeechSpan(text, "es") for text in "abc"]
    for span in spans:
        cache.put(VOICE, span, bytes(10))
        cache.get(VOICE, spans[0])
    assert [cache.get(VOICE, span) is not None for span in spans] == [True, False, True]


@given(st.floats(0.01, 3), st.integers(0, 900), st.integers(0, 900))
def test_any_level_and_padding_finish_alike(amplitude, before_ms, after_ms):
    speech = finish(np.concatenate([silence(before_ms), tone(400, amplitude), silence(after_ms)]))
    assert 400 <= len(speech) / 8 <= 410
    assert level_db(speech) == pytest.approx(-20, abs=0.5)
    assert speech[0] == speech[-1] == 0


def test_a_soft_consonant_is_kept_and_a_distant_breath_is_not():
    soft = tone(100, 0.01)
    speech = finish(np.concatenate([soft, silence(300), soft, tone(300, 0.14), soft]))
    assert len(speech) / 8 == 500


@pytest.mark.parametrize("rate", [22050, 24000])
def test_an_s_above_the_telephones_band_is_still_heard_and_the_vowel_is_untouched(rate):
    noise = np.random.default_rng(0).normal(0, 0.2, rate // 10).astype(np.float32)
    hiss = noise - resample(resample(noise, rate, 9000), 9000, rate)
    vowel = tone(300, 0.2)

    sound = narrow(np.concatenate([hiss, resample(vowel, RATE, rate)]), rate)

    assert -26 < level_db(sound[100:700]) - level_db(vowel) < -18
    assert np.allclose(sound[1000:3000], vowel[200:2200], atol=0.005)
    assert len(finish(sound)) / 8 >= 395


def test_a_peak_is_rounded_off_short_of_clipping():
    raw = tone(2000, 0.1)
    raw[4000] = 2
    assert 0.6 < np.abs(finish(raw)).max() <= 0.9


@pytest.mark.parametrize("raw", [silence(0), silence(500), tone(500, 1e-4), tone(500, np.nan)])
def test_silence_and_faults_are_not_amplified_into_speech(raw):
    assert len(finish(raw)) == 0


def test_each_language_has_its_own_sounds_and_spanish_is_latin_american():
    assert phonemise("once", "es-419") == ["ˈonse."]
    assert phonemise("once", "en-us") == ["wˈʌns."]


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("¿Cómo estás?", "Cómo estás?"),
        (". Now **say** it… 🐈", "Now say it"),
        ("el gato (the cat)", "el gato, the cat,"),
        ("It’s 9:30.", "It's 9:30"),
        ("nin\u0303o", "niño"),
    ],
)
def test_only_words_and_their_punctuation_reach_the_voice(text, spoken):
    assert speakable(text) == spoken


@given(st.text(max_size=300), st.sampled_from(["en-us", "es-419", "pt-br", "ru"]))
def test_any_text_becomes_pieces_that_a_model_can_take(text, dialect):
    for piece in phonemise(speakable(text), dialect, longest=75):
        assert 1 < len(piece) <= 76
        assert piece[-1] in ",;:.?!"
