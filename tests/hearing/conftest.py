import functools

import numpy as np
import pytest

from app.settings import load_settings
from media.audio import from_mulaw, to_mulaw
from media.hearing.local import LocalListener
from media.speech.span import Span
from media.speech.synthesis import Synthesiser
from media.speech.voices import find_voice


@pytest.fixture(scope="package")
def listener(cache_folder):
    return LocalListener(load_settings().model_store, cache_folder)


@pytest.fixture(scope="package")
def say():
    """An English voice as a call hands it over: after 300 ms of the line, and before 100 ms."""

    @functools.cache
    def say(text, language="en"):
        voice = find_voice(load_settings().model_store, "en_US-ljspeech-medium", language)
        # A synthesiser of its own, so that a text sounds the same whichever tests ran before.
        speech = Synthesiser().render(voice, Span(text, language))
        line = np.pad(speech, (2400, 800))
        return from_mulaw(to_mulaw(line + np.random.default_rng(0).normal(0, 0.001, len(line))))

    return say
