"""The fitted part of hearing: logistic models from evidence to a chance.

`python -m benchmarks.grading FOLDER --refit` writes weights.json.
"""

import json
import math
from dataclasses import dataclass
from importlib.resources import files

from media.hearing.evidence import Features

Coefficients = dict[str, float]  # by feature, and "bias"


@dataclass(frozen=True, slots=True)
class Weights:
    speech: Coefficients  # that the sound is speech
    quick: Coefficients  # that a text was said, by the quick model
    careful: Coefficients  # likewise, by both models


def shipped_weights() -> Weights:
    return Weights(**json.loads(files("media.hearing").joinpath("weights.json").read_bytes()))


def both(quick: Features, careful: Features) -> Features:
    return quick | {f"careful_{name}": value for name, value in careful.items()}


def chance(coefficients: Coefficients, features: Features) -> float:
    values = features | {"bias": 1}
    odds = sum(weight * values[name] for name, weight in coefficients.items())
    return (1 + math.tanh(odds / 2)) / 2
