"""Schedules reviews with FSRS spaced repetition, counting days by the learner's own calendar."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

import fsrs
from fsrs import Rating

# Short steps stay inside a call, where the lesson asks again by itself.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Card:
    """A learner's memory of one item that was taught. Days are those of their time zone."""

    course_id: str
    item_id: str
    due: date
    stability: float | None = None  # None until the first rating, like the next two
    difficulty: float | None = None
    last_review: date | None = None
    reviews: int = 0
    lapses: int = 0
    cued_recalls: int = 0
    unprompted_uses: int = 0
    recognitions: int = 0


def taught(course_id: str, item_id: str, today: date) -> Card:
    return Card(course_id, item_id, due=today + timedelta(days=1))


def rate(card: Card, rating: Rating, today: date) -> Card:
    """Return the card as it is after one unaided attempt."""
    rated, _ = _SCHEDULER.review_card(_as_fsrs(card), rating, _instant(today))
    # A first recall comes minutes after the teaching and says little about tomorrow.
    due = rated.due.date() if card.reviews else today + timedelta(days=1)
    if card.last_review == today and card.due > today:
        due = min(due, card.due)  # a second call on the same day must not put off the next review
    return replace(
        card,
        due=due,
        stability=rated.stability,
        difficulty=rated.difficulty,
        last_review=today,
        reviews=card.reviews + 1,
        lapses=card.lapses + (rating is Rating.Again),
    )


def chance_of_recall(card: Card, today: date) -> float:
    """Estimate the chance of recall today, from 0 to 1. It is 0 for a card never rated."""
    return _SCHEDULER.get_card_retrievability(_as_fsrs(card), _instant(today))


def _instant(day: date) -> datetime:
    # FSRS floors elapsed time to days, so 23:00 to 08:00 would count as none. Giving it whole
    # calendar days makes a night's sleep count as one.
    return datetime.combine(day, time(), UTC)


def _as_fsrs(card: Card) -> fsrs.Card:
    return fsrs.Card(
        card_id=0,
        state=fsrs.State.Review if card.last_review else fsrs.State.Learning,
        stability=card.stability,
        difficulty=card.difficulty,
        due=_instant(card.due),
        last_review=_instant(card.last_review) if card.last_review else None,
    )
