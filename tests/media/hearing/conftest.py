import functools

import numpy as np
import pytest

from media.audio import from_mulaw, to_mulaw
from media.speech.synthesis import synthesise


@pytest.fixture(scope="package")
def say(model_settings):
    """An English voice as a call hands it over: after 300 ms of the line, and before 100 ms."""

    @functools.cache
    def say(text, language="en"):
        speech = synthesise(model_settings.model_store, text, language, "en_US-ljspeech-medium")
        line = np.pad(speech, (2400, 800))
        return from_mulaw(to_mulaw(line + np.random.default_rng(0).normal(0, 0.001, len(line))))

    return say
