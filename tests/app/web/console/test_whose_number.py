"""A number that somebody has is never taken silently, and a call that will not come is told."""

import html
import re
from urllib.parse import unquote

import pytest

from app.storage.tables import LearnerRow
from harness.calls import NUMBER
from harness.console import TWILIO, Chat, new_teacher, words_of
from harness.material import preview

ROSTERS = "/admin/roster/previews"
OTHER = "+12025550124"


async def by_api(who, phone=NUMBER, **fields):
    """As a signed-in teacher, or with the token if `who` is the world."""
    body = {"phone": phone} | fields
    if hasattr(who, "api"):
        return await who.api.post("/api/learners", json=body)
    return await who.client.post("/api/learners", json=body, headers={"X-CSRF-Token": who.csrf})


async def confirm(teacher, question):
    """Press the button on the page that asks for confirmation."""
    assert question.status_code == 409
    form = re.search(r'<form[^>]*action="([^"]*)" class="stack">(.*?)</form>', question.text, re.S)
    fields = re.findall(r'name="(\w+)" value="([^"]*)"', form[2])
    return await teacher.do(form[1], **{name: html.unescape(value) for name, value in fields})


async def roll(world):
    return sorted((r.id, r.name, r.number_id, r.class_id) for r in await world.rows(LearnerRow))


async def test_no_way_in_gives_a_teacher_another_classs_number_or_says_whose_it_is(
    world, teacher, database_url
):
    other = await new_teacher(world, "other")
    other.class_id = await other.add_class("Theirs")
    zoe = await other.enrol(other.class_id, "Zoe", OTHER)
    before = await roll(world)
    for join in ({}, {"join": "any-class"}):
        form = {"class_id": other.class_id, "name": "Bo", "phone": NUMBER} | join
        for answer in (
            await other.post("/admin/learners", **form),
            await other.post(f"/admin/learners/{zoe}/number", phone=NUMBER, **join),
            await by_api(other, name="Bo", **join),
            await by_api(other, name="Ana", **join),
            await by_api(other, **join),
        ):
            assert answer.status_code == 409 and "not yours" in answer.text
            assert not re.search("Ana|Beginners", answer.text)
        path = await preview(other, f"Bo,{NUMBER}", ROSTERS)
        page = await other.read(path)
        assert "not yours" in page and "Ana" not in page
        await other.refused(path, skip_problems="true", **join)
    assert await roll(world) == before


async def test_sharing_a_phone_within_a_class_is_confirmed(world, teacher):
    cy = await teacher.enrol(teacher.class_id, "Cy", OTHER)
    before = await roll(world)
    form = {"class_id": teacher.class_id, "name": 'Bo "B"', "phone": NUMBER}
    enrolling = await teacher.post("/admin/learners", **form)
    changing = await teacher.post(f"/admin/learners/{cy}/number", phone=NUMBER)
    scripted = await by_api(teacher, name="Di")
    assert "belongs to Ana" in words_of(enrolling) and "belongs to Ana" in words_of(changing)
    assert scripted.status_code == 409 and '"join": "same-class"' in scripted.json()["detail"]
    path = await preview(teacher, f"Ed,{NUMBER}\nFay,+12025550125\nGus,+12025550125", ROSTERS)
    page = await teacher.read(path)
    assert "Line 1, Ed. This number belongs to Ana" in page
    assert "Line 3, Gus. This number belongs to Fay" in page
    assert await roll(world) == before

    await confirm(teacher, enrolling)
    await confirm(teacher, changing)
    assert (await by_api(teacher, name="Di", join="same-class")).status_code == 201
    await teacher.do(path)
    sharers = {name for _, name, number_id, _ in await roll(world) if number_id == before[0][2]}
    assert sharers == {"Ana", 'Bo "B"', "Cy", "Di", "Ed"}


async def test_an_administrator_joins_classes_only_by_saying_so(world, teacher):
    head = await new_teacher(world, "head", admin=True)
    head.class_id = await head.add_class("Theirs")
    before = await roll(world)
    for fields in ({"name": "Bo"}, {"class_id": head.class_id}):
        for join in (None, "same-class"):
            answer = await by_api(world, join=join, **fields)
            assert answer.status_code == 409 and '"join": "any-class"' in answer.json()["detail"]
    question = await head.post("/admin/learners", class_id=head.class_id, name="Cy", phone=NUMBER)
    assert "Ana (in another class)" in words_of(question)
    path = await preview(head, f"Di,{NUMBER}", ROSTERS)
    assert "1 number that another class has" in await head.read(path)
    assert "Line 1" in await head.refused(path)
    assert await roll(world) == before

    await world.enrol(name="Bo", join="any-class")
    await confirm(head, question)
    await head.do(path, join="any-class")
    assert [row[1] for row in await roll(world)] == ["Ana", "Bo", "Cy", "Di"]
    # Each teacher still updates their own, but adds nobody to a phone that is partly another's.
    assert (await by_api(teacher, name="Ana", lesson="family")).json() == {"id": 1}
    assert (await by_api(teacher, name="Ed", join="any-class")).status_code == 409


async def test_a_strangers_record_goes_to_a_class_only_once_that_is_confirmed(world, teacher):
    async with Chat(world, OTHER) as chat:
        await chat.answer()
    bo = {"name": "Bo", "class_id": teacher.class_id}
    answer = await by_api(world, OTHER, **bo)
    assert answer.status_code == 409 and "a caller with no name" in answer.text
    assert await world.enrol(OTHER, join="any-class", **bo) == chat.tutor_session.call.learner_id


async def test_the_same_number_updates_the_same_learner_with_their_name_or_without(world, teacher):
    assert await world.enrol(lesson="family") == teacher.learner_id
    assert await roll(world) == [(1, "Ana", 1, teacher.class_id)]
    jose = await world.enrol(name="José Gil", class_id=teacher.class_id, join="same-class")
    second = await teacher.add_class("Second")
    assert await world.enrol(name="jose\u0301  gil", class_id=second) == jose
    answer = await by_api(world, lesson="numbers")
    assert answer.status_code == 409 and "say which one, with name" in answer.text
    assert await roll(world) == [(1, "Ana", 1, teacher.class_id), (jose, "José Gil", 1, second)]


async def test_a_mistyped_number_in_a_form_is_not_made_into_another(world, teacher):
    await world.start(**TWILIO)
    await teacher.sign_in()
    for typed in ("617 555 01234", "617 555 0123 / 4", "617 555 home", "617 555 0123 x4"):
        await teacher.refused("/admin/learners", class_id=teacher.class_id, name="B", phone=typed)
        await teacher.refused("/admin/learners/1/number", phone=typed)
    for typed in ("+34 612 34 56 78", "0034 612345678", "011 34 612345678"):
        learner_id = await teacher.enrol(teacher.class_id, "B", typed)
        assert (await world.learner(learner_id))["phone"] == "+34612345678"


@pytest.mark.parametrize("at", ["03:00", "21:00"])
async def test_the_api_refuses_a_time_outside_the_calling_hours(world, at):
    answer = await by_api(world, callback_time=at, callback_consent=True)
    assert answer.status_code == 422 and "from 08:00 until 21:00" in answer.text
    assert await roll(world) == []


async def test_whoever_sets_a_call_that_will_not_come_is_told_why(world, teacher):
    daily = {"callback_time": "18:00", "callback_consent": True}
    assert "TWILIO_ACCOUNT_SID" in (await by_api(world, **daily)).json()["will_not_ring"]
    await world.start(allowed_countries="US,AU", **TWILIO)
    assert (await by_api(world, **daily)).json() == {"id": 1}
    sydney_or_perth = "+61412345678"
    for phone, fields, reason in (
        (OTHER, {"callback_consent": False}, "no consent"),
        ("+12025550125", {"callback_time": None}, "no time"),
        ("+12025550126", {"callback_time": "20:59"}, "calling hours"),
        ("+19002345678", {}, "premium"),
        ("+34612345678", {}, "in ES"),
        (sydney_or_perth, {"callback_time": "08:30"}, "time zone is a guess"),
    ):
        assert reason in (await by_api(world, phone, **daily | fields)).json()["will_not_ring"]
    zoned = await by_api(world, sydney_or_perth, timezone="Australia/Sydney")
    assert "will_not_ring" not in zoned.json()

    await teacher.sign_in()
    form = {"class_id": teacher.class_id, "name": "Bo", "phone": "+34612345679"} | daily
    enrolled = await teacher.post("/admin/learners", **form)
    changed = await teacher.post(f"{enrolled.headers['location']}/daily-call", **daily)
    for answer in (enrolled, changed):
        assert "will not ring them: the number is in ES" in unquote(answer.headers["set-cookie"])
