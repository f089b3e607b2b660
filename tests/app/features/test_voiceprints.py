"""Voiceprints over the socket, with the real speaker model and recorded people."""

import numpy as np
import pytest

from app.storage.tables.features import VoiceprintRow
from benchmarks.common.recordings import recordings_in
from media import voiceprint
from media.audio import RATE
from media.hearing.recogniser import Hearing, Match

pytestmark = pytest.mark.skipif(not voiceprint.is_installed(), reason="needs digame[voiceprint]")


@pytest.fixture(scope="module")
def people(recordings):
    """Two who have many words on record, each as a supply of 2.5 s of talk."""

    def talk(clips):
        words = [clip.speech() for clip in clips[:40]]
        return iter(np.concatenate(words)[: 7 * 20_000].reshape(-1, 5 * RATE // 2))

    clips = {}
    for clip in recordings_in(recordings):
        if clip.kind == "word":
            clips.setdefault(clip.speaker, []).append(clip)
    return [talk(each) for each in sorted(clips.values(), key=len)[-2:]]


async def test_a_voiceprint_keeps_others_from_being_graded_and_suggests_who_is_calling(
    world, people, listener, monkeypatch
):
    ana, stranger = people

    async def say(caller, voice, text, match=Match.UNHEARD):
        # The recordings are of other words than these, so only the voice is really heard.
        monkeypatch.setattr(listener, "listen", lambda *_: Hearing(match, text, "en", True))
        await caller.say(next(voice))
        assert await caller.tutor_finishes()
        return (await caller.turns("tutor"))[-1]["text"]

    await world.enrol(name="Ana", lesson="numbers")
    async with world.call() as caller:
        assert "voiceprint" in await say(caller, stranger, "remember my voice")
        await caller.key("5")
        for _ in range(3):
            heard = await say(caller, ana, "the morning train was late again")
        assert "is saved" in heard
        assert "someone else" in await say(caller, stranger, "cero", Match.RIGHT)
        await say(caller, ana, "cero", Match.RIGHT)
        assert await caller.verdicts() == ["right"]
    [stored] = await world.rows(VoiceprintRow)
    assert len(stored.embedding) == 256

    await world.enrol(name="Ben", lesson="numbers")
    async with world.call() as caller:
        await caller.key("2")  # asked who is calling, she gives Ben's key
        await say(caller, ana, "cero", Match.RIGHT)
        assert "Is that Ana?" in await say(caller, ana, "uno", Match.RIGHT)
        await caller.key("5")
        assert (await caller.record())["learner_id"] == stored.learner_id
        assert "forget your voice?" in await say(caller, stranger, "forget my voice")
        await caller.key("5")
        assert "no voiceprint" in (await caller.turns("tutor"))[-1]["text"]
    assert await world.rows(VoiceprintRow) == []
