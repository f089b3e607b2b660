import pytest

from media.models import ModelStore
from media.speech import speaker as speaker_module
from media.speech.speaker import Speaker
from media.speech.voices import Cast, find_voice


@pytest.fixture(scope="module")
def two_voices():
    """A cast whose preferred voice is not its quick one, from voices that every hub serves."""

    def voices(name):
        return {language: find_voice(ModelStore(), name, language) for language in ("en", "es")}

    return Cast(voices("en_US-john-medium"), voices("en_US-ljspeech-medium"), [])


@pytest.fixture(scope="module")
def open_speaker(two_voices):
    opened = []

    def open_speaker(cache):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(speaker_module, "cast_voices", lambda *_: two_voices)
            opened.append(Speaker(ModelStore(), cache, ["en", "es"]))
        return opened[-1]

    yield open_speaker
    for speaker in opened:
        speaker.close()
