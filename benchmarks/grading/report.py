"""Prints the results of grading trials, and holds them against the targets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.grading.learners import NATIVES
from benchmarks.grading.trials import LINES, LISTED, Trial, grouped
from media.hearing.recogniser import Hearing, Match
from media.hearing.slips import fault_in

_FEWEST_WORDS = 10  # speakers with fewer are reported together


@dataclass(frozen=True, slots=True)
class Result:
    trial: Trial
    hearing: Hearing
    cpu_ms: float

    def counts_as(self, outcome: str) -> bool:
        """An outcome is a verdict, "blamed", or "named": near, with the right word at fault."""
        if outcome == "blamed":
            return self.hearing.match in (Match.NEAR, Match.WRONG)
        if outcome != "named":
            return self.hearing.match == outcome
        trial, fault = self.trial, self.hearing.fault
        real = fault_in(trial.said, [trial.expected], trial.language)
        return bool(trial.said and fault and real and fault.expected == real.expected)


@dataclass(frozen=True, slots=True)
class Target:
    groups: tuple[str, ...]
    kinds: tuple[str, ...]
    outcome: str
    least: float = 0
    most: float = 1


def _target(groups: str, kinds: str, outcome: str, least: float = 0, most: float = 1) -> Target:
    return Target(tuple(groups.split()), tuple(kinds.split()), outcome, least, most)


RECORDING_TARGETS = (
    _target(LISTED, "same", "right", least=0.95),
    _target(LISTED, "same", "blamed", most=0.01),
    _target(LISTED, "near", "right", most=0.03),
    _target(LISTED, "other", "right", most=0.005),
    _target(LISTED, "english", "right", most=0.01),
    _target(LISTED, "noise", "right", most=0),
    _target(LISTED, "other", "wrong", least=0.9),
    _target(LISTED, "english", "wrong", least=0.9),
    _target(" ".join(LINES), "same", "right", least=0.9),
    _target("sentences", "same", "right", least=0.9),
    _target("sentences", "slip", "right", most=0.05),
    _target("sentences", "slip", "named", least=0.75),
    _target("sentences", "cut", "right", most=0.05),
)
LEARNER_TARGETS = (
    *(
        each
        for group in ("learners-es", "learners-en")
        for each in (
            _target(group, "same", "right", least=0.88),
            _target(group, "same", "wrong", most=0.02),
            _target(group, "near", "right", most=0.06),
        )
    ),
    _target(f"{NATIVES} gsm amr room", "same", "right", least=0.95),
    _target(f"{NATIVES} gsm amr room", "same", "blamed", most=0.01),
    _target("sentences-es", "same", "right", least=0.95),
    _target("sentences-en", "same", "right", least=0.9),
    _target("sentences-es sentences-en", "near slip", "right", most=0.05),
    _target("sentences-es sentences-en", "near slip", "named", least=0.75),
    _target("sentences-es sentences-en", "cut", "right", most=0.05),
)


def missed_targets(
    results: Sequence[Result], targets: Sequence[Target], standard_errors: float = 0
) -> list[str]:
    """A small sample may miss a target by as many `standard_errors` as are allowed."""
    missed = []
    for target in targets:
        name = f"{'/'.join(target.kinds)} in {'/'.join(target.groups)}"
        some = [
            r for r in results if r.trial.group in target.groups and r.trial.kind in target.kinds
        ]
        if not some:
            missed.append(f"there are no trials of {name}")
            continue
        share, bound = _share(some, target.outcome), target.least or target.most
        slack = standard_errors * math.sqrt(bound * (1 - bound) / len(some))
        if not target.least - slack <= share <= target.most + slack:
            wanted = f"{target.least:.1%} to {target.most:.1%}"
            missed.append(f"{share:.1%} of {name} are {target.outcome}; wanted {wanted}")
    return missed


def report(results: Sequence[Result]) -> None:
    outcomes = [*Match, "named"]
    for group, members in grouped(results, lambda r: r.trial.group).items():
        print(f"\n{group:<12} trials", *(f"{each:>8}" for each in outcomes), " CPU ms p50   p95")
        for kind, some in grouped(members, lambda r: r.trial.kind).items():
            p50, p95 = np.percentile([each.cpu_ms for each in some], [50, 95])
            shares = (f"{_share(some, outcome):8.1%}" for outcome in outcomes)
            print(f"  {kind:<10} {len(some):6}", *shares, f"{p50:11.0f} {p95:5.0f}")

    kinds = ("same", "near")
    plain = [r for r in results if r.trial.kind in kinds and not r.trial.clip.change]
    speakers = grouped(plain, lambda r: r.trial.clip.speaker)
    few = {name for name, some in speakers.items() if len(some) < _FEWEST_WORDS * len(kinds)}
    rows = grouped(
        plain, lambda r: "the rest" if r.trial.clip.speaker in few else r.trial.clip.speaker
    )
    print(f"\n{'passes by speaker':<26} clips", *(f"{kind:>8}" for kind in kinds))
    for name, some in rows.items():
        by_kind = grouped(some, lambda r: r.trial.kind)
        shares = (f"{_share(by_kind.get(kind, []), 'right'):8.1%}" for kind in kinds)
        print(f"  {name:<24} {len(by_kind.get('same', [])):5}", *shares)


def _share(results: Sequence[Result], outcome: str) -> float:
    return sum(each.counts_as(outcome) for each in results) / max(len(results), 1)
