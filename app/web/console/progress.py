"""Works out the figures and charts of what learners have learnt, and of their time on calls."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy.orm import Bundle
from sqlmodel import Session, col, func, select

from app.learning import recall
from app.learning.lists import card_is_in_reach
from app.storage import call_parts
from app.storage.tables import CallPartRow, CallRow, CardRow, ReviewRow
from app.web.console import outcomes
from app.web.console.charts import Chart
from app.web.console.formatting import counted, short_day
from app.web.console.outcomes import CallEnding
from app.web.console.roll import IS_WORD

WEEKS = 8
_DAYS_AHEAD = 7
# The longest delay in days that each bar stands for.
_DELAYS = {1: "1 day", 3: "2–3", 7: "4–7", 30: "8–30", 10**6: "longer"}
# What can be read while a page loads. Past this, an even sample is read.
_MOST_LEARNERS, _MOST_REVIEWS = 200, 12_000


@dataclass(frozen=True, slots=True)
class Progress:
    """Progress figures. For several learners each is the mean, but recall pools all tries."""

    learners: int
    known: float
    recall: float | None
    minutes: float  # in the last seven days
    due: float
    learning: tuple[Chart, Chart]
    effort: tuple[Chart, Chart]


@dataclass(frozen=True, slots=True)
class _Memory:
    gains: Counter[date]  # in words known, less the losses
    tries: Counter[str]  # by delay
    recalls: Counter[str]


class CallTime(NamedTuple):
    learner_id: int
    day: date
    minutes: float


def sample(learner_ids: Sequence[int]) -> Sequence[int]:
    return learner_ids[:: max(1, ceil(len(learner_ids) / _MOST_LEARNERS))]


def progress_of(session: Session, learner_ids: Sequence[int], now: datetime) -> Progress:
    """Work out these learners' progress. Days are counted in the time zone of `now`."""
    ids = sample(learner_ids)
    reviews = session.exec(select(func.count()).where(col(ReviewRow.learner_id).in_(ids))).one()
    ids = ids[:: max(1, ceil(reviews / _MOST_REVIEWS))]
    heads, today = max(1, len(ids)), now.date()
    each = " for each learner" if heads > 1 else ""
    week_ends = [today - timedelta(weeks=weeks) for weeks in reversed(range(WEEKS))]

    memory = _memory(session, ids, since=today - timedelta(weeks=WEEKS))
    # A learner far to the east may already be in tomorrow.
    known = [
        sum(gain for day, gain in memory.gains.items() if min(day, today) <= end) / heads
        for end in week_ends
    ]
    tries = memory.tries.total()
    share = memory.recalls.total() / tries if tries else None
    by_delay = [
        (delay, memory.recalls[delay] / memory.tries[delay] if memory.tries[delay] else None)
        for delay in _DELAYS.values()
    ]
    minutes = [total / heads for total in _minutes(session, ids, now)]
    due = [total / heads for total in _due(session, ids, today)]
    weeks = list(map(short_day, week_ends))
    days = ["Now", *(f"{today + timedelta(days):%a}" for days in range(1, _DAYS_AHEAD))]

    learning = (
        Chart(
            "Words known",
            f"Recalled unaided on a later day, and not missed since: {known[-1]:,.0f}{each}.",
            list(zip(weeks, known, strict=True)),
        ),
        Chart(
            "Recall after a delay",
            f"{share:.0%} of {counted(tries, 'unaided answer')} in {WEEKS} weeks, "
            "by the days since the word was last asked."
            if share is not None
            else "This begins once a word is asked again on a later day.",
            by_delay,
            spelling="{:.0%}",
            top=1,
        ),
    )
    effort = (
        Chart(
            "Minutes on the phone",
            f"By the week that ends on each date: {sum(minutes):,.0f} in all{each}.",
            list(zip(weeks, minutes, strict=True)),
            tone="effort",
        ),
        Chart(
            "Upcoming reviews",
            f"Words that fall due in {_DAYS_AHEAD} days: {sum(due):,.0f}{each}.",
            list(zip(days, due, strict=True)),
            tone="effort",
        ),
    )
    return Progress(len(ids), known[-1], share, minutes[-1], due[0], learning, effort)


def time_on_calls(
    session: Session, ids: Sequence[int], start: datetime, end: datetime, now: datetime
) -> Iterator[CallTime]:
    """These learners' calls between two times, but for those that reached nobody or still go on."""
    times = Bundle[Any](
        "call", col(CallRow.created_at), col(CallRow.started_at), col(CallRow.ended_at)
    )
    columns = select(times, CallPartRow, call_parts.LEARNER_ID).select_from(CallRow)
    query = call_parts.by_learner(columns).where(
        call_parts.rows_of(ids),
        col(CallRow.created_at) >= start,
        col(CallRow.created_at) < end,
        outcomes.ending(now).not_in([CallEnding.VOICEMAIL.value, CallEnding.NOT_CONNECTED.value]),
    )
    for call, part, learner_id in session.exec(query):
        if (length := call_parts.length(call, part)) is not None:
            day = call.created_at.astimezone(now.tzinfo).date()
            yield CallTime(learner_id, day, length.total_seconds() / 60)


def _memory(session: Session, ids: Sequence[int], since: date) -> _Memory:
    memory, limits = _Memory(Counter(), Counter(), Counter()), list(_DELAYS)
    for word in recall.histories(session, ids, ~recall.ONLY_PATTERNS):
        was_known = False
        for day, passed, delay, is_known in word.recalls:
            if delay and day > since:
                label = _DELAYS[limits[bisect_left(limits, delay)]]
                memory.tries[label] += 1
                memory.recalls[label] += passed
            memory.gains[day] += is_known - was_known
            was_known = is_known
    return memory


def _minutes(session: Session, ids: Sequence[int], now: datetime) -> list[float]:
    """The minutes spent on calls in each week, the latest week last."""
    end = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    weeks = [0.0] * WEEKS
    for call in time_on_calls(session, ids, end - timedelta(weeks=WEEKS), end, now):
        weeks[-1 - (now.date() - call.day).days // 7] += call.minutes
    return weeks


def _due(session: Session, ids: Sequence[int], today: date) -> list[int]:
    """How many words fall due on each day from today. Overdue words count as today's."""
    query = select(col(CardRow.due), func.count()).where(
        col(CardRow.learner_id).in_(ids), CardRow.due < today + timedelta(_DAYS_AHEAD)
    )
    query = query.where(IS_WORD, card_is_in_reach())
    days = [0] * _DAYS_AHEAD
    for day, count in session.exec(query.group_by(col(CardRow.due))):
        days[max(0, (day - today).days)] += count
    return days
