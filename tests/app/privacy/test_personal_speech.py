"""The sound of a name or a note never reaches the disk, where it would outlast an erasure."""

from contextlib import closing

import pytest

from app.engines.loading import drop_personal_speech, load_speaker
from app.engines.shared import Engines, as_sentence
from app.services import courses_of
from app.storage.tables import MessageRow
from call_flows.tutor import script
from harness.console import Chat, new_teacher
from media.speech import cache
from media.speech.cache import SpeechCache
from media.speech.process import VoiceProcess
from media.speech.span import SpeechSpan
from media.speech.text import spoken_spans
from media.speech.voices import ONLY_QUICK, cast_voices
from tests.app.privacy.test_erasure import housemate


@pytest.fixture
def settings(model_settings, tmp_path):
    return model_settings.model_copy(update={"cache": tmp_path / "cache"})


async def test_names_notes_and_questions_are_spoken_from_memory_alone(
    office, settings, monkeypatch
):
    await office.enrol(name="Zebulona")
    admin, said = await new_teacher(office, admin=True), []
    async with Chat(office) as chat:
        await chat.answer()
        await chat.say("How do you say xylophone?")
    [asked] = await office.rows(MessageRow)
    answer = {"text": "Ask Quaxley. It is [marimba].", "keep": True, "question": asked.text}
    await admin.do(f"/admin/messages/{asked.id}/answer", **answer)
    async with Chat(office) as chat:
        said += chat.tutor_session.reply.phrases
        await chat.say(asked.text)
        said += chat.tutor_session.reply.phrases
    await housemate(office, "Bartolo")
    async with Chat(office) as chat:
        said += chat.tutor_session.reply.phrases

    texts, key_of = {}, cache._key

    def noted_key(voice, span):
        texts[key := key_of(voice, span)] = span.text
        return key

    monkeypatch.setattr(cache, "_key", noted_key)
    monkeypatch.setattr(VoiceProcess, "render", lambda _, voice, span: span.text.encode())
    courses = {"es": office.services.default_course}
    speaker = load_speaker(settings, courses, sparing=True)
    secrets = ("Zebulona", "Bartolo", "xylophone", "Quaxley", "marimba")
    with closing(Engines(None, speaker, courses.values())) as engines:
        for secret in secrets:
            phrases = [phrase for phrase in said if secret in phrase.text]
            assert phrases, secret
            for phrase in phrases:
                assert await engines.say(phrase) == speaker.cached(as_sentence(phrase))

    on_disk = " ".join(texts[path.name] for path in settings.cache.glob("speech/*/*"))
    assert "Welcome back" in on_disk
    assert [secret for secret in secrets if secret in on_disk] == []


def test_an_older_cache_loses_its_personal_speech_once_and_keeps_the_courses(settings):
    courses = {"en": courses_of(settings)["en"]}
    voice = cast_voices(settings.model_store, ["es"], ONLY_QUICK).voices["es"]
    (hello, _), *_ = spoken_spans(as_sentence(next(script(courses["en"]))))
    name, listed = SpeechSpan("Zebulona!", "es"), SpeechSpan("la oveja", "es")
    on_disk = SpeechCache(settings.cache)
    for span in (hello, name):
        on_disk.put(voice, span, b"sound")

    drop_personal_speech(settings, courses)
    on_disk.put(voice, listed, b"sound")
    drop_personal_speech(settings, courses)

    assert [on_disk.is_stored(voice, span) for span in (hello, name, listed)] == [True, False, True]
