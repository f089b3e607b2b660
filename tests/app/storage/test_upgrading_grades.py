"""Reviews, disputes, fresh starts and questions of the first release, after an upgrade."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import alembic.command
import pytest
from sqlalchemy import MetaData
from sqlmodel import Session, select

from app.learning import start_overs
from app.storage import learners
from app.storage.database import migration_config
from app.storage.postgres import Postgres
from app.storage.sqlite import FILE_NAME, Sqlite
from app.storage.tables import LearnerRow, MessageRow, ReviewRow, TurnRow
from harness.postgres import open_database

EVENING = datetime(2027, 1, 12, 2, tzinfo=UTC)  # still the 11th in New York
DAY = EVENING.date() - timedelta(days=1)
ANSWER = {"verdict": "right", "course_id": "es", "item_id": "cero", "stake": "unaided"}
TURNS = [  # in one instant, so that only their order tells what came before what
    ANSWER,
    {"speaker": "tutor", "move": "start over, then teach"},
    ANSWER,
    {"speaker": "tutor", "move": "start over, then teach"},
    ANSWER | {"verdict": "wrong"},
    ANSWER | {"verdict": "wrong", "stake": None, "disputed": True},
    {"text": "How do you say spaceship?"},
    {"speaker": "tutor", "move": "switch course"},
    {"verdict": "right", "course_id": "ru", "item_id": "da"},
]


def store_as_released(connection, *, expired):
    alembic.command.upgrade(migration_config(connection), "0003")
    (old := MetaData()).reflect(connection, only=["review", "start_over", "message", "card"])

    def add(table, **row):
        connection.execute(old.tables[table].insert(), row)

    def card(reviews):
        known = {"course_id": "es", "item_id": "cero", "due": "2027-01-12", "reviews": reviews}
        return known | {"last_review": str(DAY), "cued_recalls": reviews}

    add("number", id=1, address="+12025550123")
    times = {"created_at": EVENING, "chosen_at": EVENING}
    add("learner", id=1, number_id=1, timezone="America/New_York", progress={}, **times)
    add("call", id=1, sid="CA1", channel="chat", status="", token_hash="", created_at=EVENING)
    usual = {"call_id": 1, "learner_id": 1, "at": EVENING, "speaker": "learner", "text": ""}
    for turn_id, turn in enumerate([] if expired else TURNS, 1):
        add("turn", id=turn_id, **usual | {"interrupted": False, "disputed": False} | turn)
    word = {"learner_id": 1, "course_id": "es", "item_id": "cero"}
    add("review", **word, day=DAY - timedelta(days=3), rating=3, suspended=False)
    for turn_id, rating in ((1, 3), (3, 3), (5, 1)):
        turn = {"turn_id": None if expired else turn_id}
        add("review", **word, **turn, day=DAY, rating=rating, suspended=rating == 1)
    for reviews in (2, 1):
        add(
            "start_over",
            learner_id=1,
            at=EVENING,
            course_id="es",
            progress={},
            cards=[card(reviews)],
        )
    counts = ("reviews", "lapses", "cued_recalls", "unprompted_uses", "recognitions")
    add("card", **word, due=DAY, **dict.fromkeys(counts, 0))
    if not expired:
        add("message", learner_id=1, turn_id=7, at=EVENING, kind="question", text="")


@pytest.mark.parametrize("expired", [False, True], ids=["transcripts kept", "transcripts expired"])
def test_each_review_is_set_aside_by_the_start_over_that_followed_it(
    tmp_path, database_url, expired
):
    url = database_url
    backend = Postgres(url) if url else Sqlite(tmp_path / FILE_NAME)
    with backend.overhaul() as connection:
        store_as_released(connection, expired=expired)
    backend.engine.dispose()

    with closing(open_database(tmp_path, url)) as database, Session(database.engine) as session:
        reviews = session.exec(select(ReviewRow).order_by("id")).all()
        assert [review.start_over_id for review in reviews] == [1, 1, 2, None]
        if not expired:
            assert session.exec(
                select(TurnRow.id).where(TurnRow.disputed).order_by("id")
            ).all() == [5, 6]
            assert session.exec(select(MessageRow.course_id)).all() == ["es"]
        for counted in (1, 3):
            assert start_overs.undo(session, session.get(LearnerRow, 1), {}, EVENING)
            [card] = learners.cards_of(session, 1)
            assert (card.reviews, card.cued_recalls, card.lapses) == (counted, counted, 0)
