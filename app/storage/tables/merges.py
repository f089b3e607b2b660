"""The table of learners who were merged into others."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class MergedRow(SQLModel, table=True):
    """A record that was merged into a learner. Backups still hold it, so erasing must find it."""

    __tablename__ = "merged"

    merged_id: int = Field(primary_key=True)
    enrolled_at: datetime = Field(primary_key=True)  # its `created_at`, as an `ErasureRow` needs it
    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    number_id: int | None = Field(foreign_key="number.id", index=True)  # that it had
