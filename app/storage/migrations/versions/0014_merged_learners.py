"""Learners who were merged into others"""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import UTCDateTime

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "merged",
        sa.Column("merged_id", sa.Integer(), nullable=False),
        sa.Column("enrolled_at", UTCDateTime(), nullable=False),
        sa.Column("learner_id", sa.Integer(), nullable=False, index=True),
        sa.Column("number_id", sa.Integer(), nullable=True, index=True),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learner.id"], name=op.f("fk_merged_learner_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["number_id"], ["number.id"], name=op.f("fk_merged_number_id")),
        sa.PrimaryKeyConstraint("merged_id", "enrolled_at", name=op.f("pk_merged")),
    )
