"""How well learners say the sounds that are hard for them."""

from datetime import datetime

from sqlmodel import Field

from app.storage.tables.core import RowWithId


class SoundScoreRow(RowWithId, table=True):
    """One try at one sound."""

    __tablename__ = "sound_score"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", index=True)
    turn_id: int | None = Field(foreign_key="turn.id", ondelete="SET NULL", index=True)
    at: datetime
    sound: str
    word: str
    score: int  # 0 to 100
