"""Starting a course over, which sets its cards, reviews and place aside, and undoing that."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlmodel import Session, col, delete, select, update

from app.learning import grades
from app.storage import learners
from app.storage.tables import CardRow, LearnerRow, ReviewRow, StartOverRow, TurnRow
from app.storage.tables.console import ChangeRow
from call_flows.contract.changes import StartedOver
from curriculum.course import Course


def start_over(session: Session, learner: LearnerRow, change: StartedOver, turn: TurnRow) -> None:
    course: dict[str, Any] = {"learner_id": learner.id, "course_id": change.course_id}
    cards = learners.cards_of(session, learner.id, change.course_id)
    saved = grades.SAVED_CARDS.dump_python(cards, mode="json")
    # Without what is remembered of them, which they may yet ask to have forgotten.
    progress = {key: value for key, value in learner.progress.items() if key != "profile"}
    row = StartOverRow(**course, at=turn.at, turn_id=turn.id, progress=progress, cards=saved)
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
    learner.progress = with_the_further_place(
        learner.progress, row.progress, row.course_id, courses.get(row.course_id), on_a_tie=True
    )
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
            card = grades.joined((card, before[card.item_id]), (new, since[card.item_id]))
        learners.save_card(session, row.learner_id, card).scheduled = None


def with_the_further_place(
    progress: dict[str, Any],
    other: dict[str, Any],
    course_id: str,
    course: Course | None,
    *,
    on_a_tie: bool,
) -> dict[str, Any]:
    """Take the other's place in a course if it is further on, or as far and `on_a_tie`."""
    places = progress.get("places", {})
    theirs, own = other.get("places", {}).get(course_id), places.get(course_id)
    # A teacher's list is no level, so it counts as no further than any lesson.
    levels = {lesson.id: level for level, lesson in enumerate(course.syllabus if course else ())}
    if not theirs:
        return progress
    lead = levels.get(theirs["lesson_id"], 0) - levels.get(own["lesson_id"], 0) if own else 1
    if lead < 0 or not (lead or on_a_tie):
        return progress
    progress = progress | {"places": places | {course_id: theirs}}
    if progress.get("course") == course_id:
        progress |= {key: other.get(key) for key in ("activity", "mid_step")}
    return progress
