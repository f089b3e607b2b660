"""Learners' voiceprints. No audio is kept for them."""

from datetime import datetime

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel


class VoiceprintRow(SQLModel, table=True):
    __tablename__ = "voiceprint"

    learner_id: int = Field(foreign_key="learner.id", ondelete="CASCADE", primary_key=True)
    agreed_at: datetime
    model: str
    embedding: list[float] = Field(sa_type=JSON)
