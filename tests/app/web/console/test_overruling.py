from dataclasses import asdict

from fsrs import Rating

from app.storage import learners
from app.storage.tables import MessageRow, ReviewRow
from app.storage.tables.console import AcceptedWordingRow, KeptAnswerRow, NoteRow
from harness.calls import NUMBER
from harness.console import Chat, days_pass

TWIN = "+12025550124"


async def card(world, learner_id=1, item_id=None):
    cards = await world.services.database.read(learners.cards_of, learner_id)
    return next(card for card in cards if card.item_id == item_id)


async def try_zero(world, number, said):
    """One call that ends with the first try at "cero"."""
    async with Chat(world, number) as chat:
        await chat.reach_recall("cero")
        await chat.say(said)
        turn = await chat.last_answer()
        if said != "cero":
            await chat.press("4")
    return turn


async def test_an_overruled_card_is_the_one_that_the_right_grade_would_have_made(
    world, teacher, database_url
):
    twin = await teacher.enrol(teacher.class_id, "Twin", TWIN, lesson="numbers")
    turns = []
    for said in ("cero", "doce", "cero"):
        turns.append(await try_zero(world, NUMBER, said))
        await try_zero(world, TWIN, "cero")
        await days_pass(world, 1, teacher)
        if said == "doce":  # the twin's card is not due again yet
            today = world.services.now().date()
            await world.services.database.run(
                learners.make_due, twin, "es", [turns[0].item_id], today
            )
    item, grade = turns[1].item_id, f"/admin/turns/{turns[1].id}/grade"
    as_graded, as_deserved = await card(world, 1, item), await card(world, twin, item)
    assert (as_graded.lapses, as_deserved.lapses, as_deserved.reviews) == (1, 0, 3)

    await teacher.do(grade, verdict="right")
    assert await card(world, 1, item) == as_deserved
    await teacher.do(grade, verdict="unheard")
    assert asdict(await card(world, 1, item)).items() >= {"reviews": 2, "lapses": 0}.items()
    await teacher.do(grade, verdict="wrong")
    assert await card(world, 1, item) == as_graded
    assert "Changed a grade from wrong to right for “cero”" in await teacher.read("/admin/changes")


async def test_an_answer_overruled_to_right_is_put_off_for_longer(world, teacher):
    await try_zero(world, NUMBER, "cero")
    await days_pass(world, 1, teacher)
    turn = await try_zero(world, NUMBER, "doce")
    before = await card(world, 1, turn.item_id)
    path = await teacher.do(f"/admin/turns/{turn.id}/grade", verdict="right")
    assert (await card(world, 1, turn.item_id)).due > before.due
    assert "Expected “cero” right overruled: was wrong" in await teacher.read(path)


async def test_only_the_first_unaided_attempt_of_a_call_is_rated(world, teacher):
    async with Chat(world) as chat:
        await chat.answer()
        repeated = await chat.last_answer()
        await chat.reach_recall("cero")
        await chat.press("3")
        await chat.say("doce")
        hinted = await chat.last_answer()
        await chat.reach_recall("uno")
        await chat.say("", "unheard")
        unheard = await chat.last_answer()
        await chat.say("doce")
        missed = await chat.last_answer()

    async def ratings():
        return {(row.turn_id, row.rating) for row in await world.rows(ReviewRow)}

    await teacher.do(f"/admin/turns/{repeated.id}/grade", verdict="wrong")
    assert await ratings() == {(hinted.id, Rating.Again), (missed.id, Rating.Again)}
    await teacher.do(f"/admin/turns/{unheard.id}/grade", verdict="right")
    await teacher.do(f"/admin/turns/{hinted.id}/grade", verdict="right")
    assert await ratings() == {(unheard.id, Rating.Good)}
    assert (await card(world, 1, hinted.item_id)).reviews == 0
    tutors = f"/admin/turns/{hinted.id + 1}/grade"
    assert "not an answer" in await teacher.refused(tutors, verdict="right")


async def test_a_dispute_waits_on_today_and_its_lapse_counts_only_if_upheld(world, teacher):
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await chat.say("doce")
        turn = await chat.last_answer()
        await chat.say("I was right")
    assert "Heard “doce”, expected cero" in await teacher.read("/admin")
    assert (await card(world, 1, turn.item_id)).lapses == 0
    await teacher.do(f"/admin/turns/{turn.id}/grade", verdict="wrong")
    assert (await card(world, 1, turn.item_id)).lapses == 1
    assert "Heard “doce”" not in await teacher.read("/admin")


async def test_a_grade_from_before_a_start_over_leaves_the_new_card_alone(world, teacher):
    old = await try_zero(world, NUMBER, "doce")
    await days_pass(world, 1, teacher)
    async with Chat(world) as chat:
        await chat.say("start over")
        await chat.say("yes")
    await days_pass(world, 1, teacher)
    await teacher.enrol(teacher.class_id, lesson="numbers")
    new = await try_zero(world, NUMBER, "doce")
    before = await card(world, 1, old.item_id)
    await teacher.do(f"/admin/turns/{old.id}/grade", verdict="right")
    assert await card(world, 1, old.item_id) == before
    await teacher.do(f"/admin/turns/{new.id}/grade", verdict="right")
    assert asdict(await card(world, 1, old.item_id)).items() >= {"reviews": 1, "lapses": 0}.items()

    await teacher.do("/admin/learners/1/undo-start-over")
    restored = await card(world, 1, old.item_id)
    assert (restored.reviews, restored.lapses, restored.last_review) == (2, 0, before.last_review)
    assert "not started over" in await teacher.refused("/admin/learners/1/undo-start-over")


async def test_a_wording_is_accepted_once_in_each_of_the_teachers_classes(world, teacher):
    second = await teacher.add_class("Second")
    turn = await try_zero(world, NUMBER, "doce")
    accept = f"/admin/turns/{turn.id}/accept"
    assert "the question itself" in await teacher.refused(accept, wording="Zero")
    for _ in range(2):
        await teacher.do(accept, wording="nada")
    rows = await world.rows(AcceptedWordingRow)
    assert [(row.class_id, row.text) for row in rows] == [
        (teacher.class_id, "nada"),
        (second, "nada"),
    ]
    assert (await card(world, 1, turn.item_id)).lapses == 0
    assert "Accept “nada” for cero" in await teacher.read(f"/admin/classes/{second}")
    await teacher.do(f"/admin/classes/{second}/wordings/{rows[1].id}/remove")
    assert await world.rows(AcceptedWordingRow) == rows[:1]


async def test_an_answer_is_read_out_on_the_next_call_and_kept(world, teacher):
    async with Chat(world) as chat:
        await chat.say("How do you say spaceship?")
    [message] = await world.rows(MessageRow)
    answer = f"/admin/messages/{message.id}/answer"
    assert "“How do you say spaceship?”" in await teacher.read("/admin")
    assert "brackets" in await teacher.refused(answer, text="It is [la nave.")
    await teacher.do(answer, text="It is [la nave].", keep="on", question=message.text)
    assert "already" in await teacher.refused(answer, text="Again.")
    assert "spaceship" not in await teacher.read("/admin")
    [kept] = await world.rows(KeptAnswerRow)
    assert (kept.class_id, kept.answer) == (teacher.class_id, "It is [la nave].")

    await teacher.do("/admin/learners/1/notes", text="Never mind.")
    await teacher.do(f"/admin/learners/1/notes/{(await world.rows(NoteRow))[-1].id}/remove")
    async with Chat(world) as chat:
        assert "la nave" in chat.heard and "Never mind" not in chat.heard
