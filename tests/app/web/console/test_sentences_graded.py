"""One answer that bears on several cards, as the teacher and the API see it."""

from app.storage.tables import CardRow, ReviewRow
from harness.console import Chat


async def reach_a_negative_sentence(chat):
    for _ in range(60):
        awaiting = chat.awaiting
        if awaiting.kind == "recall" and "no quiero " in awaiting.answers[0].lower():
            return awaiting.answers[0]
        await chat.say(awaiting.answers[0])
    raise AssertionError(chat.heard)


async def test_a_faulty_pattern_is_shown_and_a_teacher_can_accept_the_wording(world, teacher):
    await teacher.do("/admin/learners/1/level", lesson="es/greetings")
    async with Chat(world) as chat:
        sentence = await reach_a_negative_sentence(chat)
        faulty = sentence.lower().replace("no quiero", "quiero no").strip(".")
        await chat.say(faulty)
        turn = await chat.last_answer()

    cards = (await world.api.get("/api/learners/1")).json()["cards"]
    assert [(card["item"], card["text"]) for card in cards if card["lapses"]] == [
        ("pattern:saying-no", "saying no (pattern)")
    ]
    page = await teacher.read("/admin/learners/1")
    assert "saying no (pattern)" in page
    assert "goes before the first verb" in page

    await teacher.do(f"/admin/turns/{turn.id}/accept", wording=faulty)
    assert not any(card.lapses for card in await world.rows(CardRow))
    assert turn.id in [review.turn_id for review in await world.rows(ReviewRow)]
    courses = await world.services.database.read(world.services.class_courses.courses_of, 1)
    assert faulty in courses["es"].sentences[sentence].variants
    assert not any(faulty in item.answers for item in courses["es"].items.values())
