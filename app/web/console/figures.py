"""Each learner's figures over some dates, for the printed reports and the CSV."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from sqlmodel import Session, col, func, select

from app.core.errors import UserError
from app.learning import recall, speaking_checks
from app.learning.recall import CardHistory
from app.learning.speaking_checks import CheckResult
from app.storage.tables import ReviewRow, TurnRow
from app.web.console import progress
from app.web.console.fields import Day, Fields, OrBlank
from curriculum.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Period:
    """The days from `first` to `last`, both included, by a teacher's calendar."""

    first: date
    last: date
    now: datetime  # in the teacher's time zone

    @property
    def start(self) -> datetime:
        return _midnight(self.first, self.now.tzinfo)

    @property
    def end(self) -> datetime:
        return _midnight(self.last + timedelta(days=1), self.now.tzinfo)


class Dates(Fields):
    since: OrBlank[Day] = None
    until: OrBlank[Day] = None

    def period(self, now: datetime) -> Period:
        """By default it ends today, and is as long as the pages' charts."""
        last = self.until or max(now.date(), self.since or date.min)
        first = self.since or last - timedelta(weeks=progress.WEEKS, days=-1)
        if first > last:
            raise UserError("the first date is after the last; swap them")
        return Period(first, last, now)


@dataclass(frozen=True, slots=True)
class LearnerFigures:
    calls: int
    days: int  # with a call
    minutes: float
    answers: int
    right: int
    tries: int  # at words from memory, on a later day
    recalled: int
    known: int  # words, at the end
    gained: int
    patterns_known: int
    often_missed: int  # words and patterns, at the end
    checks: list[CheckResult]  # newest first
    cards: list[CardHistory]  # as far as the last day

    @property
    def recall(self) -> float | None:
        return self.recalled / self.tries if self.tries else None


def figures_of(session: Session, ids: Sequence[int], period: Period) -> dict[int, LearnerFigures]:
    # A learner far to the east may already be in tomorrow.
    so_far = [ReviewRow.day <= period.last] if period.last < period.now.date() else []
    cards, calls = defaultdict(list), defaultdict(list)
    for card in recall.histories(session, ids, *so_far):
        cards[card.learner_id].append(card)
    for call in progress.time_on_calls(session, ids, period.start, period.end, period.now):
        calls[call.learner_id].append(call)
    verdicts = _verdicts(session, ids, period)

    def figures(learner_id: int) -> LearnerFigures:
        own = cards[learner_id]
        words = [card for card in own if not card.is_pattern]
        tries = [
            each.passed
            for word in words
            for each in word.recalls
            if each.delay_days and each.day >= period.first
        ]
        known = sum(word.is_known for word in words)
        checks = speaking_checks.results(session, learner_id)
        return LearnerFigures(
            calls=len(calls[learner_id]),
            days=len({call.day for call in calls[learner_id]}),
            minutes=sum(call.minutes for call in calls[learner_id]),
            answers=verdicts[learner_id].total(),
            right=verdicts[learner_id][Verdict.RIGHT],
            tries=len(tries),
            recalled=sum(tries),
            known=known,
            gained=known - sum(word.was_known_before(period.first) for word in words),
            patterns_known=sum(card.is_pattern and card.is_known for card in own),
            often_missed=sum(card.is_often_missed for card in own),
            checks=[check for check in checks if period.start <= check.at < period.end],
            cards=own,
        )

    return {learner_id: figures(learner_id) for learner_id in ids}


def _verdicts(
    session: Session, ids: Sequence[int], period: Period
) -> dict[int | None, Counter[str | None]]:
    kind = (col(TurnRow.learner_id), col(TurnRow.verdict))
    query = select(*kind, func.count()).where(
        kind[0].in_(ids),
        kind[1] != Verdict.UNHEARD,
        TurnRow.at >= period.start,
        TurnRow.at < period.end,
    )
    found: dict[int | None, Counter[str | None]] = defaultdict(Counter)
    for learner_id, verdict, count in session.exec(query.group_by(*kind)):
        found[learner_id][verdict] = count
    return found


def _midnight(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone)
