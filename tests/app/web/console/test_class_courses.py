"""A Spanish class and an English one, side by side on one service."""

from datetime import timedelta

import pytest

from app.outreach.eligibility import eligibility_of
from app.outreach.notices import language_of
from app.storage.tables import LearnerRow
from call_flows.contract.events import Silent
from harness.calls import NUMBER
from harness.console import Chat, new_teacher
from harness.material import import_words

STRANGER = "+12025550188"
ASKED = "To learn Spanish, say Spanish or press 1. Para aprender inglés, di inglés o marca 2."


async def english_class(world):
    response = await world.api.post("/api/classes", json={"name": "ESL", "course": "en"})
    assert response.status_code == 201
    return response.json()["id"]


async def test_a_learner_starts_on_their_classs_course_in_every_way(world):
    class_id = await english_class(world)
    learner_id = await world.enrol(class_id=class_id)
    listed = {each["id"]: each["course"] for each in (await world.api.get("/api/classes")).json()}
    assert listed == {1: "es", class_id: "en"}
    await world.api.post(f"/api/learners/{learner_id}/review", json={"lesson": "numbers"})
    assert "seven" in [card["text"] for card in (await world.learner(learner_id))["cards"]]

    def before_any_call(session):
        now = world.services.now() + timedelta(days=1)
        due = eligibility_of(session, learner_id, world.settings, now).first_due
        return language_of(session, session.get(LearnerRow, learner_id), world.services), bool(due)

    assert await world.services.database.read(before_any_call) == ("es", True)
    async with Chat(world) as chat:
        assert "Soy tu tutora de inglés" in chat.heard and chat.awaiting.language == "en"
        await chat.say("nuevo estudiante")
        await chat.say("sí")
        await chat.say("Lupe")
        assert "Soy tu tutora de inglés" in chat.heard


async def test_a_course_that_the_service_lacks_is_refused(world, teacher):
    response = await world.api.post("/api/classes", json={"name": "Elvish", "course": "sjn"})
    assert response.status_code == 422 and "es, en" in response.text
    assert "Choose a course" in await teacher.refused("/admin/classes", name="Elvish", course="sjn")


async def test_an_english_class_is_set_its_own_list_and_prints_its_own_card(world):
    teacher = await new_teacher(world)
    here = await teacher.do("/admin/classes", name="ESL", course="en")
    teacher.class_id = int(here.split("/")[-1])
    await teacher.enrol(teacher.class_id)
    assert "English, for Spanish speakers" in await teacher.read(here)
    assert "Oírlo otra vez" in await teacher.read("/admin/card")
    assert "Los números" in await teacher.read("/admin/learners/new")

    path = await import_words(teacher, "hammer,el martillo\nladder,la escalera", name="tools")
    assert "Assign it" in await teacher.read(path)
    await teacher.do(f"{here}/assignments", lesson="tools", due="2030-01-01")
    async with Chat(world) as chat:
        assert chat.awaiting.answers[0] == "hammer"


@pytest.mark.parametrize("how", ["enrolled", "moved", "roster", "class changes course"])
async def test_someone_who_has_called_goes_on_in_the_course_of_their_new_class(world, how):
    async with Chat(world) as chat:
        await chat.answer()
    admin, class_id = await new_teacher(world, admin=True), await english_class(world)
    learner_id = chat.tutor_session.call.learner_id
    if how == "enrolled":
        await world.enrol(class_id=class_id, join="any-class")
    elif how == "moved":
        await admin.do(f"/admin/learners/{learner_id}", class_id=class_id, timezone="UTC")
    elif how == "roster":
        path = await admin.do("/admin/roster/previews", class_id=class_id, pasted=f"Ana,{NUMBER}")
        await admin.do(path, join="any-class")
    else:
        await admin.do("/admin/classes/1", name="Dialled in", course="en")
    async with Chat(world) as chat:
        assert chat.awaiting.language == "en"
        assert "es" in chat.tutor_session.tutor.progress()["places"]


@pytest.mark.parametrize(
    ("answers", "course"),
    [
        (["2"], "en"),
        (["Quiero aprender inglés."], "en"),
        (["bueno", "dos"], "en"),
        (["Spanish"], "es"),
        (["teach me food"], "es"),
        (["", ""], "es"),
        (["blah blah"] * 3, "es"),
    ],
)
async def test_a_stranger_is_asked_which_course_and_never_turned_away(world, answers, course):
    await english_class(world)
    async with Chat(world, None) as chat:
        for answer in answers:
            assert chat.heard.endswith(ASKED)
            if not answer:
                await chat.tutor_session.respond(Silent())
            else:
                await (chat.press if answer.isdigit() else chat.say)(answer)
        assert chat.awaiting.language == course
        assert "transcrip" in chat.heard


async def test_only_a_stranger_is_asked_and_only_until_they_have_chosen(world):
    async with Chat(world, "+12025550177") as chat:
        assert "press 1" not in chat.heard  # no class has another course
    await english_class(world)
    await world.enrol(name="Ana")
    async with Chat(world) as chat:
        assert ASKED not in chat.heard
    for key in ("7", "2"):
        async with Chat(world, STRANGER) as chat:
            assert ASKED in chat.heard
            await chat.press(key)
    admin = await new_teacher(world, admin=True)
    await admin.do("/admin/classes/1/assignments", lesson="food", due="2030-01-01")
    async with Chat(world, STRANGER) as chat:
        assert ASKED not in chat.heard and chat.tutor_session.tutor.learner_language == "es"
