"""Each learner's part of a call in which the phone changed hands."""

from datetime import datetime

from sqlmodel import Field, SQLModel


class CallPartRow(SQLModel, table=True):
    """One learner's time in a shared call. A call that was not shared has no such rows."""

    __tablename__ = "call_part"

    call_id: int = Field(foreign_key="call.id", ondelete="CASCADE", primary_key=True)
    learner_id: int = Field(
        foreign_key="learner.id", ondelete="CASCADE", primary_key=True, index=True
    )
    seconds: float = 0  # until they last handed the phone on
    held_since: datetime | None = None  # only for whoever has the phone, or had it at the end
