"""Splits a call into a part for each learner, when the phone changes hands during it."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select

from app.storage.tables import CallPartRow, CallRow, TurnRow, get_or_add

# In a query that has been through `by_learner`, whose row it is.
LEARNER_ID = func.coalesce(CallPartRow.learner_id, CallRow.learner_id)


def hand_over(session: Session, call: CallRow, learner_id: int, now: datetime) -> None:
    """Note that this learner has the phone from now on. Call it before changing `call.learner_id`.

    Whoever only asked for someone else has no part, and their time goes to that learner.
    """
    if call.learner_id is None or call.learner_id == learner_id:
        return
    giver = get_or_add(session, CallPartRow, call_id=call.id, learner_id=call.learner_id)
    since = giver.held_since or call.started_at or now
    said = select(func.count()).where(
        TurnRow.call_id == call.id,
        TurnRow.learner_id == call.learner_id,
        TurnRow.speaker == "learner",
    )
    if session.exec(said).one() > 1:
        giver.seconds, giver.held_since = giver.seconds + (now - since).total_seconds(), None
        since = now
    else:
        session.delete(giver)
    get_or_add(session, CallPartRow, call_id=call.id, learner_id=learner_id).held_since = since


def by_learner(query: Any) -> Any:
    """Join a query of calls to their parts, so that it has a row for each learner in each call."""
    return query.outerjoin(CallPartRow, col(CallPartRow.call_id) == CallRow.id)


def parts_in(session: Session, call: CallRow) -> dict[int | None, CallPartRow | None]:
    """Each learner in the call, with their part if it was shared. A guest's id is None."""
    rows = session.exec(select(CallPartRow).filter_by(call_id=call.id).order_by("learner_id"))
    return {row.learner_id: row for row in rows} or {call.learner_id: None}


def calls_with(learner_ids: Any) -> ColumnElement[bool]:
    """A condition for the calls that any of these learners was in. They are a list or a query."""
    whole = select(CallRow.id).where(col(CallRow.learner_id).in_(learner_ids))
    parts = select(CallPartRow.call_id).where(col(CallPartRow.learner_id).in_(learner_ids))
    # A union can use both indexes, as an OR cannot.
    return col(CallRow.id).in_(whole.correlate(None).union_all(parts.correlate(None)))


def rows_of(learner_ids: Any) -> ColumnElement[bool]:
    """A condition for these learners' own rows in a query that has been through `by_learner`."""
    return calls_with(learner_ids) & LEARNER_ID.in_(learner_ids)


def length(call: CallRow, part: CallPartRow | None) -> timedelta | None:
    """How long the learner had the phone. None while they still have it."""
    earlier = timedelta(seconds=part.seconds if part else 0)
    since = part.held_since if part else call.started_at or call.created_at
    if since is None:
        return earlier
    return earlier + (call.ended_at - since) if call.ended_at else None
