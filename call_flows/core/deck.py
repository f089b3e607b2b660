"""A learner's cards in one course: those the call began with, under those it has changed."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import date

from call_flows.core.state import CallState
from curriculum.course import PATTERN_PREFIX, Course
from curriculum.memory import Card

_SHORTLIST = 200  # far more than one call can get through


class StoredCards:
    """The cards as the call began, with the look-ups that would be too slow to do each turn."""

    def __init__(self, course: Course, cards: Iterable[Card], today: date) -> None:
        self.by_item = {
            card.item_id: card
            for card in cards
            if card.course_id == course.id and card.item_id in course.cards
        }
        self.due = heapq.nlargest(
            _SHORTLIST,
            (card for card in self.by_item.values() if card.due <= today),
            key=lambda card: _risk(card, today),
        )
        self.strongest = heapq.nsmallest(
            _SHORTLIST,
            (card for card in _words(self.by_item.values()) if card.cued_recalls),
            key=lambda card: _risk(card, today),
        )


class Deck:
    def __init__(self, course: Course, stored: StoredCards, state: CallState, today: date) -> None:
        self._course = course
        self._stored = StoredCards(course, (), today) if course.id in state.wiped else stored
        self._changed = state.cards
        self._today = today

    def get(self, item_id: str) -> Card | None:
        return self._changed.get((self._course.id, item_id)) or self._stored.by_item.get(item_id)

    def __iter__(self) -> Iterator[Card]:
        """The cards of words and phrases, without those of patterns."""
        return _words((self._stored.by_item | self._changed_here()).values())

    def ids(self) -> set[str]:
        return {*self._stored.by_item, *self._changed_here()}

    def due(self) -> Iterator[Card]:
        """The cards that are due, the most at risk first."""
        current = (self.get(card.item_id) for card in self._stored.due)
        return (card for card in current if card and card.due <= self._today)

    def strongest(self) -> Iterator[Card]:
        """Cards that have been recalled before, the safest first."""
        yield from (card for card in _words(self._changed_here().values()) if card.cued_recalls)
        yield from self._stored.strongest

    def weakest(self, count: int) -> list[Card]:
        """Cards that have been missed and are not yet firm again."""
        missed = (card for card in self if card.lapses)
        return heapq.nsmallest(count, missed, key=lambda card: (card.stability or 0) / card.lapses)

    def _changed_here(self) -> dict[str, Card]:
        return {
            item: card
            for (course, item), card in self._changed.items()
            if course == self._course.id
        }


def _words(cards: Iterable[Card]) -> Iterator[Card]:
    return (card for card in cards if not card.item_id.startswith(PATTERN_PREFIX))


def _risk(card: Card, today: date) -> float:
    """Orders cards as FSRS's chance of recall does, at a fraction of the cost."""
    if card.last_review is None or not card.stability:
        return float("inf")
    return ((today - card.last_review).days + 0.01) / card.stability
