"""The pages that merge two records of one person."""

from typing import Annotated, Any

from fastapi import Form, Query, Response
from pydantic import Field
from sqlmodel import Session

from app.core.errors import UserError
from app.enrolment import corrections, merging
from app.learning.scope import PathId
from app.web.console import roll
from app.web.console.fields import Fields, OrBlank, RowId
from app.web.console.formatting import name_of
from app.web.console.visit import PageRouter, TheVisit

router = PageRouter("/learners")

_MOST_FOUND = 20


class Sought(Fields):
    q: str = Field("", max_length=100)
    other_id: OrBlank[RowId] = None


class MergeForm(Fields):
    other_id: OrBlank[RowId] = None


@router.page("/{learner_id}/merge", "merge.html")
def merge_page(
    session: Session, visit: TheVisit, learner_id: PathId, sought: Annotated[Sought, Query()]
) -> dict[str, Any]:
    scope = visit.scope
    learner = scope.learner(session, learner_id)
    if sought.other_id:
        ids = [scope.learner(session, sought.other_id).id]
    elif sought.q.strip():
        ids = roll.learner_ids(session, scope, None, sought.q)
    else:
        ids = corrections.lookalikes(session, scope, learner)
    ids = [each for each in ids if each != learner_id]
    own, *others = roll.listed(session, [learner_id, *ids[:_MOST_FOUND]], visit.now.date())
    return {
        "own": own,
        "others": others,
        "has_more": len(ids) > _MOST_FOUND,
        "is_chosen": bool(sought.other_id and others),
        "q": sought.q,
        "classes": scope.classes(session),
    }


@router.form("/{learner_id}/merge")
def merge(
    session: Session, visit: TheVisit, learner_id: PathId, form: Annotated[MergeForm, Form()]
) -> Response:
    scope = visit.scope
    kept = scope.learner(session, learner_id)
    if form.other_id is None:
        raise UserError("choose the learner to merge with")
    other = scope.learner(session, form.other_id)
    what = f"Merged {name_of(other)} into {name_of(kept)}"
    courses = visit.services.class_courses.courses(session, kept.class_id)
    warning = merging.merge(session, kept, other, courses, scope.now)
    scope.log(session, what, kept)
    return visit.done(f"/admin/learners/{kept.id}", f"{what}. {warning}".strip())
