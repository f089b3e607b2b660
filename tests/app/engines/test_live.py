"""Against the real vendors, for under a cent. Each runs if its key is in the environment or `.env`:

DIGAME_LIVE_TESTS=1 pytest tests/app/engines/test_live.py
"""

import asyncio
import os

import numpy as np
import pytest

from app.core.settings import Settings
from app.engines.health import Health
from app.engines.registry import CloudEngines
from app.engines.stt.transcript import hearing_of
from app.engines.usage import Usage
from harness.learner_voice import clip
from media.audio import RATE, SAMPLES_PER_MS, from_mulaw, silence, to_mulaw
from media.hearing.recogniser import Expectation
from media.speech.span import SpeechSpan

pytestmark = pytest.mark.skipif(
    not os.environ.get("DIGAME_LIVE_TESTS"), reason="set DIGAME_LIVE_TESTS=1 to use real keys"
)

MORNING = Expectation("es", "en", ("buenos días",), ("good morning",))


@pytest.fixture
def runner():
    """On the real clock."""
    with asyncio.Runner() as runner:
        yield runner


@pytest.fixture
def vendors(runner, tmp_path):
    vendors = CloudEngines(Settings(cache=tmp_path, transcriber="assemblyai"), Health())
    yield vendors
    runner.run(vendors.aclose())


def named(failover, name, setting):
    engines = {engine.name: engine for engine in failover.engines}
    return engines.get(name) or pytest.skip(f"set {setting}")


async def test_assemblyai_transcribes_a_stream_of_mulaw(vendors):
    assemblyai = named(vendors.stt, "assemblyai", "ASSEMBLYAI_API_KEY")
    speech = clip("buenos días")
    line = to_mulaw(np.concatenate([silence(500), speech, silence(4000)]))
    ended_ms = 500 + len(speech) // SAMPLES_PER_MS
    session = assemblyai.connect(Usage(), frozenset({"es", "en"}))

    async def play(from_ms, to_ms):
        for at_ms in range(from_ms, to_ms, 20):
            await asyncio.sleep(0.02)
            session.hear(line[at_ms * SAMPLES_PER_MS :][: 20 * SAMPLES_PER_MS], at_ms)

    try:
        await session.opened()
        pause_ms = ended_ms // 20 * 20 + 100
        await play(0, pause_ms)
        transcript, _ = await asyncio.gather(
            session.transcript(500, ended_ms, 2), play(pause_ms, pause_ms + 2000)
        )
    finally:
        session.close()
        await session.task
    assert not session.error and hearing_of(transcript, MORNING).match == "right"


async def test_whisper_hears_spanish_and_does_not_translate_english(vendors):
    whisper = named(vendors.stt, "groq-whisper", "GROQ_API_KEY")
    spanish, english = [
        await whisper.transcribe(speech, ("es", "en"), Usage())
        for speech in (clip("buenos días"), clip("two", "en"))
    ]
    assert hearing_of(spanish, MORNING).match == "right"
    assert hearing_of(english, Expectation("es", "en", ("dos",), ("two",))).match != "right"


async def test_google_speaks_both_languages_streamed_and_whole(vendors):
    google = named(vendors.tts, "google", "GOOGLE_APPLICATION_CREDENTIALS")
    sentence = (SpeechSpan("Good morning is", "en"), SpeechSpan("buenos días.", "es", slow=True))
    await asyncio.to_thread(google.prepare, [sentence], Usage())
    google.connect()
    await asyncio.sleep(1)
    streamed = b"".join([chunk async for chunk in google.stream(sentence, Usage(), keep=False)])
    for mulaw in (streamed, google.cached(sentence)):
        assert 1 < len(mulaw) / RATE < 5 and b"RIFF" not in mulaw
        assert 0.05 < np.abs(from_mulaw(mulaw)).max() < 1
