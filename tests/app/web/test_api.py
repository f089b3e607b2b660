from datetime import datetime

import pytest


async def test_a_learner_is_enrolled_as_typed_and_placed_in_their_zone(world):
    learner_id = await world.enrol(
        "+1 (202) 555-0123", name=" A ", callback_time="18:00", callback_consent=True
    )
    assert await world.learner(learner_id) == {
        "id": learner_id,
        "phone": "+12025550123",
        "name": "A",
        "timezone": "America/New_York",
        "callback_time": "18:00",
        "callback_consent": True,
        "cards": [],
        "checks": [],
        "remembered": {
            "facts": [],
            "track": None,
            "faults": [],
            "to_practise": [],
            "next_question": None,
        },
        "calls": [],
        "messages": [],
    }


async def test_enrolling_twice_adds_nobody_but_a_phone_may_be_shared(world):
    dialled_in = await world.enrol()
    assert await world.enrol(name="A") == await world.enrol(name="a") == dialled_in
    assert await world.enrol(name="B") != dialled_in


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"phone": "555-0123"}, "country code"),
        ({"phone": "+266696687"}, "country code"),
        ({"lesson": "algebra"}, "greetings"),
        ({"timezone": "Mars/Olympus"}, "timezone"),
        ({"timezone": "America"}, "timezone"),
        ({"callback_time": "25:00"}, "callback_time"),
        ({"name": "x" * 101}, "name"),
        ({"leson": "numbers"}, "leson"),
    ],
)
async def test_a_bad_enrolment_names_its_fault_and_stores_nothing(world, fields, named):
    response = await world.api.post("/api/learners", json={"phone": "+12025550123"} | fields)
    assert response.status_code == 422 and named in response.text
    assert (await world.api.get("/api/learners/1")).status_code == 404


async def test_a_lesson_taught_in_class_is_due_now_and_reviewed_on_the_next_call(world):
    learner_id = await world.enrol()
    for _ in range(2):
        await world.api.post(f"/api/learners/{learner_id}/review", json={"lesson": "numbers"})
    cards = (await world.learner(learner_id))["cards"]
    assert len(cards) == 21
    assert all(datetime.fromisoformat(card["due"]) <= world.services.now() for card in cards)
    async with world.call() as caller:
        assert "(review)" in (await caller.turns("tutor"))[0]["move"]
    assert (await world.learner(learner_id))["calls"] == [caller.sid]


async def test_what_does_not_exist_is_not_found(world):
    for path in ("/api/calls/CA9", "/api/learners/9"):
        assert (await world.api.get(path)).status_code == 404
    assert (await world.api.get(f"/api/learners/{10**30}")).status_code == 422
