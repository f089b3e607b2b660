"""The Changes page, which lists who changed what in the console."""

from fastapi import Response
from sqlmodel import col, or_, select

from app.storage.tables import LearnerRow
from app.storage.tables.console import ChangeRow, ClassRow
from app.web.console.fields import PageNumber
from app.web.console.paging import page_of
from app.web.console.visit import TheVisit, page_router

router = page_router()


@router.get("/changes")
async def changes(visit: TheVisit, page: PageNumber = 1) -> Response:
    scope = visit.scope
    is_own = (
        (col(ChangeRow.teacher_id) == visit.teacher.id)
        & col(ChangeRow.learner_id).is_(None)
        & col(ChangeRow.class_id).is_(None)
    )
    query = (
        select(ChangeRow, LearnerRow, ClassRow)
        .outerjoin(LearnerRow, col(LearnerRow.id) == ChangeRow.learner_id)
        .outerjoin(ClassRow, col(ClassRow.id) == ChangeRow.class_id)
        .where(
            or_(is_own, scope.has_class(LearnerRow.class_id), scope.has_class(ChangeRow.class_id))
        )
        .order_by(col(ChangeRow.id).desc())
    )
    found = await visit.services.database.read(page_of, query, page)
    return await visit.page("changes.html", found=found)
