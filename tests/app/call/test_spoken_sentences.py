"""A sentence, as sound through the real socket and recogniser."""

import pytest

from app.storage.tables import ReviewRow
from call_flows.contract.progress import Step, Task


@pytest.fixture
def asked(runner, world):
    runner.run(world.leave_at(Step("hoy", Task.RECALL, sentence="No quiero trabajar hoy.")))
    return world


async def test_a_pause_inside_a_sentence_is_waited_out_and_its_end_is_met_at_once(asked):
    async with asked.call() as caller:
        await caller.speak("no quiero")
        assert await caller.tutor_begins(within_s=1.2) is None
        stopped = await caller.speak("trabajar hoy")
        assert await caller.tutor_begins() - stopped < 0.25
        await caller.tutor_finishes()
        assert await caller.verdicts() == ["right"]


async def test_a_spoken_fault_is_named_and_mended(asked):
    async with asked.call() as caller:
        await caller.turn("quiero no trabajar hoy")
        assert "before the first verb" in (await caller.turns("tutor"))[-1]["text"]
        await caller.turn("no quiero trabajar hoy")
        assert await caller.verdicts() == ["near", "right"]
    assert [review.item_id for review in await asked.rows(ReviewRow)] == ["pattern:saying-no"]
