"""The whole story, with real sound on the socket."""

import asyncio
from datetime import datetime, timedelta

from app.storage.tables import ReviewRow
from harness.calls import Caller, line_hiss
from harness.twilio import report


async def test_lesson_consent_due_words_callback_review_and_new_due_dates(speaking_office):
    world = speaking_office
    learner_id = await world.enrol(name="Ana", lesson="numbers")
    async with world.ring_in() as lesson:
        for _ in range(8):
            await lesson.do(lesson.awaiting.answers[0])
        assert "call you" in await lesson.do("goodbye")
        assert "Do you agree" in await lesson.do("yes", "six in the evening")
        await lesson.do("yes", "no")
    before = {card["text"]: card for card in (await world.learner(learner_id))["cards"]}
    assert before and not await world.sweep("18:00")

    [placed] = await world.sweep("2027-01-12 18:00")
    twiml = await placed.leg.fetch(placed.fields["Url"])
    async with Caller.joining(placed.leg, twiml, line_hiss()) as caller:
        assert await caller.tutor_finishes()
        introduction = (await caller.turns("tutor"))[-1]["text"]
        assert "press 9" in introduction and "Ana" not in introduction
        await caller.key("5")
        word = await caller.reach("recall")
        await caller.turn(word)
        assert (await caller.verdicts())[-1] == "right"
    await asyncio.sleep(0.1)
    await report(placed, "completed")

    after = {card["text"]: card for card in (await world.learner(learner_id))["cards"]}
    assert after[word]["reviews"] == before[word]["reviews"] + 1
    assert datetime.fromisoformat(after[word]["due"]) > world.services.now()
    assert not await world.sweep("2027-01-12 18:30")
    assert await world.outcomes() == ["reached"] and (await world.status()).confirmed


async def test_a_word_missed_in_a_callback_is_rated_once_and_brings_no_second_call(office):
    await office.enrol_due()
    [placed] = await office.sweep("18:00")
    async with office.pick_up(placed) as call:
        await call.do("Hello?", "yes")
        missed = call.awaiting.answers[0]
        await call.do("diecinueve" if missed != "diecinueve" else "dos")
        asked_again = 0
        for _ in range(12):
            asked_again += call.awaiting.answers[0] == missed
            await call.do(call.awaiting.answers[0])
    rated = [row.item_id for row in await office.rows(ReviewRow)]
    assert asked_again >= 1 and len(rated) == len(set(rated)) > 1
    for at in ("18:05", "18:30", "18:59"):
        assert not await office.sweep(at)
    assert (await office.status()).why_not_today == "already reviewed today"


async def test_a_call_ends_with_a_goodbye_when_its_phones_minutes_do(speaking_office):
    world = speaking_office
    await world.start(minutes_per_day=10)
    async with world.ring_in():
        world.epoch += timedelta(minutes=9, seconds=28)
    async with world.call() as caller:
        for _ in range(8):
            await caller.press("1")
            await caller.tutor_finishes()
        assert not caller.is_up
        assert (await caller.record())["end_reason"] == "the tutor said goodbye"
