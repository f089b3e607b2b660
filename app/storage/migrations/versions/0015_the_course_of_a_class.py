"""The course of a class"""

import sqlalchemy as sa
from alembic import op
from sqlmodel.sql.sqltypes import AutoString

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("class", sa.Column("course_id", AutoString()))
