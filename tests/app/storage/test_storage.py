"""What a conversation leaves in the database. Typed, since sound adds nothing here."""

import pytest

from app.session.tutor_session import Conversation
from app.storage import calls
from app.storage.tables import ReviewRow, TurnRow
from call_flows.contract.events import Pressed, Spoke
from harness.calls import NUMBER


@pytest.fixture
def world(world, runner, database_url):
    """Every test here runs on both databases."""
    if database_url:
        runner.run(world.start(DATABASE_URL=database_url))
    return world


async def converse(world, sid="CH1"):
    services = world.services
    call_id = await services.database.run(calls.begin_chat, sid, NUMBER, services.now())
    return await Conversation.open(services, call_id)


async def say(conversation, *texts):
    for text in texts:
        reply = await conversation.respond(Spoke(text))
    return " ".join(phrase.text for phrase in reply.phrases)


async def reach_recall(conversation):
    while (awaiting := conversation.reply.awaiting).kind != "recall":
        await say(conversation, awaiting.answers[0])
    return awaiting.answers[0]


async def test_a_dispute_flags_the_turn_and_suspends_the_lapse(world):
    learner_id = await world.enrol(lesson="numbers")
    conversation = await converse(world)
    answer = await reach_recall(conversation)
    await say(conversation, "catorce", "I was right")
    assert [turn.text for turn in await world.rows(TurnRow) if turn.disputed] == ["catorce"]
    assert [review.suspended for review in await world.rows(ReviewRow)] == [True]
    cards = {card["text"]: card for card in (await world.learner(learner_id))["cards"]}
    assert cards[answer]["lapses"] == 0


async def test_a_teacher_can_undo_a_start_over(world):
    learner_id = await world.enrol(lesson="numbers")
    undo = f"/api/learners/{learner_id}/undo-start-over"
    conversation = await converse(world)
    await say(conversation, await reach_recall(conversation))
    cards, left_at = (await world.learner(learner_id))["cards"], conversation.reply.awaiting.answers
    assert (await world.api.post(undo)).status_code == 409

    await say(conversation, "start over", "yes")
    assert cards and (await world.learner(learner_id))["cards"] == []
    assert (await world.api.post(undo)).json()["cards"] == cards
    assert (await converse(world, "CH2")).reply.awaiting.answers == left_at


async def test_learners_on_one_phone_keep_their_own_cards(world):
    first = await world.enrol(name="A", lesson="numbers")
    conversation = await converse(world)
    await say(conversation, "cero", "switch learner", "yes")
    assert conversation.reply.awaiting.kind == "open"
    assert "AI" in await say(conversation, "B")
    await say(conversation, "hola")
    second = (await world.api.get("/api/calls/CH1")).json()["learner_id"]
    for learner_id, name, words in [(first, "A", {"cero", "uno"}), (second, "B", {"hola"})]:
        learner = await world.learner(learner_id)
        assert (learner["name"], {card["text"] for card in learner["cards"]}) == (name, words)


async def test_messages_and_unanswered_questions_reach_the_teacher(world):
    learner_id = await world.enrol()
    conversation = await converse(world)
    await conversation.respond(Pressed("0"))
    await say(conversation, "I will miss class on Monday", "how do you say photosynthesis?")
    messages = (await world.learner(learner_id))["messages"]
    assert [message["kind"] for message in messages] == ["question", "message"]
    assert "Monday" in messages[1]["text"]


async def test_each_of_the_tutors_turns_says_what_it_did_and_why(world):
    await reach_recall(await converse(world))
    turns = (await world.api.get("/api/calls/CH1")).json()["turns"]
    assert all(turn["move"] and turn["why"] for turn in turns if turn["speaker"] == "tutor")
    assert all(turn["expected"] == turn["text"] for turn in turns if turn["speaker"] == "learner")
