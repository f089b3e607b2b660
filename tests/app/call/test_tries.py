"""What a call tells the recogniser about the tries at one question."""

import pytest

from harness.learner_voice import clip
from media.hearing.recogniser import Hearing, Match

DOUBTFUL = Hearing(Match.UNHEARD, "sero", "es", whole=True, chance=0.2)


@pytest.fixture
def expectations(world, monkeypatch):
    """Those that the recogniser is given. It doubts whatever it hears."""
    given = []

    async def listen(_, expectation):
        given.append(expectation)
        return DOUBTFUL

    monkeypatch.setattr(world.engines, "listen", listen)
    return given


async def test_a_second_try_at_a_repetition_is_weighed_with_the_first(world, expectations):
    async with world.call(lesson="numbers") as caller:
        assert (await caller.awaiting())["kind"] == "repeat"
        await caller.say(clip("dos"))
        assert await caller.tutor_finishes()
        first = expectations[-1]
        await caller.say(clip("dos"))
        assert await caller.tutor_finishes()
    assert (first.repeating, first.earlier) == (True, ())
    assert (expectations[-1].answers, expectations[-1].earlier) == (first.answers, (0.2,))
