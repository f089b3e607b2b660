import re

import pytest

from app.storage.tables import LearnerRow
from app.storage.tables.callbacks import CallbackRow, CallResult
from app.web.console import progress
from call_flows.contract.events import Spoke
from harness.calls import NUMBER
from harness.console import TWILIO, Chat, days_pass, new_teacher

HERE = "/admin/learners/1"


async def test_today_names_who_is_stuck_and_on_what_and_who_has_gone_quiet(
    world, teacher, database_url
):
    await teacher.enrol(teacher.class_id, "Bo", "+12025550124")
    for day in range(3):
        assert "Nobody is missing" in await teacher.read("/admin")
        async with Chat(world) as chat:
            await chat.reach_recall("cero")
            await chat.say("doce")
            await chat.press("4")
            if day == 2:
                await chat.press("0")
                await chat.say("I am away next week")
                await chat.press("#")
        await days_pass(world, 1, teacher)
    page = await teacher.read("/admin")
    assert "Stuck 1 Ana Keeps missing cero ×3" in page and "Nobody has been away" in page
    assert "Messages 1 “I am away next week” Ana" in page
    assert "“doce” for cero another word, 3 times" in await teacher.read(HERE)
    assert "cero zero missed 3 of 3, by 1 learner" in await teacher.read("/admin/classes/2")

    await days_pass(world, 7, teacher)
    page = await teacher.read("/admin", only="quiet")
    assert "Gone quiet 2 Ana Last practised 8 days ago Bo Has not begun" in page
    await teacher.do("/admin/messages/1/done")
    assert "No message is waiting" in await teacher.read("/admin")


async def test_recall_counts_only_after_a_delay_and_apart_from_time_spent(world, teacher):
    async with Chat(world) as chat:
        for word in ("cero", "uno"):
            await chat.reach_recall(word)
            await chat.answer()
        await days_pass(world, 4 / (24 * 60))
    page = await teacher.read(HERE)
    assert "Words known 0 Recall after a delay – Minutes, last 7 days 4 Words due now 0" in page

    await days_pass(world, 2, teacher)
    async with Chat(world) as chat:
        asked = {}
        while not {"cero", "uno"} <= asked.keys():
            word = await chat.reach_recall()
            await (chat.say("doce") if word == "uno" else chat.answer())
            asked[word] = True
    page = await teacher.read(HERE)
    assert "Words known 1 Recall after a delay 50% Minutes, last 7 days 4" in page
    assert "1 day – 2–3 50% 4–7 –" in page  # the chart's table


async def test_an_assigned_lesson_opens_the_next_call_until_it_is_done(world, teacher, monkeypatch):
    here, number = f"/admin/classes/{teacher.class_id}", "+12025550124"
    assert "has passed" in await teacher.refused(
        f"{here}/assignments", lesson="food", due="2027-01-10"
    )
    for due in ("2027-01-20", "2027-01-12"):
        await teacher.do(f"{here}/assignments", lesson="days", due=due)
    await teacher.enrol(teacher.class_id, "Bo", number)  # who joins later is set it too
    async with Chat(world, number) as chat:
        assert (
            chat.awaiting.answers[0] == world.services.default_course.lesson("days").items[0].text
        )
        for _ in range(100):
            if "the end of" not in chat.heard:
                await chat.answer()
    assert "Due: Tomorrow 1 of 2 done" in await teacher.read(here)
    async with Chat(world, number) as chat:
        assert "teacher set" not in chat.tutor_session.reply.why
    await days_pass(world, 2, teacher)
    assert re.search(r"Ana late 0 of (\d+) Bo done", await teacher.read(f"{here}/assignments/1"))

    monkeypatch.setattr(progress, "_MOST_LEARNERS", 1)
    assert "sample of 1 of the 2 learners" in await teacher.read(here)
    await teacher.do(f"{here}/assignments/1/remove")
    assert "Nothing is set" in await teacher.read(here)
    assert "Move its learners" in await teacher.refused(f"{here}/remove")
    await teacher.do(f"/admin/classes/{await teacher.add_class('Empty')}/remove")


async def test_a_lesson_taught_in_class_falls_due_by_each_learners_calendar(
    world, teacher, database_url
):
    far = await teacher.enrol(teacher.class_id, "Bo", "+81312345678")
    outsider = await world.enrol("+12025550177")
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await chat.answer()
    await teacher.do(f"/admin/classes/{teacher.class_id}/taught", lesson="numbers")
    for learner_id, day, reviews in ((1, "2027-01-11", 1), (far, "2027-01-12", 0)):
        cards = (await world.learner(learner_id))["cards"]
        assert [card["due"][:10] for card in cards] == [day] * 21
        assert sum(card["reviews"] for card in cards) == reviews
    assert (await world.learner(outsider))["cards"] == []


async def test_a_level_a_number_and_a_pin_take_effect_on_the_next_call(world, teacher):
    await teacher.do(f"{HERE}/level", lesson="es/family")
    await teacher.do(f"{HERE}/number", phone="+1 202 555 0166")
    assert "Spanish: Family" in await teacher.read(HERE)
    async with Chat(world, "+12025550166") as chat:
        assert "Welcome back" not in chat.heard
        first = world.services.default_course.lesson("family").items[0]
        assert await chat.reach_new_word() == first.text
    await teacher.do(HERE, name="Anita", class_id=teacher.class_id, timezone="Europe/Madrid")
    assert (await world.learner(1))["timezone"] == "Europe/Madrid"

    assert "4 digits" in await teacher.refused(f"{HERE}/pin", pin="12")
    await teacher.do(f"{HERE}/pin", pin="7391")
    assert "Reset the PIN" in await teacher.read(HERE)
    await teacher.do(f"{HERE}/pin", pin="")
    assert "Set a PIN" in await teacher.read(HERE)
    log = await teacher.read("/admin/changes")
    assert "Set a new PIN teacher · Today, 12:00 Anita" in log and "7391" not in log


async def test_the_daily_call_needs_consent_and_call_now_keeps_to_the_rules(world, teacher):
    await world.start(**TWILIO)
    await teacher.sign_in()
    daily = f"{HERE}/daily-call"
    assert "no consent" in await teacher.refused(f"{HERE}/call-now")
    assert "agreed" in await teacher.refused(daily, callback_time="18:00")
    assert "08:00" in await teacher.refused(daily, callback_time="23:00", callback_consent="on")
    assert not (await world.learner(1))["callback_consent"]
    await teacher.do(daily, callback_time="18:00", callback_consent="on")
    page = await teacher.read(HERE)
    assert "18:00 on weekdays" in page and "teacher, console: “The learner has agreed" in page

    await teacher.do(f"{HERE}/pause", resumes_on="2027-01-20")
    assert "Paused Until 20 Jan" in await teacher.read(HERE)
    await teacher.do(f"{HERE}/resume")
    assert "paused" not in await teacher.read("/admin/learners")
    await days_pass(world, 0.5, teacher)
    assert "calling hours" in await teacher.refused(f"{HERE}/call-now")
    await days_pass(world, 0.5, teacher)
    await teacher.do(f"{HERE}/call-now")
    assert [row.outcome for row in await world.rows(CallbackRow)] == [CallResult.WAITING]
    await teacher.do(f"{HERE}/stop")
    assert [row.outcome for row in await world.rows(CallbackRow)] == [CallResult.CANCELLED]

    await teacher.do(daily, callback_time="18:00", callback_consent="on")
    async with Chat(world) as chat:
        await chat.press("9")
    refusal = await teacher.refused(daily, callback_time="18:00", callback_consent="on")
    assert "asked for no more calls" in refusal
    again = {"phone": NUMBER, "name": "Ana", "callback_consent": True}
    assert "consent_refused" in (await world.api.post("/api/learners", json=again)).json()

    for typed in ("(202) 555-0123", "1 202.555.0123"):  # in the service's own country
        assert await teacher.enrol(teacher.class_id, "ana", typed) == 1


async def test_a_bad_enrolment_names_its_fault_and_stores_nothing(world, teacher):
    good = {"name": "Bo", "phone": "+12025550124", "class_id": teacher.class_id}
    for fields, named in (
        ({"phone": "555-0124"}, "country code"),
        ({"name": " "}, "Name: fill it in"),
        ({"lesson": "algebra"}, "no lesson"),
        ({"callback_time": "18:00"}, "agreement"),
        ({"callback_time": "03:00", "callback_consent": "on"}, "08:00"),
    ):
        assert named in await teacher.refused("/admin/learners", **good | fields)
    assert len(await world.rows(LearnerRow)) == 1


async def test_a_signed_in_teacher_uses_the_api_within_their_classes(world, teacher):
    async def enrol(teacher, **fields):
        headers, body = {"X-CSRF-Token": teacher.csrf}, {"phone": "+12025550124"} | fields
        return await teacher.client.post("/api/learners", json=body, headers=headers)

    assert (await enrol(teacher)).json() == {"id": 2}
    assert (await teacher.client.get("/api/classes")).json() == [
        {
            "id": teacher.class_id,
            "name": "Beginners",
            "course": "es",
            "audience": "adults",
            "learners": [1, 2],
        }
    ]
    newcomer = await new_teacher(world, "newcomer")
    assert (await enrol(newcomer)).status_code == 409
    assert "create a class" in (await enrol(newcomer, phone="+12025550125")).text

    schema = (await world.http.get("/api/openapi.json")).json()
    for path, verbs in schema["paths"].items():
        for operation in verbs.values() if path.startswith("/api") else ():
            assert operation["description"] and {"token": []} in operation["security"], path


@pytest.mark.parametrize("course", ["es", "en"])
async def test_the_tutor_understands_every_phrase_on_the_key_card(world, teacher, course):
    await teacher.do(f"{HERE}/level", lesson=f"{course}/numbers")
    page = await teacher.read("/admin/card", course=course)
    phrases = re.findall("“(.+?)”", page[page.index("Dígame · ") :].partition("Set the level")[0])
    assert len(phrases) > 30
    async with Chat(world) as chat:
        await chat.reach_recall()
        tutor = chat.tutor_session.tutor
        for phrase in phrases:
            before = tutor.snapshot()
            reply = tutor.respond(Spoke(phrase))
            assert reply.verdict is None or phrase in ("I don't know", "no sé"), phrase
            tutor.restore(before)
