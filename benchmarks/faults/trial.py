"""What a scenario is given, and where it writes what it found."""

import random
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Finding:
    what: str
    value: str
    holds: bool | None  # None for a figure that promises nothing


@dataclass
class Trial:
    """One run of a scenario: a module of this package with a `run(trial)`, async or not."""

    folder: Path  # empty, and deleted afterwards
    seed: int = 1
    quick: bool = False
    findings: list[Finding] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.chance = random.Random(self.seed)

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def note(self, what: str, value: object) -> None:
        self.findings.append(Finding(what, str(value), None))

    def check(self, what: str, holds: bool, value: object = "") -> None:
        self.findings.append(Finding(what, str(value), holds))

    @property
    def failures(self) -> list[str]:
        """Having checked nothing is one."""
        if all(each.holds is None for each in self.findings):
            return ["nothing was checked"]
        return [f"{each.what}: {each.value}" for each in self.findings if each.holds is False]
