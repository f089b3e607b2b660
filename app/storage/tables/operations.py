"""How long replies took, how the engines are doing, and the sound of answers."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel, col

from app.storage.tables.core import RowWithId, TurnRow


class GapRow(RowWithId, table=True):
    """One reply's latency, from the learner's last sound or key to its first audio, by stage."""

    __tablename__ = "gap"

    call_id: int = Field(foreign_key="call.id", ondelete="CASCADE", index=True)
    at: datetime = Field(index=True)
    whole_ms: int
    patience_ms: int
    hearing_ms: int
    tutor_ms: int
    model_ms: int
    voice_ms: int


class EngineReportRow(SQLModel, table=True):
    """One worker's latest report on the health of its engines."""

    __tablename__ = "engine_report"

    worker_id: str = Field(primary_key=True)
    at: datetime
    engines: list[dict[str, Any]] = Field(sa_type=JSON)  # of `app.engines.health.EngineHealth`


class RecordingRow(SQLModel, table=True):
    __tablename__ = "recording"

    turn_id: int = Field(foreign_key="turn.id", ondelete="CASCADE", primary_key=True)
    mulaw: bytes


_FAILED = col(TurnRow.failure).is_not(None)
Index(
    "ix_turn_failed",
    col(TurnRow.failure),
    col(TurnRow.at),
    sqlite_where=_FAILED,
    postgresql_where=_FAILED,
)
