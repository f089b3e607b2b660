"""Merges two records of one person, with all their history.

Every column that refers to a learner is found from the schema, so no new table can be overlooked.
Where both records have a row and there is room for one, the kept learner's stays. Cards, parts of
calls and the choices about calls are joined first, so that nothing of theirs is lost that way.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any

from sqlalchemy import Column, PrimaryKeyConstraint, Table, UniqueConstraint
from sqlmodel import Session, SQLModel, col, delete, exists, func, select

from app.core.errors import UserError
from app.learning import grades, joining, start_overs
from app.learning.words import Courses
from app.outreach import consent
from app.storage import learners
from app.storage.tables import (
    CallPartRow,
    CallRow,
    CallStatus,
    CardRow,
    LearnerRow,
    NumberRow,
    ReviewRow,
    StartOverRow,
)
from app.storage.tables.callbacks import IN_FLIGHT, CallbackRow, TextBlockRow
from app.storage.tables.console import ClassRow
from app.storage.tables.merges import MergedRow
from app.storage.tables.sign_in import PhoneSessionRow, SignInCodeRow

# Lists in saved progress, each with the key that says what an entry is about.
_REMEMBERED: dict[tuple[str, str], str | int] = {
    ("profile", "facts"): "subject",
    ("habits", "goals"): 0,
    ("habits", "checks"): "course_id",
}


def merge(
    session: Session, kept: LearnerRow, other: LearnerRow, courses: Courses, now: datetime
) -> str:
    """Give `kept` all that `other` has, and delete `other`. Returns what to tell the teacher.

    The kept learner's name, number and class stay. Raises UserError while either is on a call.
    """
    if kept.id == other.id:
        raise UserError("choose two different learners")
    if _is_on_a_call(session, kept) or _is_on_a_call(session, other):
        raise UserError("one of these phones is on a call; merge them once it has ended")
    _undo_start_overs(session, [kept, other], courses, now)
    _join_progress(session, kept, other, courses)
    if kept.class_id and kept.class_id != other.class_id:
        joining.put_on_course(session, session.get_one(ClassRow, kept.class_id), [kept.id])
    _join_cards(session, kept, other)
    _join_call_parts(session, kept, other)
    warning = _join_call_plans(session, kept, other)
    kept.name = kept.name or other.name
    kept.chosen_at = max(kept.chosen_at, other.chosen_at)
    # Whoever was signed in as the other has proved nothing about the kept learner's phone or PIN.
    for table in (PhoneSessionRow, SignInCodeRow):
        session.exec(delete(table).filter_by(learner_id=other.id))
    was: dict[str, Any] = {
        "merged_id": other.id,
        "enrolled_at": other.created_at,
        "number_id": other.number_id,
    }
    session.add(MergedRow(learner_id=kept.id, **was))
    session.flush()
    for column in _references():
        _move_rows(session, column, kept.id, other.id)
    session.exec(delete(LearnerRow).filter_by(id=other.id))
    session.expire_all()
    return warning


def _is_on_a_call(session: Session, learner: LearnerRow) -> bool:
    phone = {"number_id": learner.number_id}
    live = select(CallRow.id).filter_by(**phone, status=CallStatus.IN_PROGRESS)
    ringing = select(CallbackRow.id).filter_by(**phone)
    return bool(
        session.exec(live.where(col(CallRow.worker_id).is_not(None))).first()
        or session.exec(ringing.where(col(CallbackRow.outcome).in_(IN_FLIGHT))).first()
    )


def _references() -> list[Column[Any]]:
    return [
        key.parent
        for table in SQLModel.metadata.sorted_tables
        for key in table.foreign_keys
        if key.column.table.name == LearnerRow.__tablename__
    ]


def _move_rows(session: Session, column: Column[Any], kept_id: int, other_id: int) -> None:
    """Give the kept learner the other's rows, except where they have one with the same key."""
    table, twin = column.table, column.table.alias()
    move = table.update().where(column == other_id).values({column.name: kept_id})
    for key in _unique_keys(table):
        if column.name in key:
            alike = (twin.c[name] == table.c[name] for name in key if name != column.name)
            move = move.where(~exists().where(twin.c[column.name] == kept_id, *alike))
    session.exec(move)


def _unique_keys(table: Table) -> list[list[str]]:
    kinds = PrimaryKeyConstraint | UniqueConstraint
    keys = [each.columns for each in table.constraints if isinstance(each, kinds)]
    keys += [each.columns for each in table.indexes if each.unique]
    return [[column.name for column in key] for key in keys]


def _undo_start_overs(
    session: Session, both: list[LearnerRow], courses: Courses, now: datetime
) -> None:
    """Undo each "start over" if both have a history, since it sets aside all that came before."""
    has_history = (
        any(_count(session, table, learner) for table in (CardRow, StartOverRow))
        for learner in both
    )
    if all(has_history):
        for learner in both:
            while start_overs.undo(session, learner, courses, now):
                pass


def _join_progress(session: Session, kept: LearnerRow, other: LearnerRow, courses: Courses) -> None:
    """Keep the further place in each course, and what the tutor remembers of either.

    Where they disagree, the record that has learnt more is right.
    """
    less, more = sorted((other, kept), key=lambda learner: _count(session, CardRow, learner))
    progress = more.progress or less.progress
    for (part, name), key in _REMEMBERED.items():
        own, others = (each.get(part, {}).get(name, []) for each in (progress, less.progress))
        if added := [entry for entry in others if all(entry[key] != each[key] for each in own)]:
            progress = progress | {part: progress.get(part, {}) | {name: added + own}}
    for course_id in less.progress.get("places", {}):
        progress = start_overs.with_the_further_place(
            progress, less.progress, course_id, courses.get(course_id), on_a_tie=False
        )
    kept.progress, kept.latest_call_id = progress, None
    kept.assigned_lesson = kept.assigned_lesson or other.assigned_lesson


def _join_cards(session: Session, kept: LearnerRow, other: LearnerRow) -> None:
    """Schedule each word that both have met by the reviews of both."""
    reviews = defaultdict(list)
    counted = select(ReviewRow).filter_by(start_over_id=None)
    for row in session.exec(counted.where(col(ReviewRow.learner_id).in_([kept.id, other.id]))):
        reviews[row.learner_id, row.course_id, row.item_id].append(row)
    own = {(card.course_id, card.item_id): card for card in learners.cards_of(session, kept.id)}
    for card in learners.cards_of(session, other.id):
        if twin := own.get(word := (card.course_id, card.item_id)):
            joined = grades.joined(
                (card, reviews[(other.id, *word)]), (twin, reviews[(kept.id, *word)])
            )
            learners.save_card(session, kept.id, joined).scheduled = None


def _join_call_parts(session: Session, kept: LearnerRow, other: LearnerRow) -> None:
    for part in session.exec(select(CallPartRow).filter_by(learner_id=other.id)).all():
        if own := session.get(CallPartRow, (part.call_id, kept.id)):
            own.seconds += part.seconds
            own.held_since = own.held_since or part.held_since


def _join_call_plans(session: Session, kept: LearnerRow, other: LearnerRow) -> str:
    """Join their PINs and daily calls. Consent belongs to a phone, so it never moves to another."""
    plan, others = consent.plan_of(session, kept.id), consent.plan_of(session, other.id)
    plan.pin_hash = plan.pin_hash or others.pin_hash
    if kept.number_id != other.number_id:
        return _leave_other_phone(session, kept, other)
    if other.callback_time and not kept.callback_time:
        kept.callback_time, kept.timezone = other.callback_time, other.timezone
        plan.sqlmodel_update(others.model_dump(exclude={"learner_id", "pin_hash", "texts"}))
    elif other.callback_time and others.paused and not plan.paused:
        consent.pause(session, kept, others.resumes_on)
    plan.texts = plan.texts or others.texts
    return ""


def _leave_other_phone(session: Session, kept: LearnerRow, other: LearnerRow) -> str:
    """A stop stays with the phone that made it. It also ends the person's older consent."""
    old, new = (session.get_one(NumberRow, each.number_id) for each in (other, kept))
    had_a_call = bool(other.callback_time) and consent.in_force(old)
    consent.leave_number(session, other)
    if session.get(TextBlockRow, old.id):
        consent.plan_of(session, kept.id).texts = False
    stops = [at for at in (old.stopped_at, old.held_at) if at]
    if stops and not (new.consented_at and new.consented_at > max(stops)):
        consent.withdraw(session, kept)
        return "Their other phone asked for no more calls, so they have no daily call."
    if had_a_call and not kept.callback_time:
        return "Their daily call was to the other number, so it needs new consent."
    return ""


def _count(session: Session, table: Any, learner: LearnerRow) -> int:
    return session.exec(select(func.count()).where(table.learner_id == learner.id)).one()
