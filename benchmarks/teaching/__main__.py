"""Sixty days of calls by simulated learners: `python -m benchmarks.teaching`.

This tests the teaching loop. It says nothing about how well people learn.
"""

import random
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

import typer

from benchmarks.teaching.drill import Drill
from benchmarks.teaching.learner import Memory, SimulatedLearner
from benchmarks.teaching.observer import Observer
from benchmarks.teaching.school import School
from call_flows.contract.events import Silent
from curriculum.library import load_courses

_CALL = timedelta(minutes=5)
_SKIPS_A_DAY = 0.15
_ANSWER_S = 3
_SILENCE_S = 7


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


def main(seeds: int = 30, days: int = 60) -> None:
    courses = load_courses()
    course = courses["es"]

    results: dict[str, list[Outcome]] = defaultdict(list)
    broken: Counter[str] = Counter()
    turns = 0
    for seed in range(seeds):
        observer = Observer(course)
        school = School(courses, seed=seed * 1000)
        results["tutor"].append(simulate(school, seed, days, observer))
        broken += observer.broken
        turns += observer.turns
        for name, revisits in (("drill, onward", False), ("drill, revisiting", True)):
            results[name].append(simulate(Drill(courses, revisits=revisits), seed, days))

    print(f"{seeds} learners, {days} days, {turns} turns")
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
    if broken:
        raise SystemExit("Missed: a teaching rule was broken")


if __name__ == "__main__":
    typer.run(main)
