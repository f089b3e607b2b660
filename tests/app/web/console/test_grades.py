"""A card says what happened, whatever was disputed, undone or done beside the call."""

from datetime import timedelta

import pytest
from fsrs import Rating

from app.privacy.expiry import expire
from app.session.tutor_session import TutorSession
from app.storage import learners
from app.storage.tables import CallMemoryRow, MessageRow, ReviewRow, TurnRow
from app.storage.tables.console import KeptAnswerRow
from harness.console import Chat, days_pass


async def card(world, item_id="cero"):
    cards = await world.services.database.read(learners.cards_of, 1)
    return next(card for card in cards if card.item_id == item_id)


async def tally(world, item_id="cero"):
    found = await card(world, item_id)
    return {"reviews": found.reviews, "lapses": found.lapses}


async def disputed(world):
    return [turn for turn in await world.rows(TurnRow) if turn.disputed]


async def say(chat, *texts):
    for text in texts:
        await chat.say(text)


async def recall_zero(world, *said):
    """One call, in which this is said once "cero" is asked."""
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await say(chat, *said)


async def start_over(world):
    async with Chat(world) as chat:
        await say(chat, "start over", "yes")


@pytest.mark.parametrize("chosen", [0, -1])
@pytest.mark.parametrize(
    ("form", "fields", "lapses"),
    [
        ("accept", {"wording": "nada"}, 0),
        ("grade", {"verdict": "right"}, 0),
        ("grade", {"verdict": "wrong"}, 1),
    ],
)
async def test_one_decision_settles_the_same_answer_disputed_twice(
    world, teacher, chosen, form, fields, lapses
):
    await recall_zero(world, "doce", "Doce.", "I was right")
    await teacher.do(f"/admin/turns/{(await disputed(world))[chosen].id}/{form}", **fields)
    assert await tally(world) == {"reviews": 1, "lapses": lapses}
    assert "Heard “" not in await teacher.read("/admin")


async def test_two_different_tries_are_each_the_teachers_to_decide(world, teacher):
    await recall_zero(world, "doce", "trece", "I was right")
    first, second = await disputed(world)
    await teacher.do(f"/admin/turns/{second.id}/grade", verdict="right")
    assert await tally(world) == {"reviews": 0, "lapses": 0}
    assert "Heard “doce”" in await teacher.read("/admin")
    await teacher.do(f"/admin/turns/{first.id}/grade", verdict="wrong")
    assert await tally(world) == {"reviews": 1, "lapses": 1}


@pytest.mark.parametrize(
    ("said", "flagged", "lapses"),
    [
        (["I don't know", "trece"], ["trece"], 1),
        (["doce", "doce", "trece"], ["trece"], 1),
        (["doce", "I don't know"], ["doce"], 0),
    ],
)
async def test_a_dispute_is_about_the_last_miss_alone(world, teacher, said, flagged, lapses):
    await recall_zero(world, *said, "I was right")
    assert (await card(world)).lapses == lapses
    assert [turn.text for turn in await disputed(world)] == flagged


async def test_an_undone_start_over_keeps_what_came_before_and_since(world, teacher, database_url):
    for _ in range(2):
        await recall_zero(world, "cero")
        await days_pass(world, 1, teacher)
    assert "100% of 1 unaided answer " in await teacher.read("/admin/learners/1")
    await start_over(world)
    await teacher.do("/admin/learners/1/level", lesson="es/numbers")
    await recall_zero(world, "doce", "cero")
    page = await teacher.read("/admin/learners/1")
    assert "unaided answer" not in page and await tally(world) == {"reviews": 1, "lapses": 1}
    async with Chat(world) as chat:
        await chat.say("switch to Russian")
        await chat.reach_recall()
        in_russian = chat.awaiting.answers

    await teacher.do("/admin/learners/1/undo-start-over")
    assert await tally(world) == {"reviews": 3, "lapses": 1}
    assert (await card(world)).cued_recalls == 2
    assert "50% of 2 unaided answers" in await teacher.read("/admin/learners/1")
    async with Chat(world) as chat:
        assert chat.awaiting.answers == in_russian


async def test_an_undo_does_not_take_back_a_learner_who_has_got_further(world, teacher):
    await recall_zero(world, "cero")
    await start_over(world)
    later = world.services.default_course.lessons[-1]
    await teacher.do("/admin/learners/1/level", lesson=f"es/{later.id}")
    await teacher.do("/admin/learners/1/undo-start-over")
    async with Chat(world) as chat:
        assert await chat.reach_new_word() == later.items[0].text


async def test_the_teacher_sees_a_start_over_and_can_undo_it_there(world, teacher):
    await recall_zero(world, "cero")
    await start_over(world)
    assert "Started Spanish over" in await teacher.read("/admin/changes")
    for path in ("/admin", "/admin/learners/1"):
        page = (await teacher.client.get(path)).text
        assert 'action="/admin/learners/1/undo-start-over"' in page and "3 words" in page
    await teacher.do("/admin/learners/1/undo-start-over")
    for path in ("/admin", "/admin/learners/1"):
        assert "undo-start-over" not in (await teacher.client.get(path)).text


async def test_an_answer_is_kept_in_the_course_that_it_was_asked_in(world, teacher):
    async with Chat(world) as chat:
        await say(chat, "How do you say spaceship?", "switch to Russian")
    [message] = await world.rows(MessageRow)
    answer = {"text": "It is [la nave].", "keep": "on", "question": message.text}
    await teacher.do(f"/admin/messages/{message.id}/answer", **answer)
    assert [row.course_id for row in await world.rows(KeptAnswerRow)] == ["es"]


@pytest.mark.parametrize("by", ["a reconnection", "a sibling"])
async def test_a_call_that_is_taken_up_again_knows_what_it_has_done(world, teacher, by):
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await say(chat, "doce", "doce", "cero")
        if by == "a sibling":
            await say(chat, "switch learner", "yes", "Ben", "this is Ana")
        else:
            chat.tutor_session = await TutorSession.open(world.services, chat.id)
        await chat.reach_recall("cero")
        await say(chat, "cero", "goodbye", "no")
        said = " ".join(turn.text for turn in await world.rows(TurnRow))
    assert [row.rating for row in await world.rows(ReviewRow) if row.item_id == "cero"] == [1]
    assert "Next time we'll come back to cero" in said


async def test_a_miss_can_be_disputed_after_a_reconnection(world, teacher):
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await chat.say("doce")
        chat.tutor_session = await TutorSession.open(world.services, chat.id)
        await chat.say("I was right")
    assert (await card(world)).lapses == 0 and len(await disputed(world)) == 1


async def test_a_miss_is_not_overwritten_by_another_call(world, teacher):
    async with Chat(world) as first:
        await first.reach_recall("cero")
        second = await Chat(world).__aenter__()
        await second.say("doce")
        await first.say("cero")
    assert (await card(world)).lapses == 1


async def test_an_overruling_is_not_overwritten_by_a_live_call(world, teacher):
    await recall_zero(world, "doce", "cero")
    [miss] = [turn for turn in await world.rows(TurnRow) if turn.verdict == "wrong"]
    await days_pass(world, 1, teacher)
    async with Chat(world) as chat:
        await chat.reach_recall("cero")
        await teacher.do(f"/admin/turns/{miss.id}/grade", verdict="right")
        await chat.answer()
    assert await tally(world) == {"reviews": 2, "lapses": 0}


async def test_words_marked_as_taught_in_a_live_call_stay_due_until_they_are_rated(world, teacher):
    today = world.services.now().date()
    async with Chat(world) as chat:
        await teacher.do(f"/admin/classes/{teacher.class_id}/taught", lesson="numbers")
        await chat.reach_recall("cero")
        assert (await card(world)).due == today
        await chat.say("doce")
        assert (await card(world)).due == today + timedelta(days=1)
        await chat.say("I was right")
    assert (await card(world)).due == today
    assert [row.rating for row in await world.rows(ReviewRow)] == [Rating.Again]


async def test_what_a_call_has_done_is_kept_only_while_it_could_be_taken_up(world, teacher):
    await recall_zero(world, "cero")
    await expire(world.services)
    assert await world.rows(CallMemoryRow)
    await days_pass(world, 2)
    await expire(world.services)
    assert await world.rows(CallMemoryRow) == []
