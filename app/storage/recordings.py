"""Recordings of learners' answers, kept in the database so that every worker can reach them."""

import io
from collections.abc import Iterable

from sqlmodel import Session, col, select

from app.storage.tables import TurnRow
from app.storage.tables.operations import RecordingRow
from media.audio import Samples, from_mulaw, to_mulaw, write_audio


def keep(session: Session, turn_id: int, samples: Samples) -> None:
    if session.get(TurnRow, turn_id):  # its verdict may have been withdrawn since
        session.merge(RecordingRow(turn_id=turn_id, mulaw=to_mulaw(samples)))


def among(session: Session, turn_ids: Iterable[int]) -> set[int]:
    """The ids, among these, of the turns that have a recording."""
    query = select(RecordingRow.turn_id).where(col(RecordingRow.turn_id).in_(turn_ids))
    return set(session.exec(query))


def as_wav(mulaw: bytes) -> bytes:
    wav = io.BytesIO()
    write_audio(wav, from_mulaw(mulaw))
    return wav.getvalue()
