"""Lessons that a whole class is set, or has been taught in the classroom."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Date, literal
from sqlmodel import Session, col, exists, func, insert, select, update

from app.storage.tables import CardRow, LearnerRow
from app.storage.tables.console import AssignmentRow
from curriculum.course import Course, Lesson

# A learner may skip a word or two and still have done the lesson.
_SHARE_WHEN_DONE = 0.8
_GRACE = timedelta(days=7)  # after its date, in which the tutor still opens with it


def practised(
    session: Session, learner_ids: Sequence[int], course: Course, lesson: Lesson
) -> dict[int, int]:
    """How many of the lesson's words each learner has been asked from memory."""
    query = select(CardRow.learner_id, func.count()).where(
        col(CardRow.learner_id).in_(learner_ids),
        CardRow.course_id == course.id,
        col(CardRow.item_id).in_([item.id for item in lesson.items]),
        CardRow.reviews + CardRow.recognitions > 0,
    )
    counts = dict(session.exec(query.group_by(col(CardRow.learner_id))).all())
    return {learner_id: counts.get(learner_id, 0) for learner_id in learner_ids}


def is_done(words_practised: int, lesson: Lesson) -> bool:
    return words_practised >= _SHARE_WHEN_DONE * len(lesson.items)


def lesson_to_open(
    session: Session, learner: LearnerRow, course: Course, now: datetime
) -> str | None:
    """The id of the earliest assigned lesson that this learner has yet to do, or None.

    None too if they are in the middle of it, so that they are still offered their reviews.
    """
    query = select(AssignmentRow.lesson_id).filter_by(
        class_id=learner.class_id, course_id=course.id, taught_in_class=False
    )
    query = query.where(AssignmentRow.day >= _today(learner.timezone, now) - _GRACE)
    for lesson_id in session.exec(query.order_by(col(AssignmentRow.day), col(AssignmentRow.id))):
        lesson = course.lesson(lesson_id)
        if lesson and not is_done(
            practised(session, [learner.id], course, lesson)[learner.id], lesson
        ):
            place = learner.progress.get("places", {}).get(course.id, {})
            is_begun = place.get("lesson_id") == lesson.id and place.get("announced")
            return None if is_begun and learner.progress.get("course") == course.id else lesson.id
    return None


def make_class_due(
    session: Session, class_id: int, course: Course, lesson: Lesson, now: datetime
) -> None:
    """Make a lesson's words due today for a whole class, in bulk since calls wait for the write."""
    item_ids = [item.id for item in lesson.items]
    zones: dict[date, list[str]] = {}
    for zone in session.exec(select(LearnerRow.timezone).filter_by(class_id=class_id).distinct()):
        zones.setdefault(_today(zone, now), []).append(zone)
    for today, names in zones.items():
        members = select(LearnerRow.id).filter_by(class_id=class_id)
        members = members.where(col(LearnerRow.timezone).in_(names))
        cards = update(CardRow).filter_by(course_id=course.id)
        cards = cards.where(col(CardRow.learner_id).in_(members), col(CardRow.due) > today)
        session.exec(cards.where(col(CardRow.item_id).in_(item_ids)).values(due=today))
        for item_id in item_ids:
            has_card = exists().where(
                col(CardRow.learner_id) == LearnerRow.id,
                col(CardRow.course_id) == course.id,
                col(CardRow.item_id) == item_id,
            )
            new = members.add_columns(literal(course.id), literal(item_id), literal(today, Date))
            columns = ["learner_id", "course_id", "item_id", "due"]
            session.exec(insert(CardRow).from_select(columns, new.where(~has_card)))


def _today(zone: str, now: datetime) -> date:
    return now.astimezone(ZoneInfo(zone)).date()
