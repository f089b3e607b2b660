"""The record of erased learners, which keeps a restored backup from bringing them back."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class ErasureRow(SQLModel, table=True):
    """A learner who was erased. It holds no name and no number."""

    __tablename__ = "erasure"

    erased_id: int = Field(primary_key=True)
    # The learner's `created_at`. In an old backup, or another school's, the id is someone else's.
    enrolled_at: datetime = Field(primary_key=True)
