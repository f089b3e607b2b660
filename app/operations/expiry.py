"""Deleting what is no longer to be kept: old transcripts and timings, and erased learners."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlmodel import Session, col, delete, select

from app.operations import erasure
from app.school import School
from app.service import Service
from app.storage import backups
from app.storage.tables import CallMemoryRow, CallRow, MessageRow, TurnRow
from app.storage.tables.callbacks import CallRouteRow
from app.storage.tables.coach import CoachingRow
from app.storage.tables.console import NoteRow
from app.storage.tables.operations import GapRow

EXPIRE_EVERY_S = 3600

_GAP_LIFE = timedelta(days=8)  # the Operations page looks back a week
_CALL_LIFE = timedelta(days=1)  # after which no call can be taken up again
_BATCH = 500  # rows to a transaction, so that no call waits on it


async def expire(service: Service) -> None:
    school, now = service.school, service.school.now()
    await erase_from_copies(school)  # another machine may have done the erasing
    await _delete(school, GapRow.id, col(GapRow.at) < now - _GAP_LIFE)
    over = select(CallRow.id).where(
        CallRow.id == CallMemoryRow.call_id, CallRow.created_at < now - _CALL_LIFE
    )
    await _delete(school, CallMemoryRow.call_id, over.exists())
    if (days := school.settings.keep_transcripts_days) is None:
        return
    cutoff = now - timedelta(days=days)
    old_calls = select(CallRow.id).where(CallRow.created_at < cutoff)
    # Recordings go with their turns. The others quote what was said.
    await _delete(school, TurnRow.id, col(TurnRow.call_id).in_(old_calls))
    await _delete(school, CallRouteRow.call_id, col(CallRouteRow.call_id).in_(old_calls))
    await _delete(school, CoachingRow.id, col(CoachingRow.call_id).in_(old_calls))
    await _delete(school, MessageRow.id, col(MessageRow.at) < cutoff)
    await _delete(school, NoteRow.id, col(NoteRow.delivered_at) < cutoff)


async def erase_from_copies(school: School) -> None:
    """Erase whoever has been erased from the older databases in this machine's home too."""
    if erasures := await school.database.read(erasure.on_record):
        await asyncio.to_thread(backups.erase_from_copies, school.settings, erasures)


async def _delete(school: School, key: Any, is_old: Any) -> None:
    def find(session: Session) -> Sequence[int]:
        return session.exec(select(key).where(is_old).limit(100 * _BATCH)).all()

    def remove(session: Session, ids: Sequence[int]) -> None:
        session.exec(delete(key.class_).where(key.in_(ids)))

    while ids := await school.database.read(find):
        for start in range(0, len(ids), _BATCH):
            await school.database.run(remove, ids[start : start + _BATCH])
