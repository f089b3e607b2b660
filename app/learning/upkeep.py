"""The periodic job for word lists and imports."""

from collections.abc import Callable
from datetime import datetime

from sqlmodel import Session, col, delete, select

from app.learning.courses import ClassCourses
from app.storage.database import Database
from app.storage.tables.word_lists import ImportDraftRow

UPKEEP_EVERY_S = 5


async def keep_up(database: Database, courses: ClassCourses, now: Callable[[], datetime]) -> None:
    """Index long lists ahead of their first call, and drop previews that nobody approved."""
    is_stale = col(ImportDraftRow.expires_at) < now()

    def has_stale(session: Session) -> bool:
        return session.exec(select(ImportDraftRow.id).where(is_stale)).first() is not None

    if await database.read(has_stale):
        await database.run(lambda s: s.exec(delete(ImportDraftRow).where(is_stale)))
    await courses.index_new_lists()
