"""Each learner's part of a call in which the phone changed hands"""

from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import UTCDateTime

revision = "0006"
down_revision = "0005"

_TURN = sa.table(
    "turn",
    *map(sa.column, ("id", "call_id", "learner_id", "speaker")),
    sa.column("at", UTCDateTime()),
)


def upgrade() -> None:
    parts = op.create_table(
        "call_part",
        sa.Column("call_id", sa.Integer, sa.ForeignKey("call.id", ondelete="CASCADE")),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learner.id", ondelete="CASCADE")),
        sa.Column("seconds", sa.Float(), nullable=False),
        sa.Column("held_since", UTCDateTime()),
        sa.PrimaryKeyConstraint("call_id", "learner_id", name=op.f("pk_call_part")),
    )
    op.create_index(op.f("ix_call_part_learner_id"), "call_part", ["learner_id"])

    connection = op.get_bind()
    is_shared = sa.func.min(_TURN.c.learner_id) != sa.func.max(_TURN.c.learner_id)
    shared = sa.select(_TURN.c.call_id).group_by(_TURN.c.call_id).having(is_shared)
    for call_id in connection.scalars(shared).all():
        connection.execute(parts.insert(), _parts_of(connection, call_id))


def _parts_of(connection: sa.Connection, call_id: int) -> list[dict[str, Any]]:
    """From the transcript. Someone who only asked for another learner has no part."""
    query = sa.select(_TURN).filter_by(call_id=call_id).where(_TURN.c.learner_id.is_not(None))
    turns = connection.execute(query.order_by(_TURN.c.id)).all()
    said = Counter(turn.learner_id for turn in turns if turn.speaker == "learner")
    seconds: dict[int, float] = {}
    holder, since = turns[0].learner_id, turns[0].at
    for turn in turns:
        if turn.learner_id != holder and said[holder] > 1:
            seconds[holder] = seconds.get(holder, 0) + (turn.at - since).total_seconds()
            since = turn.at
        holder = turn.learner_id
    return [
        {
            "call_id": call_id,
            "learner_id": learner_id,
            "seconds": total,
            "held_since": since if learner_id == holder else None,
        }
        for learner_id, total in ({holder: 0} | seconds).items()
    ]
