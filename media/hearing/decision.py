"""The fitted part of hearing: from evidence to the chance that a text was said.

The text must get through several checks, each a logistic model, and their chances are multiplied.
One sum would let a good score outvote a clear sign of the wrong language or the wrong ending.
`python -m benchmarks.grading FOLDER --refit` writes weights.json.
"""

import json
import math
from dataclasses import dataclass
from importlib.resources import files

from media.hearing.evidence import Features

Checks = dict[str, dict[str, float]]  # for each check, the weight of each feature and a "bias"

_CAREFUL_SHARE = 0.55


@dataclass(frozen=True, slots=True)
class Weights:
    speech: Checks  # that the sound is speech
    quick: Checks  # that a text was said, by the quick model
    careful: Checks  # likewise, by both models


def shipped_weights() -> Weights:
    return Weights(**json.loads(files("media.hearing").joinpath("weights.json").read_bytes()))


def both(quick: Features, careful: Features) -> Features:
    """The two models' evidence as one. Their errors differ, so a blend beats the better alone."""
    blend = {name: quick[name] + _CAREFUL_SHARE * (careful[name] - quick[name]) for name in quick}
    # The careful model translates so well that it scores a word and its meaning alike.
    return blend | {"meaning_margin": quick["meaning_margin"]}


def chance(checks: Checks, features: Features) -> float:
    values = features | {"bias": 1}
    odds = (sum(weight * values[name] for name, weight in each.items()) for each in checks.values())
    return math.prod((1 + math.tanh(each / 2)) / 2 for each in odds)
