"""Two calls of one learner at once."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

from app.enrolment import pins
from app.runtime.heartbeat import Heartbeat
from app.storage.tables import CallRow, NumberRow, ReviewRow


async def until_recall(call):
    while call.awaiting.kind != "recall":
        await call.do(call.awaiting.answers[0])
    return call.awaiting.answers[0]


async def test_the_newer_call_takes_over_and_the_older_grades_nothing_more(office):
    await office.enrol(lesson="numbers")
    async with office.ring_in() as older:
        word = await until_recall(older)
        async with office.ring_in() as newer:
            assert newer.awaiting.answers[0] == word
            assert "another call" in await older.do("ocho") and older.awaiting is None
            assert not await office.rows(ReviewRow)
            await newer.do(word)
            step = newer.awaiting.answers
    async with office.ring_in() as next_call:
        assert next_call.awaiting.answers == step
    assert (await office.rows(CallRow))[0].end_reason == "a newer call took over"


async def test_a_stop_on_the_older_call_still_counts(office):
    await office.enrol_due()
    async with office.ring_in() as older, office.ring_in():
        await older.do("9")
    assert (await office.rows(NumberRow))[0].stopped_at


async def test_an_unverified_call_never_displaces_a_verified_one(office):
    await office.enrol(lesson="numbers")
    async with office.ring_in() as verified:
        async with office.ring_in(attestation=None) as unverified:
            assert "already on another call" in unverified.heard and unverified.awaiting is None
            assert "cero" not in unverified.heard
        await verified.do("cero")
        step = verified.awaiting.answers
    async with office.ring_in(attestation=None) as older:
        assert older.awaiting.answers == step
        async with office.ring_in(attestation=None) as newer:
            assert newer.awaiting and "another call" in await older.do(step[0])


async def test_a_call_takes_over_only_with_the_pin_and_from_where_the_other_has_got_to(office):
    await office.run(pins.set_pin, await office.enrol(lesson="numbers"), "0420")
    async with office.ring_in() as older:
        await older.do("0420#")
        async with office.ring_in(attestation=None) as newer:
            await newer.do("1111#")
            word = await until_recall(older)
            await newer.do("0420#")
            assert (newer.awaiting.kind, newer.awaiting.answers[0]) == ("recall", word)
            assert "another call" in await older.do(word)


async def test_one_number_cannot_hold_every_line_at_the_pin(office):
    await office.run(pins.set_pin, await office.enrol(), "0420")
    async with office.ring_in() as owner, AsyncExitStack() as stack:
        calls = [await stack.enter_async_context(office.ring_in(attestation=None)) for _ in "12345"]
        for call in calls:
            await call.do("1")
        assert [call.awaiting is not None for call in calls] == [False] * 3 + [True] * 2
        assert "hola" in await owner.do("0420#")


async def test_the_older_call_is_told_without_having_to_speak(speaking_office):
    world = speaking_office
    async with world.call(lesson="numbers") as older, world.dial() as newer:
        await asyncio.sleep(0.5)
        await Heartbeat(world.worker).beat()
        await asyncio.sleep(0.5)
        assert "another call" in (await older.turns("tutor"))[-1]["text"]
        assert await older.until(lambda: not older.is_up, 15) and newer.is_up


async def test_calls_beside_each_other_end_when_their_shared_minutes_do(speaking_office):
    world = speaking_office
    await world.start(minutes_per_day=1)  # so ten for all withheld numbers
    async with world.call("anonymous") as first, world.dial("anonymous") as second:
        await asyncio.sleep(0.5)
        world.epoch += timedelta(minutes=5)
        await Heartbeat(world.worker).beat()
        await asyncio.sleep(0.5)
        for caller in (first, second):
            assert "all the time we have" in (await caller.turns("tutor"))[-1]["text"]
