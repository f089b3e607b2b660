"""From nats to scores out of 100, on the scale that experts gave to learners."""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from media.audio import Samples
from media.pronunciation.evidence import Evidence
from media.pronunciation.goodness import Judged

WEIGHTS = Path(__file__).with_name("scale.json")
_NATS_A_STEP = 2  # the networks are surer than they should be

Features = NDArray[np.float64]


def share(margin: ArrayLike) -> Features:
    """A margin as a number from 0 to 1, with a half where nothing speaks for either side."""
    return logistic(np.asarray(margin) / _NATS_A_STEP)


def logistic(odds: Features) -> Features:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def sentence_features(evidence: Evidence, doubts: Samples) -> Features:
    """No duration is among them, so that a slow speaker loses nothing."""
    return np.array([1, *_features(evidence.judged, doubts)])


def english_features(evidence: Evidence, doubts: Samples) -> Features:
    """Experts also mark an accent that leaves every word plain. They marked only English."""
    return np.concatenate([sentence_features(evidence, doubts), evidence.accent])


def word_features(evidence: Evidence, doubts: Samples) -> Features:
    """A row for each word. One word's evidence is thin, so the sentence's counts too."""
    whole = sentence_features(evidence, doubts)
    own = [_features([word], doubts[n : n + 1]) for n, word in enumerate(evidence.judged)]
    return np.array([[*whole, *each] for each in own])


def _features(words: Sequence[Judged], doubts: Samples) -> list[float]:
    margins = np.array([sound.margin for word in words for sound in word.sounds])
    surprise, behind = doubts.sum(axis=0) / len(margins)
    return [
        float(share(margins).mean()),
        float(np.clip(margins, -10, 0).mean()),
        float(np.log1p(surprise)),
        float(np.log1p(behind)),
    ]


@dataclass(frozen=True, slots=True)
class Scale:
    sentence: list[float]  # the weights of a logistic regression, like the next
    word: list[float]
    english: list[float]  # of a linear one, for the points that `sentence` is off by in English


@functools.cache
def shipped_scale() -> Scale:
    return Scale(**json.loads(WEIGHTS.read_bytes()))
