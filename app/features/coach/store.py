"""Coached conversations in the database, where every worker and the page can reach them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlmodel import Session, col, delete, select, update

from app.features.coach.state import CoachState
from app.storage import calls
from app.storage.tables import CallRow, Channel, Direction, TurnRow
from app.storage.tables.features import CoachButtonRow, CoachingRow

OTHER_PERSON = "[other person] "  # before their words in a transcript
_RESUMABLE_FOR = timedelta(minutes=5)


def request(session: Session, sid: str, now: datetime) -> None:
    """Have this call open with the coach. The request is a row with an empty board."""
    call = calls.call_by_sid(session, sid)
    assert call
    session.add(CoachingRow(learner_id=None, call_id=call.id, updated_at=now, board={}))


def opening(session: Session, call: CallRow, now: datetime) -> Literal["start", "resume"] | None:
    """Whether this call opens with the coach, either afresh or where a dropped call left off."""
    own = session.exec(select(CoachingRow).filter_by(call_id=call.id, learner_id=None)).all()
    requests = [row for row in own if not row.board]
    for row in requests:
        session.delete(row)
    last = latest(session, call.learner_id)
    # Someone who is rung, or who types, has not come back for the conversation.
    is_back = call.direction == Direction.INBOUND and call.channel != Channel.CHAT
    if last and (is_back or last.call_id == call.id) and is_resumable(session, last, now):
        return "resume"
    return "start" if requests else None


def latest(session: Session, learner_id: int | None) -> CoachingRow | None:
    query = select(CoachingRow).filter_by(learner_id=learner_id)
    return session.exec(query.order_by(col(CoachingRow.id).desc())).first() if learner_id else None


def is_resumable(session: Session, row: CoachingRow, now: datetime) -> bool:
    call = session.get_one(CallRow, row.call_id)
    is_recent = now - (call.ended_at or now) < _RESUMABLE_FOR
    return not row.finished and call.channel != Channel.CHAT and is_recent


def begin(
    session: Session, call_id: int, learner_id: int | None, board: CoachState, now: datetime
) -> int:
    row = CoachingRow(
        learner_id=learner_id, call_id=call_id, updated_at=now, board=board.model_dump()
    )
    session.add(row)
    session.flush()
    return row.id


def take_over(session: Session, call_id: int, learner_id: int | None) -> tuple[int, CoachState]:
    row = latest(session, learner_id)
    assert row
    row.call_id = call_id
    take_buttons(session, row.id)
    return row.id, CoachState(**row.board)


def save(session: Session, coaching_id: int, call_id: int, values: dict[str, Any]) -> None:
    """Update the row, unless a later call has taken the conversation over from this one."""
    session.exec(update(CoachingRow).filter_by(id=coaching_id, call_id=call_id).values(values))


def has_buttons(session: Session, coaching_id: int) -> bool:
    query = select(CoachButtonRow.id).filter_by(coaching_id=coaching_id)
    return session.exec(query).first() is not None


def take_buttons(session: Session, coaching_id: int) -> Sequence[str]:
    taken = delete(CoachButtonRow).filter_by(coaching_id=coaching_id)
    rows = session.exec(taken.returning(col(CoachButtonRow.id), col(CoachButtonRow.button)))
    return [button for _, button in sorted(rows)]


def attribute(session: Session, turn_id: int, by_learner: bool) -> None:
    turn = session.get_one(TurnRow, turn_id)
    turn.text = ("" if by_learner else OTHER_PERSON) + turn.text.removeprefix(OTHER_PERSON)


def keep_trace(session: Session, turn_id: int, trace: dict[str, Any], failure: str | None) -> None:
    """Store the request to the model with the turn that it was about."""
    turn = session.get_one(TurnRow, turn_id)
    kept = turn.trace or {}
    turn.trace = kept | {name: [*kept.get(name, ()), *entries] for name, entries in trace.items()}
    turn.failure = failure or turn.failure
