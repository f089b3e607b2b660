"""Allows each learner one live call at a time, which alone may grade them and save progress."""

from sqlmodel import Session, col, select

from app.storage.tables import CallRow, CallStatus, LearnerRow

_MOST_WAITING = 2  # calls from one number that have yet to give a PIN, or say who they are


class OtherCallError(Exception):
    """The learner is on another call, so nothing more of this one may be stored as theirs."""

    def __init__(self, *, took_over: bool) -> None:
        self.took_over = took_over  # or else it was there first, and this call may not displace it


def claim_learner(session: Session, call: CallRow, learner: LearnerRow) -> None:
    """Make this the learner's live call, and displace the one that was.

    Raises `OtherCallError` if that one is verified and this one is not.
    """
    other = session.get(CallRow, learner.latest_call_id) if learner.latest_call_id else None
    is_live = other and other.status != CallStatus.COMPLETED and other.learner_id == learner.id
    if other and other is not call and is_live:
        if not _may_displace(call, other):
            raise OtherCallError(took_over=False)
        other.displaced = True
    learner.latest_call_id = call.id


def displace_waiting(session: Session, call: CallRow) -> None:
    """End a number's oldest calls that wait at the PIN, so that it cannot fill every line."""
    waiting = (
        select(CallRow)
        .join(LearnerRow, col(LearnerRow.id) == CallRow.learner_id)
        .where(
            CallRow.number_id == call.number_id,
            CallRow.status == CallStatus.IN_PROGRESS,
            col(CallRow.id) < call.id,
            col(LearnerRow.latest_call_id).is_distinct_from(CallRow.id),
        )
        .order_by(col(CallRow.id).desc())
    )
    older = [other for other in session.exec(waiting) if _may_displace(call, other)]
    for other in older[_MOST_WAITING - 1 :]:
        other.displaced = True


def _may_displace(call: CallRow, other: CallRow) -> bool:
    return call.verified or not other.verified
