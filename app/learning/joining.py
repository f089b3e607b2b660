"""Moves learners to their class's course, when they join the class or it changes course."""

from collections.abc import Collection

from sqlmodel import Session, col, select

from app.storage.tables import LearnerRow
from app.storage.tables.console import ClassRow
from call_flows.contract.progress import on_course


def move(session: Session, learner: LearnerRow, class_id: int | None) -> None:
    """Put a learner in a class and, if they are new to it, on its course."""
    if learner.class_id != class_id:
        learner.class_id = class_id
        if class_id:
            put_on_course(session, session.get_one(ClassRow, class_id), [learner.id])


def put_on_course(session: Session, class_: ClassRow, only: Collection[int] | None = None) -> None:
    """Have a class's learners, or `only` these, go on in its course. No place is lost."""
    query = select(LearnerRow).filter_by(class_id=class_.id)
    if only is not None:
        query = query.where(col(LearnerRow.id).in_(only))
    for learner in session.exec(query):
        if class_.course_id and learner.progress.get("course") not in (None, class_.course_id):
            # A call in progress no longer saves its place, which would move them back.
            learner.progress = on_course(learner.progress, class_.course_id)
            learner.latest_call_id = None
