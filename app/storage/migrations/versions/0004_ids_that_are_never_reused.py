"""Ids that are never reused, and the record of erasures"""

import sqlalchemy as sa
import sqlmodel.sql.sqltypes
from alembic import op

from app.storage import ids

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "erasure",
        sa.Column("erased_id", sa.Integer(), nullable=False),
        sa.Column("enrolled_at", sqlmodel.sql.sqltypes.UTCDateTime(), nullable=False),
        sa.PrimaryKeyConstraint("erased_id", "enrolled_at", name=op.f("pk_erasure")),
    )
    connection = op.get_bind()
    if connection.dialect.name == "sqlite":
        ids.add_autoincrement(connection)
    # SQLite kept no count of the ids that it had freed, and a copy to PostgreSQL took none along.
    last = ids.last_ids(connection)
    if any(count for table, count in last.items() if table != "class"):
        ids.continue_after(connection, last, ids.UNRECORDED_IDS)
