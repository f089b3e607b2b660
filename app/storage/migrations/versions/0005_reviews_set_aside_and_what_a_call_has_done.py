"""Which reviews a "start over" set aside, the course of a message, and what a call has done"""

from collections import Counter
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString, UTCDateTime

revision = "0005"
down_revision = "0004"


def _table(name: str, *plain: str, **typed: Any) -> sa.TableClause:
    return sa.table(name, *map(sa.column, plain), *(sa.column(*each) for each in typed.items()))


_LEARNER = _table("learner", "id", "timezone")
_MESSAGE = _table("message", "id", "turn_id", "kind", "course_id")
_TURN = _table(
    "turn",
    *("id", "call_id", "learner_id", "course_id", "move", "stake"),
    at=UTCDateTime(),
    disputed=sa.Boolean(),
)
_REVIEW = _table(
    "review",
    *("id", "learner_id", "turn_id", "course_id", "item_id", "start_over_id"),
    day=sa.Date(),
    suspended=sa.Boolean(),
)
_START_OVER = _table(
    "start_over", "id", "learner_id", "course_id", "turn_id", at=UTCDateTime(), cards=sa.JSON()
)


def upgrade() -> None:
    op.add_column("review", sa.Column("start_over_id", sa.Integer()))
    op.add_column("review", sa.Column("due_before", sa.Date()))
    op.create_index("ix_review_word", "review", ["learner_id", "course_id", "item_id"])
    op.create_index("ix_turn_word", "turn", ["call_id", "item_id"])
    op.add_column("card", sa.Column("scheduled", sa.Date()))
    op.add_column("message", sa.Column("course_id", AutoString()))
    op.add_column("start_over", sa.Column("undone_at", UTCDateTime()))
    op.add_column(
        "start_over", sa.Column("turn_id", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_table(
        "call_memory",
        sa.Column("call_id", sa.Integer, sa.ForeignKey("call.id", ondelete="CASCADE")),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learner.id", ondelete="CASCADE")),
        sa.Column("key", AutoString(), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("call_id", "learner_id", "key", name=op.f("pk_call_memory")),
    )
    op.create_index(op.f("ix_call_memory_learner_id"), "call_memory", ["learner_id"])

    connection = op.get_bind()
    _let_turns_account_for_reviews(connection)
    _note_the_course_of_questions(connection)
    for start_over in connection.execute(sa.select(_START_OVER).order_by("id")).all():
        _set_aside_reviews(connection, start_over, _note_the_turn(connection, start_over))


def _let_turns_account_for_reviews(connection: sa.Connection) -> None:
    """Reviews follow from turns, so a rated turn needs a stake and a suspended one a dispute."""
    rated = sa.select(_REVIEW.c.turn_id)
    lacks_stake = _TURN.c.id.in_(rated) & _TURN.c.stake.is_(None)
    connection.execute(_TURN.update().where(lacks_stake).values(stake="unaided"))
    is_suspended = _TURN.c.id.in_(rated.where(_REVIEW.c.suspended))
    connection.execute(_TURN.update().where(is_suspended).values(disputed=True))


def _note_the_course_of_questions(connection: sa.Connection) -> None:
    """It is that of any answer which no change of course parts from the question."""
    asked = sa.select(_MESSAGE.c.id, _TURN.c.id, _TURN.c.call_id, _TURN.c.learner_id)
    asked = asked.join(_TURN, _TURN.c.id == _MESSAGE.c.turn_id).where(_MESSAGE.c.kind == "question")
    for message_id, turn_id, call_id, learner_id in connection.execute(asked).all():
        turns = sa.select(_TURN).filter_by(call_id=call_id, learner_id=learner_id).order_by("id")
        course_id = None
        for turn in connection.execute(turns).all():
            if "switch course" in (turn.move or ""):
                if turn.id > turn_id:
                    break
                course_id = None
            course_id = course_id or turn.course_id
        connection.execute(_MESSAGE.update().filter_by(id=message_id).values(course_id=course_id))


def _note_the_turn(connection: sa.Connection, start_over: sa.Row[Any]) -> int:
    """Returns the turn in which the tutor started over, or 0 if its transcript has expired."""
    turn_id = connection.scalar(
        sa.select(sa.func.coalesce(sa.func.min(_TURN.c.id), 0)).where(
            _TURN.c.learner_id == start_over.learner_id,
            _TURN.c.at == start_over.at,
            _TURN.c.move.contains("start over"),
            _TURN.c.id.not_in(sa.select(_START_OVER.c.turn_id)),
        )
    )
    connection.execute(_START_OVER.update().filter_by(id=start_over.id).values(turn_id=turn_id))
    return turn_id or 0


def _set_aside_reviews(connection: sa.Connection, start_over: sa.Row[Any], turn_id: int) -> None:
    zone = connection.scalar(sa.select(_LEARNER.c.timezone).filter_by(id=start_over.learner_id))
    day: date = start_over.at.astimezone(ZoneInfo(str(zone))).date()
    # Of that very day's reviews without a transcript, only the saved cards tell which came first.
    left = Counter({card["item_id"]: card["reviews"] for card in start_over.cards})
    reviews = (
        sa.select(_REVIEW, _TURN.c.at)
        .where(_REVIEW.c.learner_id == start_over.learner_id, _REVIEW.c.start_over_id.is_(None))
        .where(_REVIEW.c.course_id == start_over.course_id)
        .outerjoin(_TURN, _TURN.c.id == _REVIEW.c.turn_id)
        .order_by(_REVIEW.c.day, _REVIEW.c.id)
    )
    for review in connection.execute(reviews).all():
        if review.at:
            came_before = (review.at, review.turn_id) < (start_over.at, turn_id)
        else:
            came_before = review.day < day or (review.day == day and left[review.item_id] > 0)
        if came_before:
            left[review.item_id] -= not review.suspended
            set_aside = _REVIEW.update().filter_by(id=review.id)
            connection.execute(set_aside.values(start_over_id=start_over.id))
