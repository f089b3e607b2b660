"""The periodic job for word lists and imports."""

from sqlmodel import Session, col, delete, select

from app.services import Services
from app.storage.tables.word_lists import ImportDraftRow

UPKEEP_EVERY_S = 5


async def keep_up(services: Services) -> None:
    """Index long lists ahead of their first call, and drop previews that nobody approved."""
    is_stale = col(ImportDraftRow.expires_at) < services.now()

    def has_stale(session: Session) -> bool:
        return session.exec(select(ImportDraftRow.id).where(is_stale)).first() is not None

    if await services.database.read(has_stale):
        await services.database.run(lambda s: s.exec(delete(ImportDraftRow).where(is_stale)))
    await services.material.index_new_lists()
