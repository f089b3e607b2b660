"""The audience of a class"""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "class", sa.Column("audience", AutoString(), nullable=False, server_default="adults")
    )
