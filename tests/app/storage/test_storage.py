"""What a conversation leaves in the database. Typed, since sound adds nothing here."""

import pytest

from app.session.tutor_session import TutorSession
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
    return await TutorSession.open(services, call_id)


async def say(tutor_session, *texts):
    for text in texts:
        reply = await tutor_session.respond(Spoke(text))
    return " ".join(phrase.text for phrase in reply.phrases)


async def reach_recall(tutor_session):
    while (awaiting := tutor_session.reply.awaiting).kind != "recall":
        await say(tutor_session, awaiting.answers[0])
    return awaiting.answers[0]


async def test_a_dispute_flags_the_turn_and_suspends_the_lapse(world):
    learner_id = await world.enrol(lesson="numbers")
    tutor_session = await converse(world)
    answer = await reach_recall(tutor_session)
    await say(tutor_session, "catorce", "I was right")
    assert [turn.text for turn in await world.rows(TurnRow) if turn.disputed] == ["catorce"]
    assert [review.suspended for review in await world.rows(ReviewRow)] == [True]
    cards = {card["text"]: card for card in (await world.learner(learner_id))["cards"]}
    assert cards[answer]["lapses"] == 0


async def test_a_teacher_can_undo_a_start_over(world):
    learner_id = await world.enrol(lesson="numbers")
    undo = f"/api/learners/{learner_id}/undo-start-over"
    tutor_session = await converse(world)
    await say(tutor_session, await reach_recall(tutor_session))
    cards, left_at = (
        (await world.learner(learner_id))["cards"],
        tutor_session.reply.awaiting.answers,
    )
    assert (await world.api.post(undo)).status_code == 409

    await say(tutor_session, "start over", "yes")
    assert cards and (await world.learner(learner_id))["cards"] == []
    assert (await world.api.post(undo)).json()["cards"] == cards
    assert (await converse(world, "CH2")).reply.awaiting.answers == left_at


async def test_learners_on_one_phone_keep_their_own_cards(world):
    first = await world.enrol(name="A", lesson="numbers")
    tutor_session = await converse(world)
    await say(tutor_session, "cero", "switch learner", "yes")
    assert tutor_session.reply.awaiting.kind == "open"
    assert "AI" in await say(tutor_session, "B")
    await say(tutor_session, "hola")
    second = (await world.api.get("/api/calls/CH1")).json()["learner_id"]
    for learner_id, name, words in [(first, "A", {"cero", "uno"}), (second, "B", {"hola"})]:
        learner = await world.learner(learner_id)
        assert (learner["name"], {card["text"] for card in learner["cards"]}) == (name, words)


async def test_messages_and_unanswered_questions_reach_the_teacher(world):
    learner_id = await world.enrol()
    tutor_session = await converse(world)
    await tutor_session.respond(Pressed("0"))
    await say(tutor_session, "I will miss class on Monday", "how do you say photosynthesis?")
    messages = (await world.learner(learner_id))["messages"]
    assert [message["kind"] for message in messages] == ["question", "message"]
    assert "Monday" in messages[1]["text"]


async def test_each_of_the_tutors_turns_says_what_it_did_and_why(world):
    await reach_recall(await converse(world))
    turns = (await world.api.get("/api/calls/CH1")).json()["turns"]
    assert all(turn["move"] and turn["why"] for turn in turns if turn["speaker"] == "tutor")
    assert all(turn["expected"] == turn["text"] for turn in turns if turn["speaker"] == "learner")
