"""Choosing voices from what can be had, and what they sound like."""

import os
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from media.audio import RATE, silence
from media.hearing.local import LocalRecogniser
from media.hearing.recogniser import Expectation, Match
from media.models import ModelStore, ModelUnavailableError
from media.speech import standby
from media.speech.synthesis import synthesise
from media.speech.voices import STAND_IN, cast_voices, find_voice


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


def test_with_everything_at_hand_each_language_has_its_quick_voice_and_no_other_is_fetched():
    cast = cast_voices(hub := Hub(), ["en", "es"])
    assert names(cast.voices) == {"en": "en_US-ljspeech-medium", "es": "es_MX-claude-high"}
    assert [voice.dialect for voice in cast.voices.values()] == ["en-us", "es-419"]
    assert cast.voices["es"].model == Path("es/es_MX/claude/high/es_MX-claude-high.onnx")
    assert cast.missing == [] and len(hub.fetched) == 4
    assert {voice.sayable("ˈaɣwa") for voice in cast.voices.values()} == {"ˈaɣwa"}


def test_kokoro_speaks_a_language_whose_quick_voice_is_missing_and_the_notice_gives_the_fix():
    cast = cast_voices(Hub("es_MX"), ["en", "es"])
    assert names(cast.voices) == {"en": "en_US-ljspeech-medium", "es": "ef_dora"}
    [notice] = cast.missing
    assert "$DIGAME_MODELS/rhasspy/piper-voices/es/es_MX/claude/high/" in notice


def test_without_its_voice_file_kokoro_is_not_downloaded():
    cast_voices(hub := Hub("voices/", "es_MX"), ["es"])
    assert "onnx/model.onnx" not in hub.fetched


@pytest.mark.parametrize("language", ["es", "nl"])
def test_a_language_without_a_voice_borrows_an_english_one_and_says_so(language):
    cast = cast_voices(Hub("voices/", "es_MX"), [language])
    assert cast.voices[language].name == STAND_IN
    assert cast.voices[language].dialect.startswith(language)
    assert "English accent" in cast.missing[-1]
    assert cast.voices[language].sayable("ˈaɣwa sˈeɪs.") == "ˈɑːɡwɑː sˈeɪs."


def test_with_no_voice_at_all_start_up_fails_with_the_fix():
    with pytest.raises(ModelUnavailableError, match="DIGAME_MODELS"):
        cast_voices(Hub("voices/", ".onnx"), ["en"])


def test_kokoro_says_lone_words_without_adding_to_them(cache_folder):
    models = ModelStore(Path(folder) if (folder := os.environ.get("DIGAME_MODELS")) else None)
    try:
        words = {w: synthesise(models, w, "es", "ef_dora") for w in ("dos", "tres", "hola", "ocho")}
    except ModelUnavailableError as error:
        pytest.skip(str(error))
    listener = LocalRecogniser(models, cache_folder)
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


def test_a_hub_that_is_down_is_asked_once_for_a_voice_that_has_a_stand_in(monkeypatch):
    asked = []

    class Down(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(503)

    with HTTPServer(("127.0.0.1", 0), Down) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        with pytest.raises(ModelUnavailableError, match="DIGAME_MODELS"):
            find_voice(ModelStore(), "xx_XX-nobody-low", "en", optional=True)
        hub.shutdown()
    assert len(asked) == 1


def test_a_standby_voice_that_could_not_be_fetched_is_tried_again(monkeypatch, tmp_path):
    outcomes, has_retried = [ModelUnavailableError("the hub is down")], threading.Event()

    def speaker(*_, **__):
        if outcomes:
            raise outcomes.pop()
        has_retried.set()
        return SimpleNamespace(missing=[], say=lambda _: b"speech", close=lambda: None)

    monkeypatch.setattr(standby, "Speaker", speaker)
    monkeypatch.setattr(standby, "_RETRY_AFTER_S", 0)
    with closing(standby.StandbySpeaker(ModelStore(), tmp_path, ["en"])) as voices:
        assert has_retried.wait(60) and voices.say(()) == b"speech"
