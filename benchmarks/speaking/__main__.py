"""python -m benchmarks.speaking: is a beginner speaking in their second week?

It exits non-zero if a target is missed. `--days 365 --in-memory` shows whether it lasts a year.
"""

import argparse
import sys
from collections import Counter
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speaking.calls import FIRST_DAY, Exchange, Term, TermInMemory
from benchmarks.speaking.counting import Tally

SECOND_WEEK = range(8, 15)
_MONTH = 30  # days between reports
# What is counted, what it is a share of, and the least share that will do.
SHARES = {
    "turns that are right sentences which the tutor never said": ("own sentences", "turns", 0.40),
    "turns that are such a sentence for the first time": ("first time", "turns", 0),
    "turns that answer a question in the taught language": ("answers", "turns", 0.15),
    "the tutor's words that are in the taught language": ("taught words", "tutor words", 0.40),
    "of those, known or being taught in that turn": ("known", "taught words", 0.95),
    "of those, said by the learner before": ("said before", "taught words", 0),
}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--course", nargs="+", default=["es", "en"])
    parser.add_argument("--days", type=int, default=SECOND_WEEK[-1])
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--turns", type=int, default=0, help="a call's length, on a stopped clock")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, nargs="+", default=[], help="days to print")
    parser.add_argument("--in-memory", action="store_true", help="leave the database out")
    options = parser.parse_args(arguments)
    results = [_run(course, options) for course in options.course]
    return 0 if all(results) else 1


def _run(course: str, options: argparse.Namespace) -> bool:
    week: Counter[str] = Counter()
    kind = TermInMemory if options.in_memory else Term
    longest_wait = met = 0
    with TemporaryDirectory() as folder:
        term = kind(
            Path(folder), course, seed=options.seed, minutes=options.minutes, turns=options.turns
        )
        tally, total = Tally(term.course.language), len(term.course.items)
        for day, call in enumerate(term.days(options.days), start=1):
            if day <= SECOND_WEEK[-1]:
                counts = tally.count(call)
                if day in SECOND_WEEK:
                    week += counts
            if day in options.show:
                _print(f"{course}, day {day}", call)
            cards = term.due_days()
            met = len(cards.keys() & term.course.items.keys())
            today = FIRST_DAY.date() + timedelta(days=day - 1)
            waits = [(today - due).days for due in cards.values() if due <= today]
            longest_wait = max([longest_wait, *waits])
            if day % _MONTH == 0 or day == options.days:
                print(f"{course}: {met} of {total} items met in {day} days")
                print(f"  cards left due: {len(waits)}")
                print(f"  the longest that a due card waited: {longest_wait} days", flush=True)
    return _report(week) and met < total


def _report(week: Counter[str]) -> bool:
    if not week:
        return True
    print(f"  days {SECOND_WEEK[0]} to {SECOND_WEEK[-1]}: {week['turns']} turns")
    missed = False
    for title, (part, whole, target) in SHARES.items():
        share = week[part] / week[whole]
        missed |= share < target
        print(f"  {share:6.1%}  {title}{f' (target {target:.0%})' if target else ''}")
    return not missed


def _print(title: str, call: list[Exchange]) -> None:
    print(f"--- {title}")
    for exchange in call:
        print(f"tutor: {exchange.tutor['text']}")
        if exchange.said is not None:
            print(f"  you: {exchange.said}")


if __name__ == "__main__":
    sys.exit(main())
