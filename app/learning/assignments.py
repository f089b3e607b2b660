"""Lessons that a whole class is set, or has been taught in the classroom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Date, literal
from sqlmodel import Session, col, exists, func, insert, select, update

from app.learning.lists import reaches
from app.storage.tables import CardRow, LearnerRow
from app.storage.tables.console import AssignmentRow
from app.storage.tables.word_lists import WordListRow
from curriculum.course import Course, Lesson

# Every word must have been taught, but a learner may skip a word or two when they are asked.
_SHARE_WHEN_DONE = 0.8
_GRACE = timedelta(days=7)  # after its date, in which the tutor still opens with it


@dataclass(frozen=True, slots=True)
class Work:
    """How far one learner is with one lesson, in words."""

    words: int
    taught: int
    practised: int  # asked from memory

    @property
    def is_done(self) -> bool:
        return self.taught == self.words and self.practised >= _SHARE_WHEN_DONE * self.words


@dataclass(frozen=True, slots=True)
class SetLesson:
    """An assignment, with some learners' work on it."""

    row: AssignmentRow
    lesson: Lesson
    work: dict[int, Work]  # by learner

    @property
    def done(self) -> int:
        return sum(each.is_done for each in self.work.values())

    def status(self, learner_id: int, today: date) -> str:
        if (work := self.work[learner_id]).is_done:
            return "done"
        if self.row.day < today and not self.row.taught_in_class:
            return "late"
        return "begun" if work.practised else "not begun"


def of_class(
    session: Session,
    class_id: int | None,
    courses: Mapping[str, Course],
    learner_ids: Sequence[int],
    *conditions: Any,
    limit: int | None = None,
) -> list[SetLesson]:
    """The class's assignments, latest first, but for those whose lesson is gone."""
    query = select(AssignmentRow).filter_by(class_id=class_id).where(*conditions)
    query = query.order_by(col(AssignmentRow.day).desc(), col(AssignmentRow.id).desc())
    return [
        SetLesson(row, lesson, _work(session, learner_ids, course, lesson))
        for row in session.exec(query.limit(limit)).all()
        if (course := courses.get(row.course_id)) and (lesson := course.lesson(row.lesson_id))
    ]


def dated(first: date, last: date) -> Any:
    """A condition for `of_class`: the assignment's day is one of these, or between them."""
    return col(AssignmentRow.day).between(first, last)


def lesson_to_open(
    session: Session, learner: LearnerRow, course: Course, now: datetime
) -> str | None:
    """The id of the earliest assigned lesson that this learner has yet to do, or None.

    None too if they are in the middle of it, so that they are still offered their reviews.
    """
    recently_changed = select(WordListRow.lesson_id).where(
        reaches(WordListRow.class_id, learner.class_id),
        WordListRow.course_id == course.id,
        WordListRow.changed_at >= now - _GRACE,
    )
    changed = set(session.exec(recently_changed))
    is_current = ~col(AssignmentRow.taught_in_class) & (
        AssignmentRow.day >= (earliest := _today(learner.timezone, now) - _GRACE)
    )
    wanted = is_current | col(AssignmentRow.lesson_id).in_(changed)
    for each in of_class(session, learner.class_id, {course.id: course}, [learner.id], wanted)[
        ::-1
    ]:
        row, work = each.row, each.work[learner.id]
        is_open = not row.taught_in_class and row.day >= earliest and not work.is_done
        # A word that is added to a list is taught even though the assignment is over.
        if is_open or (row.lesson_id in changed and work.taught < work.words):
            place = learner.progress.get("places", {}).get(course.id, {})
            is_begun = place.get("lesson_id") == row.lesson_id and place.get("announced")
            is_there = is_begun and learner.progress.get("course") == course.id
            return None if is_there else row.lesson_id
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


def _work(
    session: Session, learner_ids: Sequence[int], course: Course, lesson: Lesson
) -> dict[int, Work]:
    practised = func.count().filter(col(CardRow.reviews) + CardRow.recognitions > 0)
    query = select(CardRow.learner_id, func.count(), practised).where(
        col(CardRow.learner_id).in_(learner_ids),
        CardRow.course_id == course.id,
        col(CardRow.item_id).in_([item.id for item in lesson.items]),
    )
    rows = session.exec(query.group_by(col(CardRow.learner_id)))
    counts = {learner_id: (taught, asked) for learner_id, taught, asked in rows}
    return {each: Work(len(lesson.items), *counts.get(each, (0, 0))) for each in learner_ids}


def _today(zone: str, now: datetime) -> date:
    return now.astimezone(ZoneInfo(zone)).date()
