"""The scorer against people: experts' scores of learners, and native speakers' recordings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.people import FOLDS, Rated, fold_of, rated_in
from media.audio import Samples, read_audio
from media.pronunciation import scale
from media.pronunciation.evidence import Evidence, examine
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import Network
from media.pronunciation.scale import Features, Scale
from media.pronunciation.scorer import scores

TARGET = 0.8
_RIDGE = 0.02


@dataclass(frozen=True, slots=True)
class Examined:
    rated: Rated
    evidence: Evidence  # from the one network that never heard the speaker
    doubts: Samples


def examined_in(folder: Path, bench: Bench, networks: Sequence[Network]) -> Iterator[Examined]:
    for rated in rated_in(folder):
        samples = read_audio(rated.path)
        doubts = bench.doubts(samples, rated.text, "en")
        stranger = networks[fold_of(rated.speaker)]
        evidence = examine([stranger], bench.frames(samples), words_of(rated.text, "en"))
        assert evidence, f"no speech was found in {rated.path}"
        yield Examined(rated, evidence, doubts)


def fit_scale(examined: Sequence[Examined]) -> Scale:
    sentences = [scale.sentence_features(each.evidence, each.doubts) for each in examined]
    words = [scale.word_features(each.evidence, each.doubts) for each in examined]
    return Scale(
        _regression(np.array(sentences), [each.rated.accuracy for each in examined]),
        _regression(np.vstack(words), [mark for each in examined for mark in each.rated.words]),
    )


def correlations(examined: Sequence[Examined]) -> tuple[float, float]:
    """Pearson's, for sentences and for words. No fit has heard the speaker that it scores."""
    sentences, words = [], []
    for fold in range(FOLDS):
        weights = fit_scale([each for each in examined if fold_of(each.rated.speaker) != fold])
        for each in (each for each in examined if fold_of(each.rated.speaker) == fold):
            whole, parts = scores(each.evidence, each.doubts, weights)
            sentences.append((whole, each.rated.accuracy))
            words += zip(parts, each.rated.words, strict=True)
    return _pearson(sentences), _pearson(words)


def _pearson(pairs: Sequence[tuple[float, float]]) -> float:
    return float(np.corrcoef(pairs, rowvar=False)[0, 1])


def _regression(features: Features, marks: Sequence[float]) -> list[float]:
    """Logistic, by Newton's method, on marks out of 10."""
    weights, ridge = np.zeros(features.shape[1]), _RIDGE * np.eye(features.shape[1])
    for _ in range(20):
        guess = scale.logistic(features @ weights)
        slope = features.T @ (np.array(marks) / 10 - guess) - ridge @ weights
        weights += np.linalg.solve(features.T * (guess * (1 - guess)) @ features + ridge, slope)
    return [round(float(weight), 4) for weight in weights]
