"""Choosing voices from what can be had, and what they sound like."""

import os
from pathlib import Path

import numpy as np
import pytest

from media.audio import RATE, silence
from media.hearing.listener import Expectation, Match
from media.hearing.local import LocalListener
from media.models import ModelStore, ModelUnavailableError
from media.speech.synthesis import synthesise
from media.speech.voices import STAND_IN, cast_voices


class Hub:
    def __init__(self, *lacking):
        self.lacking = lacking
        self.fetched = []

    def fetch(self, repo, file, optional=False):
        if any(part in file for part in self.lacking):
            raise ModelUnavailableError(f"put it at $DIGAME_MODELS/{repo}/{file}")
        self.fetched.append(file)
        return Path(file)


def names(voices):
    return {language: voice.name for language, voice in voices.items()}


def test_with_everything_at_hand_one_voice_speaks_english_and_spanish():
    cast = cast_voices(Hub(), ["en", "es", "ru"])
    assert names(cast.preferred) == {"en": "ef_dora", "es": "ef_dora", "ru": "ru_RU-denis-medium"}
    assert [voice.dialect for voice in cast.preferred.values()] == ["en-us", "es-419", "ru"]
    assert cast.quick["es"].model == Path("es/es_MX/claude/high/es_MX-claude-high.onnx")
    assert cast.missing == []
    assert {voice.within_reach("ˈaɣwa") for voice in cast.quick.values()} == {"ˈaɣwa"}


def test_without_its_voice_file_kokoro_is_not_downloaded_and_the_notice_gives_the_fix():
    hub = Hub("voices/")
    cast = cast_voices(hub, ["en", "es"])
    assert cast.preferred == cast.quick
    assert "onnx/model.onnx" not in hub.fetched
    [notice] = cast.missing
    assert "$DIGAME_MODELS/onnx-community/Kokoro-82M-v1.0-ONNX/voices/ef_dora.bin" in notice


@pytest.mark.parametrize("language", ["es", "nl"])
def test_a_language_without_a_voice_borrows_an_english_one_and_says_so(language):
    cast = cast_voices(Hub("voices/", "es_MX"), [language])
    assert cast.preferred[language].name == STAND_IN
    assert cast.preferred[language].dialect.startswith(language)
    assert "English accent" in cast.missing[-1]
    assert cast.preferred[language].within_reach("ˈaɣwa sˈeɪs.") == "ˈɑːɡwɑː sˈeɪs."


def test_with_no_voice_at_all_start_up_fails_with_the_fix():
    with pytest.raises(ModelUnavailableError, match="DIGAME_MODELS"):
        cast_voices(Hub("voices/", ".onnx"), ["en"])


def test_kokoro_says_lone_words_without_adding_to_them(cache_folder):
    models = ModelStore(Path(folder) if (folder := os.environ.get("DIGAME_MODELS")) else None)
    try:
        words = {w: synthesise(models, w, "es", "ef_dora") for w in ("dos", "tres", "hola", "ocho")}
    except ModelUnavailableError as error:
        pytest.skip(str(error))
    listener = LocalListener(models, cache_folder)
    for word, speech in words.items():
        heard = listener.listen(
            np.concatenate([silence(300), speech, silence(300)]), Expectation("es", "en", (word,))
        )
        assert heard.match is Match.RIGHT, (word, heard)
        assert len(speech) < len(silence(700))


def test_piper_says_a_text_the_same_whatever_it_said_before():
    first = synthesise(ModelStore(), "la manzana", "es", STAND_IN)
    long = synthesise(ModelStore(), "una manzana " * 5, "es", STAND_IN, slow=True)
    assert len(long) > 3 * RATE  # more than one supply of noise
    assert np.array_equal(synthesise(ModelStore(), "la manzana", "es", STAND_IN), first)
