"""The cards that an answer credits besides its own, when it is a sentence"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("turn", sa.Column("carried", sa.JSON(none_as_null=True)))
