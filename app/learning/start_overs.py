"""Starting a course over, which sets its cards, reviews and place aside, and undoing that."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlmodel import Session, col, delete, select, update

from app.learning import grades
from app.storage import learners
from app.storage.tables import CardRow, LearnerRow, ReviewRow, StartOverRow, TurnRow
from app.storage.tables.console import ChangeRow
from call_flows.contract.changes import StartedOver
from curriculum.course import Course
from curriculum.memory import Card


def start_over(session: Session, learner: LearnerRow, change: StartedOver, turn: TurnRow) -> None:
    course: dict[str, Any] = {"learner_id": learner.id, "course_id": change.course_id}
    cards = learners.cards_of(session, learner.id, change.course_id)
    saved = grades.SAVED_CARDS.dump_python(cards, mode="json")
    row = StartOverRow(
        **course, at=turn.at, turn_id=turn.id, progress=learner.progress, cards=saved
    )
    session.add(row)
    session.flush()
    reviews = update(ReviewRow).filter_by(**course, start_over_id=None)
    session.exec(reviews.values(start_over_id=row.id))
    session.exec(delete(CardRow).filter_by(**course))
    what = f"Started {change.course_title} over"
    session.add(ChangeRow(at=turn.at, who="The learner", learner_id=learner.id, what=what))


def latest(session: Session, learner_id: int) -> StartOverRow | None:
    """The learner's latest "start over" that has not been undone."""
    query = select(StartOverRow).filter_by(learner_id=learner_id, undone_at=None)
    return session.exec(query.order_by(col(StartOverRow.id).desc())).first()


def undo(
    session: Session, learner: LearnerRow, courses: Mapping[str, Course], now: datetime
) -> bool:
    """Undo the last "start over", and keep what was learnt since. False if there was none."""
    if (row := latest(session, learner.id)) is None:
        return False
    _bring_back_cards(session, row)
    # A call in progress no longer saves its place, which is that of the fresh start.
    learner.progress = _with_the_further_place(learner.progress, row, courses.get(row.course_id))
    learner.latest_call_id = None
    row.undone_at, row.cards, row.progress = now, [], {}
    return True


def _bring_back_cards(session: Session, row: StartOverRow) -> None:
    course = {"learner_id": row.learner_id, "course_id": row.course_id}
    since, before = defaultdict(list), defaultdict(list)
    for review in session.exec(select(ReviewRow).filter_by(**course)).all():
        if review.start_over_id is None:
            since[review.item_id].append(review)
        elif review.start_over_id == row.id:
            before[review.item_id].append(review)
            review.start_over_id = None
    present = learners.cards_of(session, row.learner_id, row.course_id)
    by_item = {card.item_id: card for card in present}
    for card in grades.SAVED_CARDS.validate_python(row.cards):
        if new := by_item.get(card.item_id):
            card = _joined(card, before[card.item_id], new, since[card.item_id])
        learners.save_card(session, row.learner_id, card).scheduled = None


def _joined(old: Card, before: list[ReviewRow], new: Card, since: list[ReviewRow]) -> Card:
    last_rated = (new, since) if new.reviews else (old, before)
    return replace(
        grades.replay(old, before + since, grades.brought_forward(*last_rated)),
        cued_recalls=old.cued_recalls + new.cued_recalls,
        unprompted_uses=old.unprompted_uses + new.unprompted_uses,
        recognitions=old.recognitions + new.recognitions,
    )


def _with_the_further_place(
    progress: dict[str, Any], row: StartOverRow, course: Course | None
) -> dict[str, Any]:
    """Restore the old place in the course, unless the new one is further on. The rest stays."""
    places = progress.get("places", {})
    old, new = row.progress.get("places", {}).get(row.course_id), places.get(row.course_id)
    # A teacher's list is no level, so it counts as no further than any lesson.
    levels = {lesson.id: level for level, lesson in enumerate(course.syllabus if course else ())}
    if not old or (new and levels.get(new["lesson_id"], 0) > levels.get(old["lesson_id"], 0)):
        return progress
    progress = progress | {"places": places | {row.course_id: old}}
    if progress.get("course") == row.course_id:
        progress |= {key: row.progress.get(key) for key in ("activity", "mid_step")}
    return progress
