"""One table of wrong guesses, and browsers' passes

The misses of the three tables that it replaces counted for ten minutes at most, so none is kept.
"""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString, UTCDateTime

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table in ("sign_in_attempt", "sign_in_miss", "token_miss"):
        op.drop_table(table)
    op.create_table(
        "miss",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("secret", AutoString(), nullable=False, index=True),
        sa.Column("source", AutoString(), nullable=False, index=True),
        sa.Column("network", AutoString(), nullable=False, index=True),
        sa.Column("at", UTCDateTime(), nullable=False, index=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_miss")),
    )
    op.create_table(
        "pass",
        sa.Column("digest", AutoString(), nullable=False),
        sa.Column("expires_at", UTCDateTime(), nullable=False, index=True),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_pass")),
    )
