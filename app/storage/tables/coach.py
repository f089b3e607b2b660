"""The live coach's conversations, as /phone shows them."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field

from app.storage.tables.core import RowWithId


class CoachingRow(RowWithId, table=True):
    __tablename__ = "coaching"

    learner_id: int | None = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    call_id: int = Field(foreign_key="call.id", ondelete="CASCADE", index=True)  # the latest
    updated_at: datetime = Field(index=True)
    finished: bool = False
    board: dict[str, Any] = Field(sa_type=JSON)  # an `app.features.coach.board.Board`


class CoachButtonRow(RowWithId, table=True):
    """A press on the page, on its way to whichever worker has the call."""

    __tablename__ = "coach_button"

    coaching_id: int = Field(foreign_key="coaching.id", ondelete="CASCADE", index=True)
    button: str
