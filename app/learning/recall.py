"""Learners' reviews, read as the history of each card: what is known, and what is often missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from fsrs import Rating
from sqlmodel import Session, col, select

from app.storage.tables import CardRow, ReviewRow
from curriculum.course import PATTERN_PREFIX

ONLY_PATTERNS = col(ReviewRow.item_id).startswith(PATTERN_PREFIX)

_RECALLS_TO_RECOVER = 3  # on different days, since the last miss


class Recall(NamedTuple):
    """One review, which is a call's first try at a card from memory."""

    day: date
    passed: bool
    delay_days: int  # since the review before; 0 for the first
    is_known: bool  # after it: recalled on a later day, and not missed since


@dataclass(frozen=True, slots=True)
class CardHistory:
    """One learner's reviews of one word or pattern, oldest first. There is at least one."""

    learner_id: int
    course_id: str
    item_id: str
    recalls: list[Recall]

    @property
    def is_pattern(self) -> bool:
        return self.item_id.startswith(PATTERN_PREFIX)

    @property
    def is_known(self) -> bool:
        return self.recalls[-1].is_known

    @property
    def misses(self) -> list[date]:
        return [each.day for each in self.recalls if not each.passed]

    @property
    def is_unsure(self) -> bool:
        """Whether it has been missed, and not recalled on three later days since."""
        if not (misses := self.misses):
            return False
        later = {each.day for each in self.recalls if each.day > misses[-1]}
        return len(later) < _RECALLS_TO_RECOVER

    @property
    def is_often_missed(self) -> bool:
        return self.is_unsure and len(self.misses) > 1

    def was_known_before(self, day: date) -> bool:
        return next((each.is_known for each in reversed(self.recalls) if each.day < day), False)


def histories(session: Session, learner_ids: Sequence[int], *conditions: Any) -> list[CardHistory]:
    """The history of each card that counts, from the reviews that meet the conditions."""
    card = (col(ReviewRow.learner_id), col(ReviewRow.course_id), col(ReviewRow.item_id))
    query = (
        select(*card, ReviewRow.day, ReviewRow.rating)  # type: ignore[call-overload]
        .filter_by(start_over_id=None)
        .join(
            CardRow,  # a card is deleted with its word
            (CardRow.learner_id == card[0])
            & (CardRow.course_id == card[1])
            & (CardRow.item_id == card[2]),
        )
        .where(card[0].in_(learner_ids), ~col(ReviewRow.suspended), *conditions)
        .order_by(*card, col(ReviewRow.day), col(ReviewRow.id))
    )
    rows = groupby(session.connection().execute(query), itemgetter(0, 1, 2))
    return [CardHistory(key[0], key[1], key[2], list(_recalls(own))) for key, own in rows]


def _recalls(reviews: Iterator[Any]) -> Iterator[Recall]:
    is_known, last = False, None
    for *_, day, rating in reviews:
        passed, delay = rating != Rating.Again, (day - last).days if last else 0
        is_known, last = passed and (is_known or delay > 0), day
        yield Recall(day, passed, delay, is_known)
