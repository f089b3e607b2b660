"""A call in which the phone changes hands counts for each learner, and for each only their part."""

import re
from datetime import timedelta

from alembic import command
from sqlmodel import delete

from app.storage.database import migration_config
from app.storage.tables import CallPartRow, TurnRow
from harness.console import Chat, new_teacher


async def share_a_call(world):
    """Zoe has the phone for 3 and then 1 minutes, with 3 right of 3; Ana for 7, with 1 of 2."""
    other = await new_teacher(world, "other")
    fields = {"class_id": await other.add_class("Theirs"), "lesson": "numbers", "join": "any-class"}
    other.learner_id = await world.enrol(name="Zoe", **fields)
    async with Chat(world) as chat:
        await chat.say("Zoe")
        await chat.answer()
        await chat.answer()
        world.epoch += timedelta(minutes=3)
        await chat.say("this is Ana")
        await chat.answer()
        await chat.say("doce", "wrong")
        world.epoch += timedelta(minutes=7)
        await chat.say("this is Zoe")
        await chat.answer()
        world.epoch += timedelta(minutes=1)
    return other, chat


def rows_in(page):
    """Each listed call's minutes and score."""
    return re.findall(r"Typed (\d+):\d\d (\d+ of \d+|–)", page)


async def test_each_learner_is_listed_with_their_own_minutes_and_score(
    world, teacher, database_url
):
    other, chat = await share_a_call(world)
    head = await new_teacher(world, "head", admin=True)
    ana, zoe = ("7", "1 of 2"), ("4", "3 of 3")
    assert rows_in(await head.read("/admin/calls")) == [ana, zoe]
    assert rows_in(await head.read("/admin/calls", learner="ana")) == [ana]
    whole = await head.read(f"/admin/calls/{chat.sid}")
    assert "Ana 7:00, Zoe 4:00" in whole
    assert re.search(r"Ana, [^Z]* 2 answers: 1 right, 1 wrong .* Zoe, .* 3 answers: 3 right", whole)
    for reader, own, not_own in ((teacher, ana, "Zoe"), (other, zoe, "Ana")):
        listed = await reader.read("/admin/calls")
        page = await reader.read(f"/admin/learners/{reader.learner_id}")
        assert rows_in(listed) == rows_in(page) == [own] and not_own not in listed
        assert f"Minutes, last 7 days {own[0]} " in page
        assert f"Length {own[0]}:00" in await reader.read(f"/admin/calls/{chat.sid}")
        assert (await world.learner(reader.learner_id))["calls"] == [chat.sid]
        call = (await reader.client.get(f"/api/calls/{chat.sid}")).json()
        assert {each["learner_id"] for each in (call, *call["turns"])} == {reader.learner_id}


async def test_a_part_outlasts_the_transcript_and_the_other_learner(world, teacher):
    other, chat = await share_a_call(world)
    await world.services.database.run(lambda session: session.exec(delete(TurnRow)))
    page = await teacher.read(f"/admin/calls/{chat.sid}")
    assert "Call with Ana" in page and "Zoe" not in page
    assert (await teacher.client.get(f"/api/calls/{chat.sid}")).json()["learner_id"] == 1
    assert (await world.api.delete(f"/api/learners/{other.learner_id}")).is_success
    assert rows_in(await teacher.read("/admin/calls")) == [("7", "–")]


async def test_whoever_only_hands_the_phone_on_has_no_call(world, teacher):
    await teacher.enrol(teacher.class_id, "Zoe")
    async with Chat(world) as chat:
        await chat.say("this is Ana")
        await chat.answer()
        live = await teacher.read("/admin/live")
        assert "Ana" in live and "Zoe" not in live
    assert [(await world.learner(each))["calls"] for each in (1, 2)] == [[chat.sid], []]


async def test_calls_stored_before_there_were_parts_get_the_same_ones(world, teacher, database_url):
    await share_a_call(world)

    async def parts():
        rows = await world.rows(CallPartRow)
        return sorted((row.learner_id, round(row.seconds), bool(row.held_since)) for row in rows)

    recorded = await parts()
    with world.services.database.overhaul() as connection:
        CallPartRow.__table__.drop(connection)
        config = migration_config(connection)
        command.stamp(config, "0005")
        command.upgrade(config, "0006")
    assert await parts() == recorded == [(1, 420, False), (2, 180, True)]
