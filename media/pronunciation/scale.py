"""Converts margins to scores out of 100, on the scale that experts used to mark learners."""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from media.audio import Samples
from media.pronunciation.evidence import Measurements
from media.pronunciation.goodness import WordGoodness

WEIGHTS = Path(__file__).with_name("scale.json")
_NATS_A_STEP = 2  # a temperature, since the networks are overconfident

Features = NDArray[np.float64]


def share(margin: ArrayLike) -> Features:
    """Map a margin to a number from 0 to 1. A margin of zero gives a half."""
    return logistic(np.asarray(margin) / _NATS_A_STEP)


def logistic(odds: Features) -> Features:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def sentence_features(evidence: Measurements, doubts: Samples) -> Features:
    """The whole text's features. None is a duration, so a slow speaker loses nothing."""
    return np.array([1, *_features(evidence.judged, doubts)])


def english_features(evidence: Measurements, doubts: Samples, accent: Samples) -> Features:
    """The features with the accent added, which experts also marked, but only in English."""
    return np.concatenate([sentence_features(evidence, doubts), accent])


def word_features(evidence: Measurements, doubts: Samples) -> Features:
    """A row of features for each word, with the sentence's too, since one word says little."""
    whole = sentence_features(evidence, doubts)
    own = [_features([word], doubts[n : n + 1]) for n, word in enumerate(evidence.judged)]
    return np.array([[*whole, *each] for each in own])


def _features(words: Sequence[WordGoodness], doubts: Samples) -> list[float]:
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
    said: list[float]  # the weights of a logistic regression, for whether this text was spoken
    sentence: list[float]  # of another, for the experts' mark if it was, like the next
    word: list[float]
    english: list[float]  # of a linear one, for the points that `sentence` is off by in English


@functools.cache
def shipped_scale() -> Scale:
    return Scale(**json.loads(WEIGHTS.read_bytes()))
