"""How well answers are judged, on speakers that the weights were not fitted on.

python -m benchmarks.grading FOLDER            trials.csv; fails if a target is missed
python -m benchmarks.grading FOLDER --further  also the harder trials of grading_trials.py
python -m benchmarks.grading FOLDER --refit    first refit weights.json and grading_folds.json
"""

import argparse
import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np

from app.settings import load_settings
from benchmarks.grading_fit import FOLDS, examples, fit, fold_of
from benchmarks.grading_trials import LISTED, Trial, further_trials, listed_trials
from media.hearing import decision
from media.hearing.listener import Match
from media.hearing.local import LocalListener

_FOLDS_FILE = Path(__file__).with_name("grading_folds.json")
_WEIGHTS_FILE = Path(decision.__file__).with_name("weights.json")
# kind of trial, verdict, and the least and the most of its share
_TARGETS = [
    ("same", Match.RIGHT, 0.85, 1),
    ("near", Match.RIGHT, 0, 0.07),
    ("other", Match.RIGHT, 0, 0.01),
    ("english", Match.RIGHT, 0, 0.02),
    ("noise", Match.RIGHT, 0, 0),
    ("other", Match.WRONG, 0.8, 1),
]
_FEWEST_WORDS = 10  # speakers with fewer are reported together

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Result:
    trial: Trial
    match: Match
    cpu_ms: float


def refit(listener: LocalListener, folder: Path, pool: ThreadPoolExecutor) -> None:
    clips = _grouped(listed_trials(folder) + further_trials(folder), lambda trial: trial.clip)
    by_clip = pool.map(lambda clip: examples(listener, clip.samples(folder), clips[clip]), clips)
    data = [each for found in by_clip for each in found]
    _WEIGHTS_FILE.write_text(json.dumps(asdict(fit(data)), indent=2) + "\n", "utf-8")
    folds = [fit([each for each in data if fold_of(each.trial) != n]) for n in range(FOLDS)]
    lines = ",\n".join(json.dumps(asdict(weights)) for weights in folds)
    _FOLDS_FILE.write_text(f"[\n{lines}\n]\n", "utf-8")


def judge(
    listener: LocalListener, folder: Path, trials: Sequence[Trial], pool: ThreadPoolExecutor
) -> list[Result]:
    """Each trial through `listen`, under the weights fitted without its speaker."""
    folds = [
        listener.with_weights(decision.Weights(**each))
        for each in json.loads(_FOLDS_FILE.read_bytes())
    ]

    def one(trial: Trial) -> Result:
        samples, began = trial.clip.samples(folder), time.thread_time()
        hearing = folds[fold_of(trial)].listen(samples, trial.expectation())
        return Result(trial, hearing.match, (time.thread_time() - began) * 1000)

    return list(pool.map(one, trials))


def missed_targets(results: Sequence[Result]) -> list[str]:
    kinds = _grouped((r for r in results if r.trial.group == LISTED), lambda r: r.trial.kind)
    missed = []
    for kind, match, least, most in _TARGETS:
        if kind not in kinds:
            missed.append(f"{LISTED} has no {kind} trials")
        elif not least <= (share := _share(kinds[kind], match)) <= most:
            missed.append(f"{share:.1%} of {kind} are {match}; wanted {least:.0%} to {most:.0%}")
    return missed


def report(results: Sequence[Result]) -> None:
    for group, members in _grouped(results, lambda r: r.trial.group).items():
        print(f"\n{group:<12} trials", *(f"{each:>8}" for each in Match), " CPU ms p50   p95")
        for kind, some in _grouped(members, lambda r: r.trial.kind).items():
            p50, p95 = np.percentile([each.cpu_ms for each in some], [50, 95])
            shares = (f"{_share(some, match):8.1%}" for match in Match)
            print(f"  {kind:<10} {len(some):6}", *shares, f"{p50:11.0f} {p95:5.0f}")

    kinds = ("same", "near", "other")
    words = [r for r in results if r.trial.group == LISTED and r.trial.kind in kinds]
    speakers = _grouped(words, lambda r: r.trial.clip.speaker)
    few = {name for name, some in speakers.items() if len(some) < _FEWEST_WORDS * len(kinds)}
    rows = _grouped(
        words, lambda r: "the rest" if r.trial.clip.speaker in few else r.trial.clip.speaker
    )
    print(f"\n{'passes by speaker':<26} words", *(f"{kind:>8}" for kind in kinds))
    for name, some in rows.items():
        by_kind = _grouped(some, lambda r: r.trial.kind)
        shares = (f"{_share(by_kind.get(kind, []), Match.RIGHT):8.1%}" for kind in kinds)
        print(f"  {name:<24} {len(by_kind.get('same', [])):5}", *shares)


def _share(results: Sequence[Result], match: Match) -> float:
    return sum(each.match is match for each in results) / max(len(results), 1)


def _grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help=f"recordings, with {LISTED} and manifest.csv")
    parser.add_argument("--further", action="store_true")
    parser.add_argument("--refit", action="store_true")
    parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 8))
    arguments = parser.parse_args()
    folder = arguments.folder
    if not (folder / LISTED).is_file():
        sys.exit(f"{folder} has no {LISTED}")

    settings = load_settings()
    listener = LocalListener(settings.model_store, settings.cache)
    trials = listed_trials(folder) + (further_trials(folder) if arguments.further else [])
    with ThreadPoolExecutor(arguments.workers) as pool:
        if arguments.refit:
            refit(listener, folder, pool)
        results = judge(listener, folder, trials, pool)
    report(results)
    if missed := missed_targets(results):
        sys.exit("\n".join(f"missed: {each}" for each in missed))
    print("\nEvery target is met.")


if __name__ == "__main__":
    main()
