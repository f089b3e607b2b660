"""Everything that is stored about one learner: handing it over, and erasing it."""

import tempfile
import zipfile
from typing import IO, Any

from pydantic_core import to_json
from sqlalchemy import Table
from sqlmodel import Session, SQLModel, col, delete, select, update

from app.callbacks import consent
from app.errors import UserError
from app.operations import recordings
from app.storage.learners import learners_on
from app.storage.tables import CallRow, CallStatus, LearnerRow, NumberRow, TurnRow
from app.storage.tables.callbacks import CallRouteRow, TextBlockRow
from app.storage.tables.operations import RecordingRow

_SECRET_ENDINGS = ("hash", "digest")


def export(session: Session, learner: LearnerRow) -> IO[bytes]:
    """A ZIP file of the learner's rows in every table, and of their recordings."""
    number = session.get_one(NumberRow, learner.number_id)
    data: dict[str, Any] = {"learner": learner.model_dump(), "number": number.model_dump()}
    for table in _tables_with("learner_id"):
        columns = [each for each in table.columns if not each.name.endswith(_SECRET_ENDINGS)]
        query = table.select().with_only_columns(*columns).order_by(*table.primary_key)
        rows = session.connection().execute(query.where(table.c.learner_id == learner.id))
        data[table.name] = [dict(row) for row in rows.mappings()]
    sounds = select(RecordingRow).join(TurnRow).where(TurnRow.learner_id == learner.id)
    file = tempfile.TemporaryFile()  # noqa: SIM115 (the caller's to close)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("learner.json", to_json(data, indent=1, bytes_mode="base64"))
        for sound in session.exec(sounds.execution_options(yield_per=100)):
            archive.writestr(f"recordings/turn-{sound.turn_id}.wav", recordings.as_wav(sound.mulaw))
    file.seek(0)
    return file


def erase(session: Session, learner: LearnerRow) -> None:
    """Their rows go by cascade. What is left to do here concerns the phone, which may be shared."""
    live = select(CallRow.id).filter_by(number_id=learner.number_id, status=CallStatus.IN_PROGRESS)
    if session.exec(live.where(col(CallRow.worker_id).is_not(None))).first():
        raise UserError("this learner's phone is on a call; erase them once it has ended")
    consent.leave_number(session, learner)
    number_id = learner.number_id
    its_calls = select(CallRow.id).filter_by(number_id=number_id)
    session.exec(
        update(CallRouteRow).where(col(CallRouteRow.call_id).in_(its_calls)).values(summary="")
    )
    _leave_shared_calls(session, learner)
    session.flush()
    session.exec(delete(LearnerRow).filter_by(id=learner.id))
    if not learners_on(session, number_id):
        _forget_number(session, session.get_one(NumberRow, number_id))


def _leave_shared_calls(session: Session, learner: LearnerRow) -> None:
    """A call in which the phone changed hands stays with whoever else spoke in it."""
    shared = (
        select(CallRow, TurnRow.learner_id)
        .join(TurnRow, col(TurnRow.call_id) == CallRow.id)
        .where(CallRow.learner_id == learner.id, TurnRow.learner_id != learner.id)
    )
    for call, other_id in session.exec(shared).all():
        call.learner_id, call.awaiting = other_id, None


def _forget_number(session: Session, number: NumberRow) -> None:
    """All but a request not to be rung or texted."""
    for table in _tables_with("number_id"):
        if table.name not in (TextBlockRow.__tablename__, LearnerRow.__tablename__):
            about_it = table.c.number_id == number.id
            # Someone who has since moved to another phone keeps their calls.
            moved = table.c.learner_id.is_not(None)
            if table.c.number_id.nullable:
                session.exec(table.update().where(about_it, moved).values(number_id=None))
            session.exec(table.delete().where(about_it))
    if number.stopped_at is None and session.get(TextBlockRow, number.id) is None:
        session.delete(number)


def _tables_with(column: str) -> list[Table]:
    """Dependants first. Found by their columns, so that a new table cannot be overlooked."""
    return [table for table in reversed(SQLModel.metadata.sorted_tables) if column in table.c]
