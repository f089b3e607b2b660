"""Tables of the optional features: the coach, pronunciation, speaking checks, voiceprints."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from app.storage.tables.core import RowWithId


class CoachingRow(RowWithId, table=True):
    __tablename__ = "coaching"

    learner_id: int | None = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    call_id: int = Field(foreign_key="call.id", ondelete="CASCADE", index=True)  # the latest
    updated_at: datetime = Field(index=True)
    finished: bool = False
    board: dict[str, Any] = Field(sa_type=JSON)  # an `app.features.coach.state.CoachState`


class CoachButtonRow(RowWithId, table=True):
    """A press on the page, on its way to whichever worker has the call."""

    __tablename__ = "coach_button"

    coaching_id: int = Field(foreign_key="coaching.id", ondelete="CASCADE", index=True)
    button: str


class SoundScoreRow(RowWithId, table=True):
    """One try at one sound."""

    __tablename__ = "sound_score"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    turn_id: int | None = Field(foreign_key="turn.id", ondelete="SET NULL", index=True)
    at: datetime
    sound: str
    word: str
    score: int  # 0 to 100


class SpeakingCheckRow(RowWithId, table=True):
    """The result of one speaking check."""

    __tablename__ = "speaking_check"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    turn_id: int | None = Field(foreign_key="turn.id", ondelete="SET NULL", index=True)
    at: datetime
    course_id: str
    lessons_known: int
    lessons: int
    answers: int
    can: list[str] = Field(sa_type=JSON)  # in the course's words of that day, which may be edited


class VoiceprintRow(SQLModel, table=True):
    __tablename__ = "voiceprint"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", primary_key=True)
    agreed_at: datetime
    model: str
    embedding: list[float] = Field(sa_type=JSON)
