"""The scorer against people: experts' scores of learners, and native speakers' recordings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from statistics import correlation

import numpy as np

from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.corpus import corpus
from benchmarks.pronunciation.people import FOLDS, Rated, fold_of, rated_in
from media.audio import Samples, read_audio
from media.pronunciation import scale
from media.pronunciation.evidence import Measurements, accent_of, examine
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import Network
from media.pronunciation.scale import Features, Scale
from media.pronunciation.scorer import scores

TARGET = 0.8
_RIDGE = 0.02
_CHANGES = 150


@dataclass(frozen=True, slots=True)
class Examined:
    rated: Rated
    evidence: Measurements  # from the one network that never heard the speaker
    doubts: Samples


def examined_in(folder: Path, bench: Bench, networks: Sequence[Network]) -> Iterator[Examined]:
    for rated in rated_in(folder):
        samples = read_audio(rated.path)
        doubts = bench.doubts(samples, rated.text, "en")
        stranger = networks[fold_of(rated.speaker)]
        evidence = examine([stranger], bench.frames(samples), words_of(rated.text, "en"))
        assert evidence, f"no speech was found in {rated.path}"
        yield Examined(rated, evidence, doubts)


def idle_changes(folder: Path, bench: Bench, network: Network) -> Features:
    """What another pace, pitch and line do to `Measurements.accent`, none of which should count."""
    spoken = pairwise(corpus(folder, bench.studio))
    twins = ((a, b) for a, b in spoken if a.phones == b.phones and a.marks_stress)
    changes = []
    for twin in islice(twins, _CHANGES):
        frames = [bench.frames(each.samples) for each in twin]
        if all(map(len, frames)):
            before, after = (accent_of(each, network.hear(each)) for each in frames)
            changes.append(after - before)
    return np.array(changes)


def fit_scale(examined: Sequence[Examined], changes: Features) -> Scale:
    sentences = [scale.sentence_features(each.evidence, each.doubts) for each in examined]
    words = [scale.word_features(each.evidence, each.doubts) for each in examined]
    marks = [each.rated.accuracy for each in examined]
    sentence = _regression(np.array(sentences), marks)
    misses = 10 * np.array(marks) - 100 * scale.logistic(np.array(sentences) @ sentence)
    english = np.array([scale.english_features(each.evidence, each.doubts) for each in examined])
    return Scale(
        sentence,
        _regression(np.vstack(words), [mark for each in examined for mark in each.rated.words]),
        _ridge(english[:, 1:], misses, changes),
    )


def correlations(examined: Sequence[Examined], changes: Features) -> tuple[float, float]:
    """Pearson's, for sentences and for words. No fit has heard the speaker that it scores."""
    sentences: list[tuple[float, float]] = []
    words: list[tuple[float, float]] = []
    for fold in range(FOLDS):
        others = [each for each in examined if fold_of(each.rated.speaker) != fold]
        weights = fit_scale(others, changes)
        for each in (each for each in examined if fold_of(each.rated.speaker) == fold):
            whole, parts = scores(each.evidence, each.doubts, "en", weights)
            sentences.append((whole, each.rated.accuracy))
            words += zip(parts, each.rated.words, strict=True)
    return _pearson(sentences), _pearson(words)


def _pearson(pairs: Sequence[tuple[float, float]]) -> float:
    return correlation([ours for ours, _ in pairs], [theirs for _, theirs in pairs])


def _ridge(features: Features, targets: Features, changes: Features) -> list[float]:
    """Linear, with the bias first. The accent's many columns together weigh as one other."""
    plain = features.shape[1] - changes.shape[1]
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread[plain:] *= np.sqrt(changes.shape[1])
    rows = np.vstack([features - mean, np.pad(changes, ((0, 0), (plain, 0)))]) / spread
    wanted = np.pad(targets - targets.mean(), (0, len(changes)))
    weights = rows.T @ np.linalg.solve(rows @ rows.T + np.eye(len(rows)), wanted) / spread
    return [round(float(each), 4) for each in (targets.mean() - mean @ weights, *weights)]


def _regression(features: Features, marks: Sequence[float]) -> list[float]:
    """Logistic, by Newton's method, on marks out of 10."""
    weights, ridge = np.zeros(features.shape[1]), _RIDGE * np.eye(features.shape[1])
    for _ in range(20):
        guess = scale.logistic(features @ weights)
        slope = features.T @ (np.array(marks) / 10 - guess) - ridge @ weights
        weights += np.linalg.solve(features.T * (guess * (1 - guess)) @ features + ridge, slope)
    return [round(float(weight), 4) for weight in weights]
