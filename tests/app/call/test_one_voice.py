"""What a caller waits for from the local voices, and what is fetched for them."""

import asyncio
from contextlib import closing

from app.engines.loading import load_speaker
from app.engines.shared import Engines
from app.engines.tts.base import as_sentence
from app.services import courses_of
from call_flows.contract.phrasing import Phrase, TextSpan
from media.speech import speaker as speaker_module


async def test_the_reply_to_a_right_answer_is_rendered_before_the_answer_comes(world, monkeypatch):
    speaker, asked_for = world.engines.speaker, []
    cached = speaker.cached
    monkeypatch.setattr(speaker, "cached", lambda each: asked_for.append(each) or cached(each))
    async with world.call(lesson="numbers") as caller:
        before, asked_for[:] = set(asked_for), []
        await caller.turn("cero")
        reply = (await caller.turns("tutor"))[-1]["text"]
    spoken = [each for each in asked_for if all(span.text.strip() in reply for span in each)]
    assert "uno" in reply and len(spoken) > 1 and before.issuperset(spoken)


def test_only_the_voices_of_the_course_in_use_are_fetched_until_another_is_needed(
    model_settings, monkeypatch
):
    cast_voices, fetched = speaker_module.cast_voices, []

    def cast(models, languages, _):
        fetched.extend(languages)
        return cast_voices(models, languages, ())

    monkeypatch.setattr(speaker_module, "cast_voices", cast)
    courses, phrase = courses_of(model_settings), Phrase((TextSpan("obrigado", "pt"),))
    speaker = load_speaker(model_settings, courses, sparing=True)
    with closing(Engines(None, speaker, courses.values())) as engines:
        engines.say_deadline_s = 120  # on the real clock
        assert fetched == ["en", "es"]
        assert asyncio.run(engines.say(phrase)) == speaker.cached(as_sentence(phrase))
        assert fetched == ["en", "es", "pt"]
