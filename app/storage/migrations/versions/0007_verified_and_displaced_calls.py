"""Whether a call is verified or displaced, challenges to callers, and PIN misses by kind of call"""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString, UTCDateTime

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for name in ("verified", "displaced"):
        op.add_column(
            "call", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.execute("UPDATE call SET verified = TRUE WHERE channel != 'phone' OR direction = 'outbound'")

    op.create_table(
        "challenge",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column(
            "number_id", sa.Integer, sa.ForeignKey("number.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("call_sid", AutoString(), nullable=False),
        sa.Column("at", UTCDateTime(), nullable=False),
        sa.Column("code_digest", AutoString()),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("offers_daily_call", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_challenge")),
        sqlite_autoincrement=True,
    )
    for name in ("number_id", "at"):
        op.create_index(op.f(f"ix_challenge_{name}"), "challenge", [name])

    op.create_table(
        "pin_misses",
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learner.id", ondelete="CASCADE")),
        sa.Column("verified", sa.Boolean(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("last_at", UTCDateTime(), nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "verified", name=op.f("pk_pin_misses")),
    )
    op.execute(
        "INSERT INTO pin_misses SELECT learner_id, FALSE, pin_misses, pin_missed_at "
        "FROM call_plan WHERE pin_misses > 0"
    )
    for name in ("pin_misses", "pin_missed_at", "pin_matched_at"):
        op.drop_column("call_plan", name)
