"""Turns the evidence for a text into the chance that it was said, with fitted weights.

The text must pass several checks, each a logistic model, and their chances are multiplied. One sum
would let a good score outvote a clear sign of the wrong language or the wrong ending. `python -m
benchmarks.grading FOLDER --refit` writes weights.json and phones.npy.
"""

import json
import math
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from media.audio import Samples
from media.hearing.evidence import Evidence, Features

Checks = dict[str, dict[str, float]]  # for each check, the weight of each feature and a "bias"

ANY_LANGUAGE = "any"

_CAREFUL_SHARE = 0.55


@dataclass(frozen=True, slots=True)
class Weights:
    speech: Checks  # for whether the sound is speech
    # For whether a text was said, by language: from the quick model before its beam search, from
    # the quick model after it, and from both models.
    fast_path: dict[str, Checks]
    quick: dict[str, Checks]
    careful: dict[str, Checks]
    phones: Samples  # for `Phones`

    def chance_said(self, quick: Evidence, careful: Evidence | None = None) -> float:
        if careful:
            return chance(_checks_for(quick, self.careful), both(quick, careful))
        return chance(_checks_for(quick, self.quick), quick.features)

    def chance_on_the_fast_path(self, evidence: Evidence) -> float:
        return chance(_checks_for(evidence, self.fast_path), evidence.features)


def _checks_for(evidence: Evidence, fits: dict[str, Checks]) -> Checks:
    return fits.get(evidence.candidate.language, fits[ANY_LANGUAGE])


def shipped_weights() -> Weights:
    folder = files("media.hearing")
    with folder.joinpath("phones.npy").open("rb") as file:
        phones = np.load(file).astype(np.float32)
    return Weights(**json.loads(folder.joinpath("weights.json").read_bytes()), phones=phones)


def both(quick: Evidence, careful: Evidence) -> Features:
    """Blend the two models' features. Their errors differ, so a blend beats either alone."""
    first, second = quick.features, careful.features
    blend = {name: first[name] + _CAREFUL_SHARE * (second[name] - first[name]) for name in first}
    return blend | {
        # The careful model translates so well that it scores a word and its meaning alike.
        "meaning_margin": first["meaning_margin"],
        # Two models seldom mishear a word in the same way.
        "same_rival": float(quick.beaten_by == careful.beaten_by != ""),
    }


def chance(checks: Checks, features: Features) -> float:
    values = features | {"bias": 1}
    odds = (sum(weight * values[name] for name, weight in each.items()) for each in checks.values())
    return math.prod((1 + math.tanh(each / 2)) / 2 for each in odds)
