"""Erasing a learner, and erasing them again from a copy of the database that predates that."""

from collections.abc import Iterable

from sqlmodel import Session, col, delete, select

from app.core.errors import UserError
from app.outreach import consent
from app.privacy import mentions
from app.privacy.personal_data import tables_with
from app.storage.learners import learners_on
from app.storage.tables import CallPartRow, CallRow, CallStatus, LearnerRow, NumberRow, TurnRow
from app.storage.tables.callbacks import TextBlockRow
from app.storage.tables.merges import MergedRow
from app.storage.tables.operations import ErasureRow


def erase(session: Session, learner: LearnerRow) -> None:
    """Erase a learner. Raises UserError during a call, which would go on writing about them."""
    live = select(CallRow.id).filter_by(number_id=learner.number_id, status=CallStatus.IN_PROGRESS)
    if session.exec(live.where(col(CallRow.worker_id).is_not(None))).first():
        raise UserError("this learner's phone is on a call; erase them once it has ended")
    session.add(ErasureRow(erased_id=learner.id, enrolled_at=learner.created_at))
    for merged in session.exec(select(MergedRow).filter_by(learner_id=learner.id)).all():
        session.add(ErasureRow(erased_id=merged.merged_id, enrolled_at=merged.enrolled_at))
    _remove(session, learner)


def on_record(session: Session) -> list[ErasureRow]:
    return list(session.exec(select(ErasureRow)))


def repeat(session: Session, erasures: Iterable[ErasureRow]) -> None:
    """Carry out, and record, erasures that were made in another copy of this database."""
    for erasure in erasures:
        session.merge(ErasureRow(**erasure.model_dump()))
        learner = session.get(LearnerRow, erasure.erased_id)
        if learner and learner.created_at == erasure.enrolled_at:
            _remove(session, learner)


def _remove(session: Session, learner: LearnerRow) -> None:
    """Delete the learner, whose rows go by cascade, and any phone that nobody else is on."""
    phones = mentions.phones_of(session, learner)
    mentions.remove(session, learner)
    consent.leave_number(session, learner)
    _leave_shared_calls(session, learner)
    session.flush()
    session.exec(delete(LearnerRow).filter_by(id=learner.id))
    for number_id in phones:
        if not learners_on(session, number_id):
            _forget_number(session, session.get_one(NumberRow, number_id))


def _leave_shared_calls(session: Session, learner: LearnerRow) -> None:
    """Give each call that they shared to another learner in it, so that it is not deleted."""
    # Parts outlast the transcript, and someone who only handed the phone on has turns alone.
    for table in (CallPartRow, TurnRow):
        shared = (
            select(CallRow, table.learner_id)
            .join(table, col(table.call_id) == CallRow.id)
            .where(CallRow.learner_id == learner.id, table.learner_id != learner.id)
        )
        for call, other_id in session.exec(shared).all():
            call.learner_id, call.awaiting = other_id, None


def _forget_number(session: Session, number: NumberRow) -> None:
    """Delete everything about a phone except a request not to be rung or texted."""
    for table in tables_with("number_id"):
        if table.name not in (TextBlockRow.__tablename__, LearnerRow.__tablename__):
            about_it = table.c.number_id == number.id
            if table.c.number_id.nullable:
                # Someone who has since moved to another phone keeps their calls.
                moved = table.c.learner_id.is_not(None)
                session.exec(table.update().where(about_it, moved).values(number_id=None))
            session.exec(table.delete().where(about_it))
    if number.stopped_at is None and session.get(TextBlockRow, number.id) is None:
        session.delete(number)
