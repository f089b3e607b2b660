"""The four verdicts that an answer can get."""

from enum import StrEnum


class Verdict(StrEnum):
    RIGHT = "right"
    NEAR = "near"  # recognisable, with a fault to fix; not a pass
    WRONG = "wrong"
    UNHEARD = "unheard"  # silence, noise or doubt: ask again and change nothing
