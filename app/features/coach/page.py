"""The live coach as /phone shows it, and the buttons that are pressed there."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel
from sqlmodel import Session, col, func, select

from app.core.messages import Gettext
from app.features.coach import store
from app.features.coach.state import CoachState
from app.storage.tables import CallRow, CallStatus, TurnRow
from app.storage.tables.features import CoachButtonRow, CoachingRow
from call_flows.contract.effects import Button

_SHOWN_FOR = timedelta(days=1)
_MOST_WAITING_BUTTONS = 5


class CoachView(BaseModel):
    id: int
    status: Literal["listening", "paused", "finished"]
    call_sid: str
    board: CoachState
    summary: str | None = None  # once it no longer listens
    tutor_said: str = ""  # aloud, since the last words that it overheard


def view(session: Session, learner_id: int, now: datetime, gettext: Gettext) -> CoachView | None:
    """The learner's latest coached conversation, if it is recent enough to show."""
    row = store.latest(session, learner_id)
    if row is None or now - row.updated_at > _SHOWN_FOR:
        return None
    call, board = session.get_one(CallRow, row.call_id), CoachState(**row.board)
    shown = CoachView(id=row.id, status="listening", call_sid=call.sid, board=board)
    if row.finished or call.status == CallStatus.COMPLETED:
        shown.status = "paused" if store.is_resumable(session, row, now) else "finished"
        shown.summary = board.summary(gettext)
    else:
        shown.tutor_said = _tutor_said(session, call.id, learner_id)
    return shown


def summaries(
    session: Session, call_id: int, learner_id: int | None, gettext: Gettext
) -> list[str]:
    """The summary of each conversation of the learner's that ended in this call."""
    query = select(CoachingRow.board).filter_by(call_id=call_id, learner_id=learner_id)
    boards = session.exec(query.order_by(col(CoachingRow.id)))
    return [CoachState(**board).summary(gettext) for board in boards if board]


def _tutor_said(session: Session, call_id: int, learner_id: int) -> str:
    query = select(TurnRow).filter_by(call_id=call_id, learner_id=learner_id)
    latest = query.where(TurnRow.text != "").order_by(col(TurnRow.id).desc()).limit(1)
    turn = session.exec(latest).first()
    return turn.text if turn and turn.speaker == "tutor" else ""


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
