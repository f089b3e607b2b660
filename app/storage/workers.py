"""Which workers are alive, how much room they have, and the calls that dead ones left open."""

from collections.abc import Collection, Container
from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, func, or_, select

from app.core.end_reasons import EndReason
from app.storage import calls
from app.storage.tables import CallRow, CallStatus, Channel
from app.storage.tables.operations import WorkerRow

BEAT_S = 5
DEAD_AFTER = timedelta(seconds=60)
_MISSING_AFTER = timedelta(seconds=20)  # no more calls are counted on it, though its own go on
_LONGEST_RINGING = timedelta(minutes=15)


def beat(session: Session, worker: WorkerRow, sids_in_hand: Container[str]) -> None:
    """Record a worker's heartbeat, and close any of its calls whose end it failed to record."""
    session.merge(worker)
    query = select(CallRow).filter_by(status=CallStatus.IN_PROGRESS, worker_id=worker.id)
    for call in session.exec(query).all():
        if call.sid not in sids_in_hand:
            calls.end_call(session, call.id, EndReason.OUR_ERROR, worker.seen_at)


def reap(
    session: Session, dead_ids: Collection[str], now: datetime, *, silent_too: bool = False
) -> None:
    """Forget the dead workers, and close the calls that no worker has or will have."""
    session.exec(delete(WorkerRow).where(col(WorkerRow.id).in_(dead_ids)))
    if silent_too:
        session.exec(delete(WorkerRow).where(col(WorkerRow.seen_at) < now - DEAD_AFTER))
    holder = col(CallRow.worker_id)
    abandoned = select(CallRow).where(
        CallRow.status == CallStatus.IN_PROGRESS,
        or_(CallRow.channel != Channel.CHAT, holder.is_not(None)),
        or_(holder.is_(None), holder.not_in(select(WorkerRow.id))),
    )
    for call in session.exec(abandoned).all():
        if call.channel == Channel.CHAT:  # which may have died long before anyone came to look
            last = max((turn.at for turn in calls.turns_of(session, call.id)), default=now)
            calls.end_call(session, call.id, EndReason.DROPPED, last)
        else:
            calls.end_call(session, call.id, EndReason.SERVER_STOPPED, now)
    unanswered = select(CallRow.id).where(
        CallRow.status == CallStatus.RINGING, CallRow.created_at < now - _LONGEST_RINGING
    )
    for call_id in session.exec(unanswered).all():
        calls.end_call(session, call_id, EndReason.NEVER_CONNECTED, now)


def anyone_alive(session: Session, now: datetime) -> bool:
    alive = select(WorkerRow.id).where(WorkerRow.seen_at >= now - DEAD_AFTER)
    return session.exec(alive).first() is not None


def free_capacity(session: Session, asker: WorkerRow) -> int:
    """How many more calls all the servers could take."""
    others = select(WorkerRow).where(
        WorkerRow.id != asker.id, WorkerRow.seen_at > asker.seen_at - _MISSING_AFTER
    )
    open_servers = {
        row.server_id: row for row in [*session.exec(others), asker] if row.taking_calls
    }
    return sum(_room_beside(session, worker) for worker in open_servers.values())


def take_call(
    session: Session, worker: WorkerRow, sid: str, channel: Channel, token: str
) -> int | None:
    """Use up a stream token, as `calls.claim_call` does. Raises NoRoomError at a full server."""
    if not worker.taking_calls or not _room_beside(session, worker):
        raise NoRoomError
    session.merge(worker)
    return calls.claim_call(session, sid, channel, token, worker.seen_at, worker.id)


class NoRoomError(Exception):
    """The worker is starting or draining, or its server already has DIGAME_MAX_CALLS calls."""


def _room_beside(session: Session, worker: WorkerRow) -> int:
    siblings = select(WorkerRow.id).where(WorkerRow.server_id == worker.server_id)
    in_hand = select(func.count()).where(
        CallRow.status == CallStatus.IN_PROGRESS, col(CallRow.worker_id).in_(siblings)
    )
    return max(0, worker.max_calls - session.exec(in_hand).one())
