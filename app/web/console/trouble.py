"""The words and patterns that learners find hardest, and what they say instead."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import Session, col, func, select

from app.learning.recall import CardHistory
from app.learning.words import Courses, item_of, text_of
from app.storage.tables import CardRow, LearnerRow, TurnRow
from app.web.console import roll
from app.web.console.progress import WEEKS
from curriculum.course import TAUGHT_SPAN, Item, Pattern
from curriculum.faults import Fault
from curriculum.grading import grade
from curriculum.grammar import grammar_of
from curriculum.verdict import Verdict
from curriculum.wording import load_wording

_SHOWN = 6
_MISTAKES_DIAGNOSED = 24  # only the commonest
_FAULTS = {
    Fault.GENDER: "the wrong gender",
    Fault.ENDING: "the wrong ending",
    Fault.WORD_ORDER: "the wrong order",
    Fault.SOUND: "one sound off",
    Fault.WORDING: "one word off",
    Fault.OTHER_LANGUAGE: "the question given back",
    Fault.OTHER_WORD: "another word",
}


@dataclass(frozen=True, slots=True)
class HardWord:
    item: Item
    misses: int
    tries: int
    learners: int  # who have missed it


@dataclass(frozen=True, slots=True)
class Confusion:
    expected: str
    said: str
    kind: str
    times: int


@dataclass(frozen=True, slots=True)
class MissedCard:
    text: str
    gloss: str  # a word's meaning, or a pattern's example
    card: CardHistory


@dataclass(frozen=True, slots=True)
class HardPattern:
    pattern: Pattern
    learners: list[LearnerRow]  # who are unsure of it, those with most misses first
    asked: int  # how many learners have been asked for it

    @property
    def explanation(self) -> str:
        return TAUGHT_SPAN.sub(r"“\1”", self.pattern.explanation or "")


def missed(courses: Courses, cards: Iterable[CardHistory]) -> list[MissedCard]:
    """Name these cards, each of which has been missed. Those with most misses come first."""
    worst_first = sorted(cards, key=lambda card: (len(card.misses), card.misses[-1]), reverse=True)
    return [
        MissedCard(
            text_of(courses, card.course_id, card.item_id),
            item.text if card.is_pattern else item.meaning,
            card,
        )
        for card in worst_first
        if (item := item_of(courses, card.course_id, card.item_id))
    ]


def patterns_to_teach_again(
    session: Session, courses: Courses, cards: Iterable[CardHistory]
) -> list[HardPattern]:
    """The patterns that some are unsure of, those with most such learners first."""
    asked = defaultdict(list)
    for card in cards:
        asked[card.course_id, card.item_id].append(card)
    found = []
    for (course_id, item_id), own in asked.items():
        pattern = courses[course_id].pattern_of(item_id) if course_id in courses else None
        if pattern and (unsure := [card for card in own if card.is_unsure]):
            unsure.sort(key=lambda card: -len(card.misses))
            learners = roll.learners_in_order(session, [card.learner_id for card in unsure])
            found.append(HardPattern(pattern, learners, len(own)))
    return sorted(found, key=lambda each: (-len(each.learners), each.asked))


def hardest_words(session: Session, courses: Courses, ids: Sequence[int]) -> list[HardWord]:
    word = (col(CardRow.course_id), col(CardRow.item_id))
    misses, tries = func.sum(CardRow.lapses), func.sum(CardRow.reviews)
    missers = func.count().filter(col(CardRow.lapses) > 0)
    query = (
        select(*word, misses, tries, missers)  # type: ignore[call-overload]
        .where(col(CardRow.learner_id).in_(ids), roll.IS_WORD)
        .group_by(*word)
        .having(misses > 0)
        .order_by(misses.desc(), tries, *word)
    )
    return [
        HardWord(item, *counts)
        for course_id, item_id, *counts in session.exec(query.limit(_SHOWN))
        if (item := item_of(courses, course_id, item_id))
    ]


def confusions(
    session: Session, courses: Courses, ids: Sequence[int], now: datetime
) -> list[Confusion]:
    """The commonest mistakes that the grader can name. "I don't know" is not one of them."""
    mistake = (
        col(TurnRow.course_id),
        col(TurnRow.item_id),
        col(TurnRow.expected),
        col(TurnRow.text),
    )
    query = (
        select(*mistake, func.count())  # type: ignore[call-overload]
        .where(col(TurnRow.learner_id).in_(ids), col(TurnRow.at) > now - timedelta(weeks=WEEKS))
        .where(TurnRow.verdict != Verdict.RIGHT.value, TurnRow.verdict != Verdict.UNHEARD.value)
        .group_by(*mistake)
        .order_by(func.count().desc(), *mistake)
    )
    found: Counter[tuple[str, str, str]] = Counter()
    for course_id, item_id, expected, text, times in session.exec(query.limit(_MISTAKES_DIAGNOSED)):
        if (course := courses.get(course_id)) is None:
            continue
        item = course.items.get(item_id)
        if sentence := course.sentences.get(expected):
            diagnosis = grammar_of(course).diagnose(text, sentence)
            if diagnosis.fault and diagnosis.is_near:
                cause = TAUGHT_SPAN.sub(r"“\1”", diagnosis.cause(load_wording("en"))).rstrip(".")
                found[expected, text, cause] += times
        elif item:
            languages = (course.language, course.learner_language)
            judged = grade(text, item.answers, *languages, meanings=item.meanings, course=course)
            if judged.fault in _FAULTS:
                found[item.text, judged.attempt, _FAULTS[judged.fault]] += times
    return [Confusion(*confusion, times) for confusion, times in found.most_common(_SHOWN)]
