"""Estimates a learner's level from their answers, and chooses the lesson to try next.

A level is the number of lessons, from the first, that the learner knows. Every level has a
probability, which each answer updates by Bayes' rule, so no single slip or lucky guess decides.
"""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from math import exp

from call_flows.contract.value import Value


class Skill(StrEnum):
    REPEAT = auto()  # a sentence that has just been said
    BUILD = auto()  # a sentence from its meaning
    ANSWER = auto()  # a question in the taught language


class Attempt(Value):
    lesson: int  # its index in the syllabus
    skill: Skill
    credit: float  # 1 for right, 0 for wrong, and a half for one fault


# The chance of a right answer from a lesson that is not known: parroting, or a lucky guess.
_WITHOUT_KNOWING = {Skill.REPEAT: 0.6, Skill.BUILD: 0.05, Skill.ANSWER: 0.25}
# And from one that is known, for a rusty, a fair and a sharp learner. We do not know which this is.
_SHARPNESS = (0.5, 0.7, 0.9)
_BLUR = 0.06  # knowledge fades out over some lessons, the more of them the further on it is
_FIRST_LESSON, _FIRST_RISE = 1, 4


class Estimate:
    def __init__(self, lessons: int, attempts: Sequence[Attempt]) -> None:
        self._lessons, self._attempts = lessons, attempts
        weights = (sum(self._weight(n, each) for each in _SHARPNESS) for n in range(lessons + 1))
        self._cumulative = list(accumulate(weights))

    def level(self, quantile: float) -> int:
        """The level that the true one is at or below, with this probability."""
        return bisect_left(self._cumulative, quantile * self._cumulative[-1])

    def next_lesson(self, reached: int) -> int:
        """The lesson that will tell us most, but never far above one that has gone well."""
        passed = [each.lesson for each in self._attempts if each.credit]
        ceiling = max([_FIRST_LESSON, reached // 2, *(2 * each + _FIRST_RISE for each in passed)])
        if not any(each.credit for each in self._attempts if each.skill is not Skill.REPEAT):
            misses = sum(each.skill is not Skill.REPEAT for each in self._attempts)
            ceiling = ceiling >> 2 * misses  # easier and easier, until something is known
        return min(self.level(0.4), ceiling, self._lessons - 1)

    def _weight(self, level: int, sharpness: float) -> float:
        weight = (level + 5.0) ** -0.5  # most callers are near the start
        for attempt in self._attempts:
            unknown = _WITHOUT_KNOWING[attempt.skill]
            known = unknown + (1 - unknown) * sharpness
            lead = (level - attempt.lesson - 0.5) / (0.3 + _BLUR * attempt.lesson)
            chance = unknown + (known - unknown) / (1 + exp(-lead))
            weight *= chance**attempt.credit * (1 - chance) ** (1 - attempt.credit)
        return float(weight)
