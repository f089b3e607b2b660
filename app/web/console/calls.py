"""The list of calls, and the search of what was said in them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Annotated, Any

from fastapi import Query
from pydantic import Field
from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from app.storage import call_parts
from app.storage.tables import CallPartRow, CallRow, Direction, LearnerRow, TurnRow
from app.web.console import outcomes, roll, search
from app.web.console.fields import Day, Fields, OrBlank, PageNumber, RowId
from app.web.console.outcomes import CallEnding
from app.web.console.paging import Page, page_of
from app.web.console.visit import PageRouter, TheVisit, Visit
from curriculum.verdict import Verdict

router = PageRouter()


class CallFilters(Fields):
    q: str = Field("", max_length=200)
    learner: str = Field("", max_length=100)  # part of a name or a number
    learner_id: OrBlank[RowId] = None
    class_id: OrBlank[RowId] = None
    since: OrBlank[Day] = None
    until: OrBlank[Day] = None
    direction: OrBlank[Direction] = None
    outcome: OrBlank[CallEnding] = None
    page: PageNumber = 1

    @property
    def is_narrowed(self) -> bool:
        return any(self.model_dump(exclude={"q", "page"}).values())


@dataclass(frozen=True, slots=True)
class ListedCall:
    """One learner's part of a call, which is all of it unless the phone changed hands."""

    call: CallRow
    learner: LearnerRow | None
    ending: str
    length: timedelta | None
    right: int
    graded: int


@router.page("/calls", "calls.html")
def calls(
    session: Session, visit: TheVisit, filters: Annotated[CallFilters, Query()]
) -> dict[str, Any]:
    scope, words = visit.scope, search.words_of(filters.q)
    chosen = scope.learner(session, filters.learner_id) if filters.learner_id else None
    if words:
        found = _lines(session, visit, filters, words)
    else:
        ids = _whose(session, visit, filters)
        theirs = [] if ids is None else [call_parts.rows_of(ids)]
        found = listed(session, scope.now, theirs + _which(visit, filters), filters.page)
    return {
        "classes": scope.classes(session),
        "chosen": chosen,
        "found": found,
        "filters": filters,
        "words": words,
        "endings": CallEnding,
    }


def listed(session: Session, now: datetime, conditions: Sequence[Any], number: int = 1) -> Page:
    """Calls, newest first, with a `ListedCall` for each learner in each."""
    columns = select(CallRow, CallPartRow, LearnerRow, outcomes.ending(now)).select_from(CallRow)
    query = (
        call_parts.by_learner(columns)
        .outerjoin(LearnerRow, col(LearnerRow.id) == call_parts.LEARNER_ID)
        .where(*conditions)
        .order_by(col(CallRow.created_at).desc(), col(CallRow.id).desc(), CallPartRow.learner_id)
    )
    page = page_of(session, query, number)
    verdicts: dict[tuple[int, int | None], Counter[str | None]] = defaultdict(Counter)
    answers = select(TurnRow.call_id, TurnRow.learner_id, TurnRow.verdict).where(
        col(TurnRow.call_id).in_([call.id for call, *_ in page.rows]),
        TurnRow.verdict != Verdict.UNHEARD,
    )
    for call_id, learner_id, verdict in session.exec(answers):
        verdicts[call_id, learner_id][verdict] += 1
    rows = []
    for call, part, learner, ending in page.rows:
        own, length = (
            verdicts[call.id, learner.id if learner else None],
            call_parts.length(call, part),
        )
        rows.append(ListedCall(call, learner, ending, length, own[Verdict.RIGHT], own.total()))
    return replace(page, rows=rows)


def _lines(session: Session, visit: Visit, filters: CallFilters, words: list[str]) -> Page:
    calls = select(CallRow.id).where(*_which(visit, filters))
    query = (
        select(TurnRow, CallRow.sid, LearnerRow)
        .outerjoin(CallRow, col(CallRow.id) == TurnRow.call_id)
        .outerjoin(LearnerRow, col(LearnerRow.id) == TurnRow.learner_id)
    )
    if (ids := _whose(session, visit, filters)) is not None:
        calls = calls.where(call_parts.calls_with(ids))
        query = query.where(col(LearnerRow.id).in_(ids))
    query = search.newest_holding(session, query, words, calls.correlate(None))
    page = page_of(session, query, filters.page)
    rows = [(turn, search.marked(turn.text, words), *rest) for turn, *rest in page.rows]
    return replace(page, rows=rows)


def _whose(session: Session, visit: Visit, filters: CallFilters) -> Any:
    """A query for the ids of the learners that the filters select, or None for everyone."""
    scope, learner_id = visit.scope, col(LearnerRow.id)
    conditions = [] if scope.sees_everything else [scope.has_class(LearnerRow.class_id)]
    if filters.learner_id:
        conditions.append(learner_id == filters.learner_id)
    if filters.learner.strip():
        named = roll.learner_ids(session, scope, None, filters.learner)
        # Written out, since so many may be more than a statement can take as parameters.
        conditions.append(learner_id.in_(bindparam("named", named, literal_execute=True)))
    if filters.class_id:
        conditions.append(col(LearnerRow.class_id) == filters.class_id)
    return select(learner_id).where(*conditions).correlate(None) if conditions else None


def _which(visit: Visit, filters: CallFilters) -> list[Any]:
    zone, conditions = visit.now.tzinfo, []
    if filters.since:
        conditions.append(col(CallRow.created_at) >= datetime.combine(filters.since, time(), zone))
    if filters.until:
        end = datetime.combine(filters.until + timedelta(days=1), time(), zone)
        conditions.append(col(CallRow.created_at) < end)
    if filters.direction:
        conditions.append(col(CallRow.direction) == filters.direction)
    if filters.outcome:
        conditions.append(outcomes.ending(visit.scope.now) == filters.outcome.value)
    return conditions
