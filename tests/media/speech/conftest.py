import pytest

from media.models import ModelStore
from media.speech import speaker as speaker_module
from media.speech.speaker import Speaker
from media.speech.voices import Cast, find_voice


@pytest.fixture(scope="module")
def voices():
    """Voices that every hub serves."""
    return {code: find_voice(ModelStore(), "en_US-ljspeech-medium", code) for code in ("en", "es")}


@pytest.fixture(scope="module")
def open_speaker(voices):
    opened = []

    def open_speaker(cache):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(speaker_module, "cast_voices", lambda *_: Cast(voices, []))
            opened.append(Speaker(ModelStore(), cache, ["en", "es"]))
        return opened[-1]

    yield open_speaker
    for speaker in opened:
        speaker.close()
