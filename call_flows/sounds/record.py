"""What the tutor learns about a learner's sounds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Checked:
    """One try at a sound that learners find hard. If neither flag is set, nobody can be sure."""

    sound: str  # such as "trill"; its tip is the line `sound_trill`
    word: str
    score: int  # 0 to 100
    clear: bool = False
    faulty: bool = False


@dataclass(frozen=True, slots=True)
class SoundsScored:
    """A change to store. It has no part in any card or review."""

    checks: tuple[Checked, ...]
