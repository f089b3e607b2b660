"""Calls that someone asks for: "in an hour", a missed call, a text, or a teacher's "call now"."""

import secrets
from datetime import datetime, timedelta

from sqlmodel import Session

from app.callbacks import consent, guards, rules
from app.callbacks.rules import Standing
from app.callbacks.standings import standing_of
from app.settings import Settings
from app.storage.tables.callbacks import CallbackRow, Outcome
from call_flows.phone.record import Purpose

_DOUBLE_CLICK = timedelta(minutes=2)


def call_now(
    session: Session, learner_id: int, teacher: str, settings: Settings, now: datetime
) -> str | None:
    """Have the next sweep ring a learner for their teacher. Returns the reason if it may not."""
    standing = standing_of(session, learner_id, settings, now)
    if not standing.consented and not standing.stopped:
        return "no consent is recorded"
    if any(row.claimed_at and row.claimed_at > now - _DOUBLE_CLICK for row in standing.callbacks):
        return "the phone was rung a moment ago"
    return rules.moment_refusal(standing, settings, now) or _ask(
        session, standing, Purpose.TEACHER, teacher, now, settings, now
    )


def call_later(
    session: Session, learner_id: int, asked: str, at: datetime, settings: Settings, now: datetime
) -> str | None:
    """Ring once at the learner's wish, in place of any such call still to come.

    It needs no consent to the daily call. Returns the reason if it may not be.
    """
    standing = standing_of(session, learner_id, settings, now)
    return _ask(session, standing, Purpose.ASKED, asked, at, settings, now)


def refusal(
    session: Session, standing: Standing, at: datetime, settings: Settings, now: datetime
) -> str | None:
    """Why this phone could not ask for a call at that time."""
    return (
        rules.phone_refusal(standing, settings)
        or rules.hours_refusal(standing, settings, at)
        or allowance_refusal(standing, at, settings)
        or minutes_refusal(session, standing, settings, at)
        or guards.outbound_cap_refusal(session, settings, now)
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
    if guards.seconds_left_today(session, standing.number_id, settings, now) < 60:
        return "the phone has used today's minutes"
    return None


def new_callback(standing: Standing, purpose: Purpose, at: datetime) -> CallbackRow:
    return CallbackRow(
        reference=secrets.token_hex(12),
        number_id=standing.number_id,
        learner_id=standing.learner_id,
        purpose=purpose,
        day=standing.day_of(at),
        due_at=at,
        outcome=Outcome.WAITING,
    )


def _ask(
    session: Session,
    standing: Standing,
    purpose: Purpose,
    asked: str,
    at: datetime,
    settings: Settings,
    now: datetime,
) -> str | None:
    if reason := refusal(session, standing, at, settings, now):
        return reason
    consent.cancel_waiting(session, standing.number_id)
    callback = new_callback(standing, purpose, at)
    callback.asked = asked
    session.add(callback)
    return None
