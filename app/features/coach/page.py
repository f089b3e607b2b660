"""The live coach as /phone shows it, and the buttons that are pressed there."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel
from sqlmodel import Session, col, func, select

from app.features.coach import store
from app.features.coach.state import CoachState
from app.storage.tables import CallRow, CallStatus
from app.storage.tables.features import CoachButtonRow
from call_flows.contract.effects import Button

_SHOWN_FOR = timedelta(days=1)
_MOST_WAITING_BUTTONS = 5


class CoachView(BaseModel):
    id: int
    status: Literal["listening", "paused", "finished"]
    call_sid: str
    board: CoachState
    summary: str | None  # once it no longer listens


def view(session: Session, learner_id: int, now: datetime) -> CoachView | None:
    """The learner's latest coached conversation, if it is recent enough to show."""
    row = store.latest(session, learner_id)
    if row is None or now - row.updated_at > _SHOWN_FOR:
        return None
    call, board = session.get_one(CallRow, row.call_id), CoachState(**row.board)
    shown = CoachView(id=row.id, status="listening", call_sid=call.sid, board=board, summary=None)
    if row.finished or call.status == CallStatus.COMPLETED:
        shown.status = "paused" if store.is_resumable(session, row, now) else "finished"
        shown.summary = board.summary()
    return shown


def press(session: Session, learner_id: int, button: Button) -> bool:
    """Queue a button for the learner's coach. False if no coach is there to take it."""
    row = store.latest(session, learner_id)
    if row is None or row.finished:
        return False
    row.finished = button is Button.FINISH  # which needs no call
    if session.get_one(CallRow, row.call_id).status == CallStatus.COMPLETED:
        return row.finished
    waiting = select(func.count(col(CoachButtonRow.id))).filter_by(coaching_id=row.id)
    if row.finished or session.exec(waiting).one() < _MOST_WAITING_BUTTONS:
        session.add(CoachButtonRow(coaching_id=row.id, button=button))
    return True
