"""Finding learners by name or number, in the order of a class list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlmodel import Session, col, func, select

from app.learning.lists import card_is_in_reach
from app.learning.scope import Scope
from app.storage.tables import CardRow, LearnerRow, NumberRow, TurnRow
from app.storage.tables.callbacks import CallPlanRow
from curriculum.course import PATTERN_PREFIX
from curriculum.language import plain

IS_WORD = ~col(CardRow.item_id).startswith(PATTERN_PREFIX)

_FEWEST_DIGITS = 3


@dataclass(frozen=True, slots=True)
class ListedLearner:
    learner: LearnerRow
    number: NumberRow
    plan: CallPlanRow | None
    answered: datetime | None
    words: int  # that they have met; a pattern is no word
    due: int


def learner_ids(session: Session, scope: Scope, class_id: int | None, sought: str) -> list[int]:
    """The ids of the learners who match `sought`, sorted by name with the nameless last."""
    query = select(LearnerRow.id, LearnerRow.name, NumberRow.address).join(NumberRow)
    query = query.where(scope.has_class(LearnerRow.class_id))
    if class_id is not None:
        query = query.where(LearnerRow.class_id == class_id)
    words = plain(sought).split()
    digits = re.sub(r"\D", "", sought).lstrip("0") if re.fullmatch(r"[\d\s()+.-]+", sought) else ""
    found = []
    for learner_id, name, address in session.connection().execute(query):
        key = plain(name or f"caller {learner_id}")
        has_digits = len(digits) >= _FEWEST_DIGITS and address[0] == "+" and digits in address
        if not words or has_digits or all(word in key for word in words):
            found.append((name is None, key if name else "", learner_id))
    return [learner_id for *_, learner_id in sorted(found)]


def learners_in_order(session: Session, ids: Sequence[int]) -> list[LearnerRow]:
    rows = session.exec(select(LearnerRow).where(col(LearnerRow.id).in_(ids)))
    return sorted(rows, key=lambda row: ids.index(row.id))


def listed(session: Session, ids: Sequence[int], today: date) -> list[ListedLearner]:
    words = select(func.count()).where(CardRow.learner_id == LearnerRow.id, IS_WORD)
    words = words.correlate(LearnerRow)
    due = words.where(CardRow.due <= today, card_is_in_reach())
    query = (
        select(LearnerRow, NumberRow, CallPlanRow, last_answered())
        .add_columns(words.scalar_subquery(), due.scalar_subquery())
        .join(NumberRow, col(NumberRow.id) == LearnerRow.number_id)
        .outerjoin(CallPlanRow, col(CallPlanRow.learner_id) == LearnerRow.id)
        .where(col(LearnerRow.id).in_(ids))
    )
    rows = [ListedLearner(*row) for row in session.exec(query)]  # type: ignore[call-overload]
    return sorted(rows, key=lambda row: ids.index(row.learner.id))


def last_answered() -> Any:
    """When a learner last answered a question, as SQL. A call to their voicemail does not count."""
    answers = select(func.max(TurnRow.at)).where(
        TurnRow.learner_id == LearnerRow.id, col(TurnRow.verdict).is_not(None)
    )
    return answers.correlate(LearnerRow).scalar_subquery()
