"""Calls with no known learner at the far end: withheld numbers, machines and screeners."""

import pytest

from app.storage.tables import ReviewRow, TurnRow
from app.storage.tables.callbacks import CallbackRow
from benchmarks.callbacks.school import NO_ENGINES
from harness.twilio import TwilioWorld

WITHHELD = ("anonymous", "+266696687")  # the second spells the first on a keypad


@pytest.fixture
def office(runner, tmp_path):
    world = TwilioWorld(tmp_path, NO_ENGINES)
    runner.run(world.start())
    yield world
    runner.run(world.stop())


@pytest.mark.parametrize("withheld", WITHHELD)
async def test_a_withheld_number_is_never_rung_back_however_it_asks(office, withheld):
    await office.leg(withheld).report("/twilio/status", "no-answer")
    await office.text("CALL", withheld)
    async with office.ring_in(withheld) as call:
        for wish in ("call me back in ten minutes", "call me every day at six"):
            assert "as a guest" in await call.do(wish)
            assert call.awaiting.answers[0] == "hola"
    for at in ("12:01", "12:11", "18:00"):
        assert not await office.sweep(at)
    assert await office.rows(CallbackRow) == [] and not office.texts


async def test_a_guests_lesson_ends_with_a_goodbye_when_its_time_is_up(world):
    await world.start(max_call_minutes=1)
    async with world.call("anonymous") as caller:
        while caller.is_up and caller.now() < 120:
            await caller.press("1")
            await caller.tutor_finishes()
        record = await caller.record()
    assert (record["learner_id"], record["end_reason"]) == (None, "the tutor said goodbye")
    assert 60 < caller.now() < 100


async def test_voicemail_and_a_screener_learn_nothing_and_the_person_after_them_is_taught(office):
    await office.enrol_due(name="Ana")
    [placed] = await office.sweep("18:00")
    async with office.pick_up(placed) as call:
        await call.do("Hi, you've reached Ana. Please leave a message after the tone.")
        screened = await call.do(
            "Say your name and why you're calling, and I'll try to connect you."
        )
        assert "Dígame" in screened
        assert "press 9" in await call.do("Hello?")
        turns = await office.rows(TurnRow)
        told = " ".join(turn.text for turn in turns if turn.speaker == "tutor")
        assert not any(private in told for private in ("Ana", "Spanish", "How do you say"))
        assert not any(turn.verdict for turn in turns) and await office.rows(ReviewRow) == []
        assert "review" in await call.do("yes") and call.awaiting.kind == "recall"
    assert await office.outcomes() == ["reached"]
