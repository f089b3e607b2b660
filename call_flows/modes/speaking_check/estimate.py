"""Estimates a learner's level from their answers, and chooses the lesson to try next.

A level is the number of lessons, from the first, that the learner knows. Every level has a
probability, which each answer updates by Bayes' rule, so no single slip or lucky guess decides.
"""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from math import exp, log
from operator import mul

from call_flows.contract.value import Value


class Skill(StrEnum):
    REPEAT = auto()  # a sentence that has just been said
    BUILD = auto()  # a sentence from its meaning
    ANSWER = auto()  # a question in the taught language


class CheckAttempt(Value):
    lesson: int  # its index in the syllabus
    skill: Skill
    credit: float  # 1 for right, 0 for wrong, and a half for one fault


# The chance of a right answer from a lesson that is not known: parroting, or a lucky guess.
_WITHOUT_KNOWING = {Skill.REPEAT: 0.6, Skill.BUILD: 0.05, Skill.ANSWER: 0.25}
# And from one that is known, for a rusty, a fair and a sharp learner. We do not know which this is.
_SHARPNESS = (0.4, 0.65, 0.9)
_BLUR = 0.06  # knowledge fades out over some lessons, the more of them the further on it is
_NEGLIGIBLE = 0.0001
_FIRST_LESSON, _FIRST_RISE = 1, 4


class Estimate:
    def __init__(self, lessons: int, attempts: Sequence[CheckAttempt]) -> None:
        self._lessons, self._attempts = lessons, attempts
        # For each level, the weight of each sharpness.
        self._weights = [[self._weight(n, each) for each in _SHARPNESS] for n in range(lessons + 1)]
        self._cumulative = list(accumulate(map(sum, self._weights)))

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
        highest = min(ceiling, self._lessons - 1)
        return max(range(highest + 1), key=self._information)

    def _information(self, lesson: int) -> float:
        """How much a sentence from this lesson would be expected to tell us about the level."""
        total, right, doubt = self._cumulative[-1], 0.0, 0.0
        for level, weights in enumerate(self._weights):
            if (weight := sum(weights)) > total * _NEGLIGIBLE:
                sharpness = sum(map(mul, weights, _SHARPNESS)) / weight
                chance = _chance(Skill.BUILD, lesson, level, sharpness)
                right += chance * weight / total
                doubt += _entropy(chance) * weight / total
        return _entropy(right) - doubt

    def _weight(self, level: int, sharpness: float) -> float:
        weight = (level + 5.0) ** -0.5  # most callers are near the start
        for attempt in self._attempts:
            chance = _chance(attempt.skill, attempt.lesson, level, sharpness)
            weight *= chance**attempt.credit * (1 - chance) ** (1 - attempt.credit)
        return float(weight)


def _chance(skill: Skill, lesson: int, level: int, sharpness: float) -> float:
    """The chance of a right answer."""
    unknown = _WITHOUT_KNOWING[skill]
    lead = (level - lesson - 0.5) / (0.3 + _BLUR * lesson)
    return unknown + (1 - unknown) * sharpness / (1 + exp(-lead))


def _entropy(chance: float) -> float:
    return -chance * log(chance) - (1 - chance) * log(1 - chance)
