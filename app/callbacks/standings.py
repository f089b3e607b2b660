"""Reading what the rules need, for one learner or for many at once."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, exists, func, or_, select

from app.callbacks.rules import RETRIED, SLOT, Standing
from app.settings import Settings
from app.storage.tables import (
    CallRow,
    CallStatus,
    CardRow,
    LearnerRow,
    NumberRow,
    ReviewRow,
)
from app.storage.tables.callbacks import (
    IN_FLIGHT,
    CallbackRow,
    CallPlanRow,
    CallRouteRow,
    Transfer,
)

BATCH = 200  # learners to read at once

_REMEMBERED = timedelta(days=8)
_CONNECTING = timedelta(minutes=1)
_GOODBYES = timedelta(minutes=5)
WITH_THE_TEACHER = (Transfer.ASKED, Transfer.RINGING, Transfer.PICKED_UP, Transfer.ACCEPTED)


def standing_of(session: Session, learner_id: int, settings: Settings, now: datetime) -> Standing:
    return standings(session, [learner_id], settings, now)[0]


def standings(
    session: Session, learner_ids: Sequence[int], settings: Settings, now: datetime
) -> list[Standing]:
    """In the order asked for, without any who have since been erased."""
    phones = select(LearnerRow.number_id).where(col(LearnerRow.id).in_(learner_ids))
    number_ids = list(session.exec(phones))
    everyone, courses = _on_these_phones(session, number_ids, settings)

    due = select(CardRow.learner_id, CardRow.course_id, func.min(CardRow.due))
    due = due.where(col(CardRow.learner_id).in_(everyone))
    for learner_id, course_id, day in session.exec(
        due.group_by(col(CardRow.learner_id), col(CardRow.course_id))
    ):
        if course_id == courses[learner_id]:  # a call reviews the course that the learner is in
            everyone[learner_id].first_due = day

    reviewed = select(ReviewRow.learner_id, func.max(ReviewRow.day)).where(
        col(ReviewRow.learner_id).in_(everyone),
        ReviewRow.day >= now.date() - timedelta(days=1),
        _is_a_review(),
    )
    for learner_id, day in session.exec(reviewed.group_by(col(ReviewRow.learner_id))):
        everyone[learner_id].reviewed_on = day

    callbacks = defaultdict(list)
    latest = select(CallbackRow).where(
        col(CallbackRow.number_id).in_(number_ids), CallbackRow.day > (now - _REMEMBERED).date()
    )
    for row in session.exec(latest.order_by(col(CallbackRow.id))):
        callbacks[row.number_id].append(row)

    talking = _on_the_line(session, number_ids, settings, now)
    households = defaultdict(list)
    for standing in everyone.values():
        households[standing.number_id].append(standing)
    for standing in everyone.values():
        standing.callbacks = callbacks[standing.number_id]
        standing.housemates = [s for s in households[standing.number_id] if s is not standing]
        standing.on_the_line = standing.number_id in talking or any(
            row.outcome in IN_FLIGHT for row in standing.callbacks
        )
    return [everyone[learner_id] for learner_id in learner_ids if learner_id in everyone]


def in_their_slot(session: Session, settings: Settings, now: datetime) -> list[list[int]]:
    """Those whom the daily call may be for, grouped by slot, the one that ends soonest first.

    This only narrows the field, in SQL, so that the rules need not read every learner.
    """
    zones_at = defaultdict(list)
    for zone in session.exec(select(LearnerRow.timezone).distinct()):
        zones_at[now.astimezone(ZoneInfo(zone)).replace(tzinfo=UTC)].append(zone)
    slots = defaultdict(list)
    for local, zones in zones_at.items():
        if not settings.calls_from <= local.time() < settings.calls_until:
            continue
        opened = max(local - SLOT, datetime.combine(local.date(), time(), UTC))
        query = (
            select(LearnerRow.id, LearnerRow.callback_time)
            .join(NumberRow)
            .where(
                col(LearnerRow.timezone).in_(zones),
                col(LearnerRow.callback_time).between(f"{opened:%H:%M}", f"{local:%H:%M}"),
                col(NumberRow.consented_at).is_not(None),
                col(NumberRow.stopped_at).is_(None),
                *_still_to_be_called(local.date()),
            )
        )
        by_time = defaultdict(list)
        for learner_id, at in session.exec(query):
            by_time[at].append(learner_id)
        for at, learner_ids in by_time.items():
            began = datetime.combine(local.date(), time.fromisoformat(str(at)), UTC)
            slots[began - local] += learner_ids
    return [slots[began] for began in sorted(slots)]


def _still_to_be_called(today: date) -> list[ColumnElement[bool]]:
    learner = col(LearnerRow.id)
    paused = col(CallPlanRow.paused) & or_(
        col(CallPlanRow.resumes_on).is_(None), col(CallPlanRow.resumes_on) > today
    )
    # As a value rather than an EXISTS, which PostgreSQL would answer by reading every card.
    first_due = select(func.min(CardRow.due)).where(CardRow.learner_id == learner)
    return [
        first_due.scalar_subquery() <= today,
        ~exists().where(learner == CallPlanRow.learner_id, paused),
        ~exists().where(
            learner == ReviewRow.learner_id, col(ReviewRow.day) == today, _is_a_review()
        ),
        ~exists().where(
            col(CallbackRow.number_id) == LearnerRow.number_id,
            col(CallbackRow.day) == today,
            col(CallbackRow.attempt).is_not(None),
            col(CallbackRow.outcome).not_in(RETRIED),
        ),
    ]


def _is_a_review() -> ColumnElement[bool]:
    return col(ReviewRow.was_due).is_not(False)


def _on_these_phones(
    session: Session, number_ids: list[int], settings: Settings
) -> tuple[dict[int, Standing], dict[int, str]]:
    """Each learner's standing, and the course that they are in."""
    query = (
        select(LearnerRow, NumberRow, CallPlanRow)
        .join(NumberRow, col(NumberRow.id) == LearnerRow.number_id)
        .outerjoin(CallPlanRow, col(CallPlanRow.learner_id) == LearnerRow.id)
        .where(col(LearnerRow.number_id).in_(number_ids))
    )
    everyone, courses = {}, {}
    for learner, number, plan in session.exec(query):
        courses[learner.id] = learner.progress.get("course", settings.course)
        everyone[learner.id] = Standing(
            learner.id,
            number.id,
            learner.name,
            number.address,
            ZoneInfo(learner.timezone),
            time.fromisoformat(learner.callback_time) if learner.callback_time else None,
            consented=number.consented_at is not None,
            stopped=number.stopped_at is not None,
            plan=plan or CallPlanRow(learner_id=learner.id),
        )
    return everyone, courses


def _on_the_line(
    session: Session, number_ids: list[int], settings: Settings, now: datetime
) -> set[int | None]:
    # The limits are for rows that a killed worker, or a webhook with no stream, left open.
    longest = timedelta(minutes=settings.max_call_minutes) + _GOODBYES
    query = (
        select(CallRow.number_id)
        .outerjoin(CallRouteRow)
        .where(col(CallRow.number_id).in_(number_ids), col(CallRow.created_at) > now - 2 * longest)
        .where(
            (col(CallRow.status) == CallStatus.IN_PROGRESS)
            | (col(CallRow.status) == CallStatus.RINGING)
            & (col(CallRow.created_at) > now - _CONNECTING)
            | col(CallRouteRow.transfer).in_(WITH_THE_TEACHER)
        )
    )
    return set(session.exec(query))
