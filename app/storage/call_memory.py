"""What a call has done with each of its learners, kept so that a new tutor can take the call up.

A call gets a new tutor when its stream is reconnected, when a transfer fails, and each time the
phone changes hands.
"""

from typing import Any

from sqlmodel import Session

from app.storage.tables import CallMemoryRow


def load(session: Session, call_id: int, learner_id: int | None) -> dict[str, Any]:
    row = session.get(CallMemoryRow, (call_id, learner_id)) if learner_id else None
    return row.memory if row else {}


def save(session: Session, call_id: int, learner_id: int, memory: dict[str, Any]) -> None:
    session.merge(CallMemoryRow(call_id=call_id, learner_id=learner_id, memory=memory))
