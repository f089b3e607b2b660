"""Teachers' notes on their way to a learner."""

from datetime import datetime

from sqlmodel import Session, col, select, update

from app.storage.tables.console import NoteRow
from call_flows.contract.phone import TeacherNote


def unheard(session: Session, learner_id: int | None) -> tuple[TeacherNote, ...]:
    """Oldest first."""
    query = select(NoteRow).filter_by(learner_id=learner_id, delivered_at=None)
    rows = session.exec(query.order_by(col(NoteRow.id)))
    return tuple(TeacherNote(row.id, row.author, row.text, row.question) for row in rows)


def mark_heard(session: Session, note_id: int, now: datetime) -> None:
    query = update(NoteRow).filter_by(id=note_id, delivered_at=None)
    session.exec(query.values(delivered_at=now))
