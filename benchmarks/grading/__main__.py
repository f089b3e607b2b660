"""How well answers are judged. Fails if a target is missed.

python -m benchmarks.grading FOLDER            trials.csv, under the shipped weights
python -m benchmarks.grading FOLDER --quick    a seeded sample of it, with room for chance
python -m benchmarks.grading FOLDER --further  also bad lines, accents and harder trials
python -m benchmarks.grading FOLDER --refit    first refit the weights, then judge each speaker
                                               under weights that were fitted without them
"""

import argparse
import math
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.core.settings import load_settings
from benchmarks.grading.clips import Studio
from benchmarks.grading.trials import (
    ACCENT,
    FITTED_VOICES,
    LISTED,
    OTHER_VOICES,
    WORDS_A_LINE,
    Trial,
    accent_trials,
    further_trials,
    grouped,
    lessons,
    line_trials,
    listed_trials,
)
from media.hearing.decision import Weights, shipped_weights
from media.hearing.local import LocalRecogniser
from media.hearing.recogniser import Match

_PASSED, _BLAMED = (Match.RIGHT,), (Match.NEAR, Match.WRONG)
# kind of trial, verdicts, and the least and the most of their share
_TARGETS = [
    ("same", _PASSED, 0.95, 1),
    ("same", _BLAMED, 0, 0.01),
    ("near", _PASSED, 0, 0.03),
    ("other", _PASSED, 0, 0.005),
    ("english", _PASSED, 0, 0.01),
    ("noise", _PASSED, 0, 0),
    ("other", (Match.WRONG,), 0.9, 1),
    ("english", (Match.WRONG,), 0.9, 1),
]
_MOST_LOST_TO_A_LINE = 0.05
_LEAST_WITH_AN_ACCENT = 0.85
_QUICK_SAMPLE = {"same": 100, "near": 120, "other": 20, "english": 25, "noise": 20}
_QUICK_STANDARD_ERRORS = 2
_FEWEST_WORDS = 10  # speakers with fewer are reported together


@dataclass(frozen=True, slots=True)
class Result:
    trial: Trial
    match: Match
    cpu_ms: float


def refit(
    recogniser: LocalRecogniser, studio: Studio, folder: Path, pool: Executor
) -> Callable[[str], Weights]:
    """Write the shipped weights. The result gives those fitted without a speaker."""
    from benchmarks.grading.fit import (
        fit_checks,  # which loads torch
        fit_phones,  # which loads torch
        ship,  # which loads torch
    )

    sounds = fit_phones(recogniser, studio, lessons(folder), pool)
    accents = [each for each in accent_trials(FITTED_VOICES) if each.group == ACCENT]
    trials = listed_trials(folder) + further_trials(folder) + accents
    whole, without = fit_checks(recogniser, studio, trials, sounds, pool)
    ship(whole)
    return without


def quick_sample(trials: Sequence[Trial]) -> list[Trial]:
    draw = random.Random(0)
    return [
        trial
        for kind, some in grouped(trials, lambda trial: trial.kind).items()
        for trial in draw.sample(some, min(_QUICK_SAMPLE.get(kind, 0), len(some)))
    ]


def judge(
    recogniser: LocalRecogniser,
    studio: Studio,
    trials: Sequence[Trial],
    weights_for: Callable[[str], Weights],
    pool: Executor,
) -> list[Result]:
    def one(trial: Trial) -> Result:
        fitted = recogniser.with_weights(weights_for(trial.clip.speaker))
        samples, began = studio.play(trial.clip), time.thread_time()
        hearing = fitted.listen(samples, trial.expectation())
        return Result(trial, hearing.match, (time.thread_time() - began) * 1000)

    return list(pool.map(one, trials))


def missed_targets(results: Sequence[Result], standard_errors: float = 0) -> list[str]:
    """A sample of trials.csv may miss a target by as many `standard_errors` as are allowed."""
    kinds = grouped(results, lambda r: (r.trial.group, r.trial.kind))
    missed = []
    for kind, matches, least, most in _TARGETS:
        if not (some := kinds.get((LISTED, kind))):
            missed.append(f"{LISTED} has no {kind} trials")
            continue
        share, bound = _share(some, *matches), least or most
        slack = standard_errors * math.sqrt(bound * (1 - bound) / len(some))
        if not least - slack <= share <= most + slack:
            called = " or ".join(matches)
            missed.append(f"{share:.1%} of {kind} are {called}; wanted {least:.1%} to {most:.1%}")
    for line, lost in _lost_to_lines(results).items():
        if lost > _MOST_LOST_TO_A_LINE:
            missed.append(f"{line} costs {lost:.1%} of same; wanted {_MOST_LOST_TO_A_LINE:.0%}")
    accented = kinds.get((ACCENT, "same"))
    if accented and (share := _share(accented, Match.RIGHT)) < _LEAST_WITH_AN_ACCENT:
        missed.append(f"{share:.1%} pass with an accent; wanted {_LEAST_WITH_AN_ACCENT:.0%}")
    return missed


def _lost_to_lines(results: Sequence[Result]) -> dict[str, float]:
    """The share of passes that each bad line costs, against the same recordings without it."""
    groups = grouped((r for r in results if r.trial.kind == "same"), lambda r: r.trial.group)
    clean = {each.trial.clip.source: each for each in groups.get(LISTED, [])}
    return {
        line: round(
            _share([clean[each.trial.clip.source] for each in some], Match.RIGHT)
            - _share(some, Match.RIGHT),
            6,
        )
        for line, some in groups.items()
        if line in WORDS_A_LINE
    }


def report(results: Sequence[Result]) -> None:
    for group, members in grouped(results, lambda r: r.trial.group).items():
        print(f"\n{group:<12} trials", *(f"{each:>8}" for each in Match), " CPU ms p50   p95")
        for kind, some in grouped(members, lambda r: r.trial.kind).items():
            p50, p95 = np.percentile([each.cpu_ms for each in some], [50, 95])
            shares = (f"{_share(some, match):8.1%}" for match in Match)
            print(f"  {kind:<10} {len(some):6}", *shares, f"{p50:11.0f} {p95:5.0f}")
    for line, lost in _lost_to_lines(results).items():
        print(f"{line} costs {100 * lost:.1f} points of same")

    kinds = ("same", "near", "other")
    words = [r for r in results if r.trial.group in (LISTED, ACCENT) and r.trial.kind in kinds]
    speakers = grouped(words, lambda r: r.trial.clip.speaker)
    few = {name for name, some in speakers.items() if len(some) < _FEWEST_WORDS * len(kinds)}
    rows = grouped(
        words, lambda r: "the rest" if r.trial.clip.speaker in few else r.trial.clip.speaker
    )
    print(f"\n{'passes by speaker':<26} words", *(f"{kind:>8}" for kind in kinds))
    for name, some in rows.items():
        by_kind = grouped(some, lambda r: r.trial.kind)
        shares = (f"{_share(by_kind.get(kind, []), Match.RIGHT):8.1%}" for kind in kinds)
        print(f"  {name:<24} {len(by_kind.get('same', [])):5}", *shares)


def _share(results: Sequence[Result], *matches: Match) -> float:
    return sum(each.match in matches for each in results) / max(len(results), 1)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help=f"recordings, with {LISTED} and manifest.csv")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true")
    extent.add_argument("--further", action="store_true")
    parser.add_argument("--refit", action="store_true")
    parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 8))
    arguments = parser.parse_args()
    folder = arguments.folder
    if not (folder / LISTED).is_file():
        sys.exit(f"{folder} has no {LISTED}")

    settings = load_settings()
    recogniser = LocalRecogniser(settings.model_store, settings.cache)
    studio = Studio(folder, settings.model_store, settings.cache)
    trials = quick_sample(listed_trials(folder)) if arguments.quick else listed_trials(folder)
    if arguments.further:
        voices = FITTED_VOICES + OTHER_VOICES
        trials += line_trials(folder) + accent_trials(voices) + further_trials(folder)
    with ThreadPoolExecutor(arguments.workers) as pool:
        if arguments.refit:
            weights_for = refit(recogniser, studio, folder, pool)
        else:
            print("The shipped weights may have been fitted on these speakers: see --refit.")
            shipped = shipped_weights()
            weights_for = lambda _: shipped  # noqa: E731
        results = judge(recogniser, studio, trials, weights_for, pool)
    report(results)
    if missed := missed_targets(results, _QUICK_STANDARD_ERRORS * arguments.quick):
        sys.exit("\n".join(f"missed: {each}" for each in missed))
    print("\nEvery target is met.")


if __name__ == "__main__":
    main()
