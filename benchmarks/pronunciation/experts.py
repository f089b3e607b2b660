"""The scorer against people: the marks that experts gave to learners, and the fit to them."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from statistics import correlation

import numpy as np

from benchmarks.pronunciation.bench import Bench
from benchmarks.pronunciation.line import babble, by_telephone, noisy, warped
from benchmarks.pronunciation.people import Rated, fold_of, rated_in
from benchmarks.rooms.voices import over_gsm
from media.audio import RATE, Samples, read_audio, resample
from media.pronunciation import scale
from media.pronunciation.evidence import Measurements, examine
from media.pronunciation.lexicon import words_of
from media.pronunciation.model import Network
from media.pronunciation.scale import Features, Scale
from media.pronunciation.scorer import scores

TARGET = 0.72  # in the corpus's natural mix of scores
_RIDGE = 0.3
_FITS = 5
_IN_A_CROWD = 12


@dataclass(frozen=True, slots=True)
class Examined:
    rated: Rated
    evidence: Measurements  # from the one network that never heard the speaker
    doubts: Samples
    accent: Samples


def examined_in(folder: Path, bench: Bench, networks: Sequence[Network]) -> list[Examined]:
    everyone = rated_in(folder)
    return [_examined(each, bench, networks) for each in (*everyone, *mismatched(everyone))]


def mismatched(everyone: Sequence[Rated]) -> list[Rated]:
    """Recordings against another's text, marked 0, since the experts heard no wrong sentences."""
    firsts = list({each.speaker: each for each in reversed(everyone)}.values())[::3]
    return [
        replace(own, text=other.text, accuracy=0, words=(0,) * len(other.words), is_planted=True)
        for own, other in pairwise(firsts)
        if own.text != other.text
    ]


def _examined(rated: Rated, bench: Bench, networks: Sequence[Network]) -> Examined:
    samples, stranger = read_audio(rated.path), networks[fold_of(rated.speaker)]
    evidence = examine([stranger], bench.frames(samples), words_of(rated.text, "en"))
    assert evidence, f"no speech was found in {rated.path}"
    doubts = bench.doubts(samples, rated.text, "en")
    return Examined(rated, evidence, doubts, bench.accent(samples, stranger))


def retakes(examined: Sequence[Examined]) -> Iterator[tuple[Examined, Samples]]:
    """Each speaker's first sentence again, at another pace and pitch and over a worse line."""
    chance = np.random.default_rng(0)
    firsts = list({each.rated.speaker: each for each in reversed(examined)}.values())
    crowd = babble([read_audio(each.rated.path) for each in firsts[:_IN_A_CROWD]], chance)
    for each in firsts:
        samples = resample(read_audio(each.rated.path), round(RATE * chance.uniform(0.9, 1.1)))
        samples = warped(samples, *[chance.uniform(0.65, 1.25)] * 2)
        if chance.random() < 0.5:
            samples = noisy(samples, crowd, chance.uniform(15, 30), chance)
        yield each, (over_gsm if chance.random() < 0.5 else by_telephone)(samples.clip(-1, 1))


def idle_changes(
    examined: Sequence[Examined], bench: Bench, networks: Sequence[Network]
) -> dict[str, Samples]:
    """By speaker, what a retake does to the accent embedding. None of that should count."""
    return {
        each.rated.speaker: bench.accent(samples, networks[fold_of(each.rated.speaker)])
        - each.accent
        for each, samples in retakes(examined)
    }


def fit_scale(examined: Sequence[Examined], changes: Mapping[str, Samples]) -> Scale:
    said = _regression(
        np.array([scale.sentence_features(each.evidence, each.doubts) for each in examined]),
        [0 if each.rated.is_planted else 10 for each in examined],
    )
    examined = [each for each in examined if not each.rated.is_planted]
    sentences = [scale.sentence_features(each.evidence, each.doubts) for each in examined]
    words = [scale.word_features(each.evidence, each.doubts) for each in examined]
    marks = [each.rated.accuracy for each in examined]
    sentence = _regression(np.array(sentences), marks)
    misses = 10 * np.array(marks) - 100 * scale.logistic(np.array(sentences) @ sentence)
    english = np.array([scale.english_features(e.evidence, e.doubts, e.accent) for e in examined])
    speakers = dict.fromkeys(each.rated.speaker for each in examined)
    return Scale(
        said,
        sentence,
        _regression(np.vstack(words), [mark for each in examined for mark in each.rated.words]),
        _ridge(english[:, 1:], misses, np.array([changes[name] for name in speakers])),
    )


def correlations(
    examined: Sequence[Examined], changes: Mapping[str, Samples], *, tuning: bool = False
) -> tuple[float, float]:
    """Pearson's, for sentences and for words. No fit has heard the speaker that it scores.

    Speakers fall by their names into two halves: one to choose the design on, one to report on.
    """
    sentences: list[tuple[float, float]] = []
    words: list[tuple[float, float]] = []
    half = in_half(examined, tuning=tuning)
    speakers = sorted({each.rated.speaker for each in half})
    for left_out in (speakers[n::_FITS] for n in range(_FITS)):
        weights = fit_scale([e for e in examined if e.rated.speaker not in left_out], changes)
        for each in (each for each in half if each.rated.speaker in left_out):
            whole, parts = scores(each.evidence, each.doubts, each.accent, weights)
            sentences.append((whole, each.rated.accuracy))
            words += zip(parts, each.rated.words, strict=True)
    return _pearson(sentences), _pearson(words)


def in_half(examined: Sequence[Examined], *, tuning: bool) -> list[Examined]:
    real = (each for each in examined if not each.rated.is_planted)
    return [e for e in real if bool(zlib.crc32(e.rated.speaker.encode()) % 2) == tuning]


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
