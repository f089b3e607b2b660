"""Sixty days of calls by simulated learners: `python -m benchmarks.teaching`.

This tests the teaching loop. It says nothing about how well people learn.
"""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from fsrs import Rating

from benchmarks.teaching_drill import Drill
from benchmarks.teaching_learner import Memory, SimulatedLearner
from benchmarks.teaching_observer import Observer
from benchmarks.teaching_school import School
from call_flows.exchange import Silent, Spoke
from call_flows.record import Learner
from call_flows.tutor import Tutor
from curriculum import memory as cards
from curriculum.course import Course, Item, Lesson
from curriculum.library import load_courses
from curriculum.verdict import Verdict

_CALL = timedelta(minutes=5)
_SKIPS_A_DAY = 0.15
_ANSWER_S = 3
_SILENCE_S = 7
_CARDS = 5000
_MOVE_LIMIT_MS = 5


@dataclass(frozen=True)
class Outcome:
    minutes: float
    words_met: int
    words_recalled: float  # a week after the last day
    share_right: float  # of the tries at recall during calls


def simulate(school: School, seed: int, days: int, observer: Observer | None = None) -> Outcome:
    """One learner's calls, of about five minutes on most days."""
    calendar = random.Random(f"calendar/{seed}")
    learner = SimulatedLearner(school.courses[school.course_id], Memory(seed), random.Random(seed))
    first_day, on_the_line = school.now, timedelta()
    for day in range(days):
        school.now = began = first_day + timedelta(days=day)
        calls = 0 if day and calendar.random() < _SKIPS_A_DAY else 2
        # A call that drops early is followed by a second one.
        while calls and school.now - began < _CALL / 2:
            calls -= 1
            _call(school, learner, began + _CALL, observer)
        on_the_line += school.now - began
    recalled = learner.memory.words_recalled(first_day + timedelta(days=days + 6))
    return Outcome(
        on_the_line.total_seconds() / 60,
        learner.memory.words_met,
        recalled,
        statistics.fmean(learner.recalls or [0]),
    )


def _call(
    school: School, learner: SimulatedLearner, until: datetime, observer: Observer | None
) -> None:
    reply = school.call()
    if observer:
        observer.opened(reply)
    while event := learner.answer(reply, school.now, wants_to_stop=school.now > until):
        school.wait(seconds=_SILENCE_S if isinstance(event, Silent) else _ANSWER_S)
        reply = school.respond(event)
        if observer:
            observer.saw(event, reply)


def move_times_ms(course: Course, calls: int = 20) -> tuple[list[float], list[float]]:
    """CPU time of whole replies, and of opening each call, for a learner with 5,000 cards."""
    rng, school = random.Random(0), School({})
    today = school.now.date()
    words = [
        Item(id=f"w{n}", text=f"palabra {_spelt(n)}", meaning=f"word {n}") for n in range(_CARDS)
    ]
    lessons = (*course.lessons, Lesson(id="list", title="list", aim="A list.", items=tuple(words)))
    large = Course(**{**course.model_dump(exclude={"lessons"}), "lessons": lessons})
    deck = []
    for item in words:
        then = today - timedelta(days=rng.randrange(1, 30))
        deck.append(cards.rate(cards.taught(large.id, item.id, then), Rating.Good, then))
    replies, openings = [], []
    for seed in range(calls + 1):
        learner = Learner(1, cards=tuple(deck))
        started = time.process_time()
        tutor = Tutor({large.id: large}, large.id, learner, now=lambda: school.now, seed=seed)
        reply = tutor.open()
        openings.append((time.process_time() - started) * 1000)
        for _ in range(60):
            assert reply.awaiting
            event = Spoke(reply.awaiting.answers[0], Verdict.RIGHT, listed=True)
            if reply.awaiting.meanings and rng.random() < 0.2:
                event = Spoke("brrr", Verdict.WRONG)
            started = time.process_time()
            reply = tutor.respond(event)
            replies.append((time.process_time() - started) * 1000)
    # The first call also builds the indexes of the course, once for the process.
    return replies[60:], openings[1:]


def _spelt(number: int) -> str:
    return "".join("bdfglmnprt"[int(digit)] + "a" for digit in str(number))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--days", type=int, default=60)
    arguments = parser.parse_args()
    courses = load_courses()
    course = courses["es"]

    results: dict[str, list[Outcome]] = defaultdict(list)
    broken: Counter[str] = Counter()
    turns = 0
    for seed in range(arguments.seeds):
        observer = Observer(course)
        school = School(courses, seed=seed * 1000)
        results["tutor"].append(simulate(school, seed, arguments.days, observer))
        broken += observer.broken
        turns += observer.turns
        for name, revisits in (("drill, onward", False), ("drill, revisiting", True)):
            results[name].append(simulate(Drill(courses, revisits=revisits), seed, arguments.days))

    print(f"{arguments.seeds} learners, {arguments.days} days, {turns} turns")
    print(f"rules broken: {dict(broken) or 'none'}\n")
    print(f"{'':18} minutes  right in calls  words met  recalled a week later  per minute (sd)")
    for name, outcomes in results.items():
        minutes = statistics.fmean(each.minutes for each in outcomes)
        met = statistics.fmean(each.words_met for each in outcomes)
        recalled = statistics.fmean(each.words_recalled for each in outcomes)
        rates = [each.words_recalled / each.minutes for each in outcomes]
        rate = f"{statistics.fmean(rates):.2f} ({statistics.pstdev(rates):.2f})"
        right = statistics.fmean(each.share_right for each in outcomes)
        print(f"{name:18} {minutes:7.0f} {right:15.0%} {met:10.0f} {recalled:22.0f}  {rate}")

    replies, openings = move_times_ms(course)
    slow_ms = statistics.quantiles(replies, n=100)[98]
    print(
        f"\nCPU time with {_CARDS} cards: a reply takes {statistics.median(replies):.2f} ms "
        f"(p99 {slow_ms:.2f} ms); opening a call takes {statistics.median(openings):.1f} ms"
    )
    return int(bool(broken) or slow_ms >= _MOVE_LIMIT_MS)


if __name__ == "__main__":
    raise SystemExit(main())
