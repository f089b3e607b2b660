"""Sorts calls by how they ended, with the labels that teachers see."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlmodel import case, col, select

from app.core.end_reasons import EndReason
from app.storage.tables import CallRow, CallStatus, Direction
from app.storage.tables.callbacks import CallbackRow, CallResult

# Longer than any call may last. A typed chat that was killed leaves its row open.
_LONGEST_CALL = timedelta(hours=5)


class CallEnding(StrEnum):
    LIVE = "In progress"
    FINISHED = "Finished"
    HUNG_UP = "Hung up"
    VOICEMAIL = "Voicemail"
    NOT_CONNECTED = "Not connected"
    CUT_OFF = "Cut off"


_BY_REASON = {
    EndReason.GOODBYE.value: CallEnding.FINISHED.value,
    EndReason.TOO_LONG.value: CallEnding.FINISHED.value,
    EndReason.TAKEN_OVER.value: CallEnding.FINISHED.value,
    EndReason.HUNG_UP.value: CallEnding.HUNG_UP.value,
    EndReason.NEVER_CONNECTED.value: CallEnding.NOT_CONNECTED.value,
}


def is_live(now: datetime) -> Any:
    is_recent = col(CallRow.created_at) > now - _LONGEST_CALL
    return (col(CallRow.status) == CallStatus.IN_PROGRESS) & is_recent


def ending(now: datetime) -> Any:
    """A call's `CallEnding`, as SQL to select or to filter by."""
    callback = select(CallbackRow.outcome).where(CallbackRow.call_sid == CallRow.sid).limit(1)
    met_voicemail = (col(CallRow.direction) == Direction.OUTBOUND) & (
        callback.correlate(CallRow).scalar_subquery() == CallResult.VOICEMAIL
    )
    return case(
        (is_live(now), CallEnding.LIVE.value),
        (col(CallRow.status) == CallStatus.RINGING, CallEnding.NOT_CONNECTED.value),
        (met_voicemail, CallEnding.VOICEMAIL.value),
        else_=case(_BY_REASON, value=col(CallRow.end_reason), else_=CallEnding.CUT_OFF.value),
    )
