"""Reports on learners' callbacks, for the console, the API and the command line."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time

from sqlmodel import Session, col, select

from app.core.settings import Settings
from app.outreach import limits, requested_calls, rules
from app.outreach.eligibility import BATCH, eligibilities, eligibility_of
from app.outreach.rules import Eligibility
from app.services import Services
from app.storage.tables import LearnerRow


@dataclass(frozen=True, slots=True)
class Status:
    """One learner's consent, schedule and next call, as they are shown to a teacher."""

    learner_id: int
    name: str | None
    address: str
    consented: bool  # and not since stopped
    confirmed: bool
    stopped: bool
    held: bool
    at: time | None
    weekends: bool
    paused: bool
    resumes_on: date | None
    texts: bool
    has_pin: bool
    next_call: datetime | None  # in the learner's zone; None if there is none in two weeks
    why_not_today: str | None  # of the daily call

    @property
    def next_call_text(self) -> str:
        return f"{self.next_call:%a %d %b %H:%M %Z}" if self.next_call else "no call planned"


def status(session: Session, learner_id: int, settings: Settings, now: datetime) -> Status:
    capped = limits.outbound_cap_refusal(session, settings, now)
    eligibility = eligibility_of(session, learner_id, settings, now)
    return _status(session, eligibility, capped, settings, now)


def everyone(session: Session, services: Services) -> Iterator[Status]:
    settings, now = services.settings, services.now()
    capped = limits.outbound_cap_refusal(session, settings, now)
    learner_ids = session.exec(select(LearnerRow.id).order_by(col(LearnerRow.id))).all()
    for first in range(0, len(learner_ids), BATCH):
        batch = learner_ids[first : first + BATCH]
        for eligibility in eligibilities(session, batch, settings, now, services.courses.values()):
            yield _status(session, eligibility, capped, settings, now)


def _status(
    session: Session,
    eligibility: Eligibility,
    capped: str | None,
    settings: Settings,
    now: datetime,
) -> Status:
    forecast, plan = rules.forecast(eligibility, settings, now), eligibility.plan
    held = None
    if forecast.at and forecast.why_not_today is None:
        held = capped or requested_calls.minutes_refusal(session, eligibility, settings, now)
    paused = eligibility.is_paused_on(eligibility.day_of(now))
    return Status(
        eligibility.learner_id,
        eligibility.name,
        eligibility.address,
        consented=eligibility.consented and not eligibility.stopped,
        confirmed=plan.confirmed_at is not None,
        stopped=eligibility.stopped,
        held=eligibility.held,
        at=eligibility.at,
        weekends=plan.weekends,
        paused=paused,
        resumes_on=plan.resumes_on if paused else None,
        texts=plan.texts,
        has_pin=plan.pin_hash is not None,
        next_call=forecast.at.astimezone(eligibility.zone) if forecast.at and not held else None,
        why_not_today=forecast.why_not_today or held,
    )
