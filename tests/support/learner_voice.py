"""A synthetic learner's voice for tests of calls.

These tests are about what a call does with clear speech; `benchmarks.grading` measures how often
speech is understood. So a reading that the recogniser cannot make out is done again.
"""

import hashlib
from itertools import product

import onnxruntime

from media.audio import from_mulaw, to_mulaw
from media.hearing.listener import Expectation, Match
from media.speech.span import Span
from media.speech.synthesis import Synthesiser
from media.speech.voices import find_voice

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")


class LearnerVoice:
    def __init__(self, models, listener, folder):
        self._models, self._listener, self._folder = models, listener, folder
        folder.mkdir(exist_ok=True)

    def __call__(self, text, language="es"):
        path = self._folder / hashlib.sha256(f"{language} {text}".encode()).hexdigest()
        if not path.exists():
            path.write_bytes(self._clear_reading(text, language))
        return from_mulaw(path.read_bytes())

    def _clear_reading(self, text, language):
        expectation = Expectation(language, "en" if language == "es" else "es", (text,))
        for seed, slow, name in product(range(3), (False, True), VOICES):
            # Piper draws its intonation at random, from the seed at the time its model is loaded.
            onnxruntime.set_seed(seed)
            voice = find_voice(self._models, name, language)
            mulaw = to_mulaw(Synthesiser().render(voice, Span(text, language, slow)))
            if self._listener.listen(from_mulaw(mulaw), expectation).match is Match.RIGHT:
                return mulaw
        raise AssertionError(f"no voice says {text!r} clearly")
