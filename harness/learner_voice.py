"""A synthetic learner's voice for tests of calls.

The clips in `clips/` were rendered by Kokoro, or a few by Piper's `en_US-john-medium`. They are
kept so that the tests are quick and the same everywhere. They are about what a call does with clear
speech; `benchmarks.grading` measures how often people are understood.
To add one: `python -m harness.learner_voice es "la cuenta"`.
"""

import re
import sys
from pathlib import Path

import soundfile

from curriculum.language import plain
from media.audio import RATE, read_audio

CLIPS = Path(__file__).parent / "clips"
VOICES = {"es": "ef_dora", "en": "am_michael"}


def clip_path(text, language="es"):
    return CLIPS / ("-".join([language, *re.findall(r"\w+", plain(text))]) + ".wav")


def clip(text, language="es"):
    return read_audio(clip_path(text, language))


if __name__ == "__main__":
    from app.core.settings import load_settings
    from media.speech.synthesis import synthesise

    language, *texts = sys.argv[1:]
    for text in texts:
        speech = synthesise(load_settings().model_store, text, language, VOICES[language])
        soundfile.write(clip_path(text, language), speech, RATE, subtype="ULAW")
