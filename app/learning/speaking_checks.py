"""The results of learners' speaking checks, and what changed from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, delete, select

from app.storage.tables import TurnRow
from app.storage.tables.features import SpeakingCheckRow
from call_flows.contract.changes import SpeakingChecked
from curriculum.course import TAUGHT_SPAN


@dataclass(frozen=True, slots=True)
class CheckResult:
    """One speaking check. It is an estimate from a few answers, and no official level."""

    at: datetime
    course: str
    lessons_known: int
    lessons: int  # in the course
    answers: int
    lessons_gained: int | None  # since the check before; None for the first in its course
    can: list[str]  # easiest first
    new: list[str]  # those of `can` that the check before did not show


def save(session: Session, checked: SpeakingChecked, learner_id: int, turn: TurnRow) -> None:
    session.add(
        SpeakingCheckRow(
            learner_id=learner_id,
            turn_id=turn.id,
            at=turn.at,
            course_id=checked.course_id,
            lessons_known=checked.lessons_known,
            lessons=checked.lessons,
            answers=checked.answers,
            can=[TAUGHT_SPAN.sub(r"\1", each) for each in checked.can],
        )
    )


def take_back(session: Session, turn_ids: Sequence[int]) -> None:
    session.exec(delete(SpeakingCheckRow).where(col(SpeakingCheckRow.turn_id).in_(turn_ids)))


def results(session: Session, learner_id: int) -> list[CheckResult]:
    """The learner's checks in every course, newest first."""
    rows = select(SpeakingCheckRow).filter_by(learner_id=learner_id)
    found, latest = [], dict[str, SpeakingCheckRow]()
    for row in session.exec(rows.order_by(col(SpeakingCheckRow.id))):
        before, latest[row.course_id] = latest.get(row.course_id), row
        gained = row.lessons_known - before.lessons_known if before else None
        new = [each for each in row.can if each not in before.can] if before else []
        counts = row.lessons_known, row.lessons, row.answers, gained
        found.append(CheckResult(row.at, row.course_id, *counts, row.can, new))
    return found[::-1]
