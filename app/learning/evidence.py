"""What a learner has shown that they can say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.learning.recall import CardHistory
from app.storage.tables import CallRow, TurnRow
from call_flows.contract.changes import Stake
from curriculum.course import TAUGHT_SPAN, Course, Lesson
from curriculum.language import plain
from curriculum.verdict import Verdict

_FEWEST_WORDS = 3
_LATEST_ANSWERS = 2000  # that are looked through
_BEST_SENTENCES = 8


@dataclass(frozen=True, slots=True)
class SaidSentence:
    """A sentence that a learner said rightly, and that the tutor had not just said."""

    text: str
    at: datetime
    call_sid: str
    turn_id: int
    is_reply: bool  # to a question or in a scene, and not put together from its meaning
    cards: frozenset[str]  # that it was credited to


@dataclass(frozen=True, slots=True)
class Ability:
    can: str  # follows "They can"
    sentence: SaidSentence | None  # their latest with its pattern


@dataclass(frozen=True, slots=True)
class Evidence:
    abilities: list[Ability]  # the hardest first
    lessons: list[tuple[Lesson, int]]  # each with how many of its words are known
    best: list[SaidSentence]


def evidence_of(
    session: Session,
    learner_id: int,
    course: Course,
    cards: Sequence[CardHistory],
    since: datetime,
    until: datetime | None = None,
) -> Evidence:
    """What these cards show, with the best sentences that were said between the two times."""
    known = {card.item_id for card in cards if card.course_id == course.id and card.is_known}
    said = list(_sentences(session, learner_id, course, until))
    abilities = [
        Ability(
            TAUGHT_SPAN.sub(r"\1", pattern.can),
            next((each for each in said if pattern.card_id in each.cards), None),
        )
        for pattern in reversed(course.patterns.values())
        if pattern.can and pattern.card_id in known
    ]
    counts = ((each, sum(item.id in known for item in each.items)) for each in course.lessons)
    recent = {_words(each.text): each for each in reversed(said) if each.at >= since}
    longest = sorted(recent, key=lambda words: (len(words), recent[words].at), reverse=True)
    best = [recent[words] for words in longest[:_BEST_SENTENCES]]
    return Evidence(abilities, [(lesson, count) for lesson, count in counts if count], best)


def _sentences(
    session: Session, learner_id: int, course: Course, until: datetime | None
) -> Iterator[SaidSentence]:
    """Their latest sentences, newest first."""
    before = aliased(TurnRow)
    prompt = select(before.text).where(
        before.call_id == TurnRow.call_id, before.id < TurnRow.id, before.speaker == "tutor"
    )
    is_unaided = col(TurnRow.stake).in_([Stake.UNAIDED, Stake.SHAKY])
    query = (
        select(
            TurnRow, CallRow.sid, prompt.order_by(col(before.id).desc()).limit(1).scalar_subquery()
        )
        .join(CallRow, col(CallRow.id) == TurnRow.call_id)
        .where(TurnRow.learner_id == learner_id, TurnRow.course_id == course.id)
        .where(TurnRow.verdict == Verdict.RIGHT)
        .where(col(TurnRow.item_id).is_(None) | (is_unaided & col(TurnRow.carried).is_not(None)))
        .order_by(col(TurnRow.id).desc())
    )
    if until:
        query = query.where(TurnRow.at < until)
    for turn, sid, prompt_text in session.exec(query.limit(_LATEST_ANSWERS)):
        words = _words(turn.text)
        is_echo = f" {' '.join(words)} " in f" {' '.join(_words(prompt_text or ''))} "
        if len(words) >= _FEWEST_WORDS and not is_echo:
            cards = frozenset(filter(None, (turn.item_id, *(turn.carried or ()))))
            yield SaidSentence(turn.text, turn.at, sid, turn.id, turn.item_id is None, cards)


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", plain(text)))
