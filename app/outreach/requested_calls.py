"""Calls that someone asks for: "in an hour", a missed call, a text, or a teacher's "call now"."""

import secrets
from datetime import datetime, timedelta

from sqlmodel import Session, col, select, update

from app.core.digest import digest
from app.core.settings import Settings
from app.outreach import challenges, consent, limits, rules
from app.outreach.eligibility import standing_of
from app.outreach.rules import Standing
from app.storage.tables import CallRow, NumberRow
from app.storage.tables.callbacks import CallbackRow, Outcome
from app.storage.tables.sign_in import ChallengeRow
from call_flows.contract.phone import Purpose

_DOUBLE_CLICK = timedelta(minutes=2)
_TO_HANG_UP = timedelta(seconds=5)
_REFERENCE_LENGTH = 24


def call_now(
    session: Session, learner_id: int, teacher: str, settings: Settings, now: datetime
) -> str | None:
    """Have the next sweep ring a learner for their teacher. Returns the reason if it may not."""
    standing = standing_of(session, learner_id, settings, now)
    if not standing.consented and not standing.stopped:
        return "no consent is recorded"
    if standing.held and not standing.stopped:
        return rules.ON_HOLD
    if any(row.claimed_at and row.claimed_at > now - _DOUBLE_CLICK for row in standing.callbacks):
        return "the phone was rung a moment ago"
    reason = rules.moment_refusal(standing, settings, now) or refusal(
        session, standing, now, settings, now
    )
    if reason is None:
        _wait(session, new_callback(standing, Purpose.TEACHER, now), teacher)
    return reason


def call_later(
    session: Session, learner_id: int, asked: str, at: datetime, settings: Settings, now: datetime
) -> None:
    """Ring once at the learner's wish, in place of any such call still to come.

    It needs no consent to the daily call. The tutor has promised it by now, so one that the rules
    forbid after all is kept as a failure, for the teacher to see.
    """
    standing = standing_of(session, learner_id, settings, now)
    callback = new_callback(standing, Purpose.ASKED, at)
    if reason := refusal(session, standing, at, settings, now):
        callback.outcome, callback.detail = Outcome.EXPIRED, reason
    _wait(session, callback, asked)


def ring_back(
    session: Session,
    address: str | None,
    sid: str,
    asked: str,
    settings: Settings,
    now: datetime,
    *,
    verified: bool,
) -> bool:
    """Schedule a call in reply to an enrolled phone's call or text. True if it will come."""
    if session.exec(select(CallbackRow.id).filter_by(reference=_reference_for(sid))).first():
        return True
    if (learner := limits.learner_at(session, address)) is None:
        return False
    standing = standing_of(session, learner.id, settings, now)
    if not may_ring_back(session, standing, settings, now, verified=verified):
        return False
    callback = new_callback(standing, Purpose.ASKED, now + _TO_HANG_UP)
    callback.reference, callback.asked = _reference_for(sid), asked
    if verified:
        consent.cancel_waiting(session, standing.number_id)
    else:  # it may be a stranger, who must not cancel a later call that the learner has asked for
        note_connected(session, standing.number_id, now)
        challenges.add(session, ChallengeRow(number_id=standing.number_id, call_sid=sid, at=now))
    session.add(callback)
    return True


def may_ring_back(
    session: Session, standing: Standing, settings: Settings, now: datetime, *, verified: bool
) -> bool:
    """Whether a ring-back is allowed. One for an unverified caller counts as a challenge."""
    if refusal(session, standing, now + _TO_HANG_UP, settings, now):
        return False
    return verified or challenges.is_allowed(session, standing.number_id, settings, now)


def ring_back_to_verify(
    session: Session, call_id: int, offers_daily_call: bool, settings: Settings, now: datetime
) -> bool:
    """Schedule a ring-back that verifies this caller. Returns whether it will come."""
    call = session.get_one(CallRow, call_id)
    address = session.get_one(NumberRow, call.number_id).address
    asked = "to verify a caller"
    if not ring_back(session, address, call.sid, asked, settings, now, verified=False):
        return False
    if challenge := challenges.latest(session, call.number_id, call_sid=call.sid):
        challenge.offers_daily_call = offers_daily_call
    return True


def challenge_of(session: Session, callback: CallbackRow) -> ChallengeRow | None:
    """The challenge that this callback serves, if an unverified caller asked for it."""
    challenge = challenges.latest(session, callback.number_id)
    is_it = challenge and _reference_for(challenge.call_sid) == callback.reference
    return challenge if is_it else None


def note_connected(session: Session, number_id: int, now: datetime) -> None:
    """Cancel a callback that is about to be dialled, since the phone has got through itself."""
    waiting = update(CallbackRow).filter_by(number_id=number_id, outcome=Outcome.WAITING)
    imminent = waiting.where(col(CallbackRow.due_at) <= now + _TO_HANG_UP)
    session.exec(imminent.values(outcome=Outcome.CANCELLED))


def refusal(
    session: Session, standing: Standing, at: datetime, settings: Settings, now: datetime
) -> str | None:
    """Why this phone could not ask for a call at that time."""
    return (
        rules.phone_refusal(standing, settings)
        or rules.hours_refusal(standing, settings, at)
        or allowance_refusal(standing, at, settings)
        or minutes_refusal(session, standing, settings, at)
        or limits.outbound_cap_refusal(session, settings, now)
    )


def allowance_refusal(standing: Standing, at: datetime, settings: Settings) -> str | None:
    placed = [
        row
        for row in standing.callbacks
        if row.purpose != Purpose.REVIEW and row.claimed_at and row.day == standing.day_of(at)
    ]
    if len(placed) >= settings.asked_calls_per_day:
        return f"the phone has had the {settings.asked_calls_per_day} extra calls that a day allows"
    return None


def minutes_refusal(
    session: Session, standing: Standing, settings: Settings, now: datetime
) -> str | None:
    if limits.seconds_left_today(session, standing.number_id, settings, now) < 60:
        return "the phone has used today's minutes"
    return None


def new_callback(standing: Standing, purpose: Purpose, at: datetime) -> CallbackRow:
    return CallbackRow(
        reference=secrets.token_hex(_REFERENCE_LENGTH // 2),
        number_id=standing.number_id,
        learner_id=standing.learner_id,
        purpose=purpose,
        day=standing.day_of(at),
        due_at=at,
        outcome=Outcome.WAITING,
    )


def _wait(session: Session, callback: CallbackRow, asked: str) -> None:
    consent.cancel_waiting(session, callback.number_id)
    callback.asked = asked
    session.add(callback)


def _reference_for(sid: str) -> str:
    return digest(sid)[:_REFERENCE_LENGTH]
