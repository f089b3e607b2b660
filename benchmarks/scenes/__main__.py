"""Count the labelled replies that the scenes follow: `python -m benchmarks.scenes [FILE]`.

A natural reply is followed if it takes a branch, or if the character answers it on the side.
Whether that was the right branch takes a reader: `--show all` prints each beside its meaning.
It fails if under 85% of natural replies are followed, or if any nonsense takes a branch.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from benchmarks.scenes.replies import LABELS, Outcome, Result, play, read_cases
from curriculum.library import load_courses

SETS = Path(__file__).parent / "sets"
LEAST_FOLLOWED = 0.85


def is_miss(result: Result) -> bool:
    if result.case.label == "nonsense":
        return result.outcome is Outcome.BRANCH
    return result.outcome not in (Outcome.BRANCH, Outcome.ASIDE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=SETS / "tuning.tsv")
    parser.add_argument("--show", choices=("none", "misses", "all"), default="none")
    options, courses = parser.parse_args(), load_courses()
    results = list(play(read_cases(options.file, courses), courses))
    for each in results:
        if options.show == "all" or (options.show == "misses" and is_miss(each)):
            case = each.case
            said = f"{case.reply} ({case.meaning})" if case.meaning else case.reply
            print(f"{case.course}/{case.scene}/{case.beat} {case.label}: {said} => {each.why}")
    failed = False
    for course in dict.fromkeys(each.case.course for each in results):
        for label in LABELS:
            group = [r for r in results if (r.case.course, r.case.label) == (course, label)]
            if not group:
                continue
            share = 1 - sum(map(is_miss, group)) / len(group)
            counts = ", ".join(
                f"{n} {name}" for name, n in Counter(r.outcome for r in group).items()
            )
            what = "followed" if label == "natural" else "earned nothing"
            print(f"{course}, {label}: {share:.1%} of {len(group)} {what} ({counts})")
            failed |= share < (LEAST_FOLLOWED if label == "natural" else 1)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
