"""Exports everything that is stored about one learner."""

import tempfile
import zipfile
from typing import IO, Any

from pydantic_core import to_json
from sqlalchemy import Table
from sqlmodel import Session, SQLModel, select

from app.storage import recordings
from app.storage.tables import LearnerRow, NumberRow, TurnRow
from app.storage.tables.operations import RecordingRow

_SECRET_ENDINGS = ("hash", "digest")


def export(session: Session, learner: LearnerRow) -> IO[bytes]:
    """A ZIP file of the learner's rows in every table, and of their recordings."""
    number = session.get_one(NumberRow, learner.number_id)
    data: dict[str, Any] = {"learner": learner.model_dump(), "number": number.model_dump()}
    for table in tables_with("learner_id"):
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


def tables_with(column: str) -> list[Table]:
    """Every table with this column, dependants first, so that no new table can be overlooked."""
    return [table for table in reversed(SQLModel.metadata.sorted_tables) if column in table.c]
