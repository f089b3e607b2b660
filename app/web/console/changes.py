"""The Changes page, which lists who changed what in the console."""

from typing import Any

from sqlmodel import Session, col, or_, select

from app.storage.tables import LearnerRow
from app.storage.tables.console import ChangeRow, ClassRow
from app.web.console.fields import PageNumber
from app.web.console.paging import page_of
from app.web.console.visit import PageRouter, TheVisit

router = PageRouter()


@router.page("/changes", "changes.html")
def changes(session: Session, visit: TheVisit, page: PageNumber = 1) -> dict[str, Any]:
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
    return {"found": page_of(session, query, page)}
