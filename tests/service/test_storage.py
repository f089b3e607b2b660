"""What a conversation leaves in the database. Typed, since sound adds nothing here."""

import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.conversation import Conversation
from app.errors import UserError
from app.storage import calls
from app.storage.database import Database
from app.storage.tables import ReviewRow, Row, TurnRow
from call_flows.exchange import Pressed, Spoke
from tests.support.calls import NUMBER


async def converse(world, sid="CH1"):
    school = world.school
    call_id = await school.database.run(calls.begin_chat, sid, NUMBER, school.now())
    return await Conversation.open(school, call_id)


async def say(conversation, *texts):
    for text in texts:
        reply = await conversation.respond(Spoke(text))
    return " ".join(phrase.text for phrase in reply.phrases)


async def reach_recall(conversation):
    while (awaiting := conversation.reply.awaiting).kind != "recall":
        await say(conversation, awaiting.answers[0])
    return awaiting.answers[0]


def test_the_migrations_build_exactly_the_tables(tmp_path):
    database = Database(tmp_path)
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    database.close()


def test_a_damaged_or_newer_database_is_refused_and_left_alone(tmp_path):
    Database(tmp_path).close()
    with (connection := sqlite3.connect(tmp_path / "digame.db")):
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    connection.close()
    with pytest.raises(UserError, match="newer"):
        Database(tmp_path)

    (damaged := tmp_path / "damaged").mkdir()
    (damaged / "digame.db").write_text("not a database, but somebody's" * 50)
    with pytest.raises(UserError, match="DIGAME_HOME"):
        Database(damaged)
    assert (damaged / "digame.db").read_text().startswith("not a database")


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
