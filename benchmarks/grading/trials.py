"""What a grading trial is, and those that a folder's trials.csv lists."""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from benchmarks.grading.clips import Clip, rows
from media.hearing.recogniser import Expectation

LISTED = "trials.csv"
LINES = ("café", "gsm", "amr", "loss", "room", "microphone")

Member = TypeVar("Member")
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Trial:
    group: str
    kind: str  # only "same" deserves a pass
    clip: Clip
    expected: str
    language: str = "es"
    meaning: str = ""
    said: str = ""  # of a "slip": the words spoken, which are one word away from those expected

    def expectation(self) -> Expectation:
        other = "es" if self.language == "en" else "en"
        meanings = (self.meaning,) if self.meaning else ()
        return Expectation(self.language, other, (self.expected,), meanings)


def grouped(members: Iterable[Member], key: Callable[[Member], Key]) -> dict[Key, list[Member]]:
    groups = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return dict(groups)


def clip_in(folder: Path, row: dict[str, str]) -> Clip:
    return Clip(str(folder / row["file"]), row["speaker"] or row["file"])


def listed_trials(folder: Path) -> list[Trial]:
    return [
        Trial(
            row.get("group", LISTED),
            row["kind"],
            clip_in(folder, row),
            row["expected"],
            row["language"],
            row["meaning"],
        )
        for row in rows(folder / LISTED)
    ]


def line_trials(trials: Sequence[Trial], count: int, lines: Sequence[str] = LINES) -> list[Trial]:
    """Over each bad line, `count` of the right answers among `trials`."""
    same, draw = [trial for trial in trials if trial.kind == "same"], random.Random(0)
    return [
        replace(trial, group=line, clip=replace(trial.clip, change=line))
        for line in lines
        for trial in draw.sample(same, min(count, len(same)))
    ]
