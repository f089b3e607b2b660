"""Measures one recording of a known text with each network, and averages the results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import TypeVar

import numpy as np

from media.audio import Samples
from media.pronunciation.alignment import Segment, align
from media.pronunciation.goodness import Goodness, Stress, WordGoodness, judge, phones_in
from media.pronunciation.model import BLANK, Heard, Network, frames_of
from media.pronunciation.phones import PhonemicWord, Saying

_ACCENT_LAYERS = ("own_v11",)  # the encoder's last, which agrees best with the experts

Segmenter = Callable[[Samples, Saying], list[Segment] | None]
_Measures = TypeVar("_Measures", Goodness, Stress)


@dataclass(frozen=True, slots=True)
class Measurements:
    words: Sequence[PhonemicWord]
    judged: Sequence[WordGoodness]  # for each word
    segments: Sequence[Segment]  # for each sound that is not silent
    surplus: float  # how many more phones were heard than the text has


def examine(
    networks: Sequence[Network],
    frames: Samples,
    words: Sequence[PhonemicWord],
    segment: Segmenter = align,
    *,
    hard_only: bool = False,
) -> Measurements | None:
    """Align and measure the words. Returns None if the recording is too short for them.

    Each network places a phone at a slightly different frame, so their results are averaged and not
    their outputs.
    """
    phones = phones_in(words)
    if not phones or len(frames) < len(phones):
        return None
    hearings = [network.hear(frames) for network in networks]
    segmentations = [each for heard in hearings if (each := segment(heard.phones, phones))]
    if not segmentations:
        return None
    opinions = [
        judge(h, words, s, hard_only=hard_only)
        for h, s in zip(hearings, segmentations, strict=True)
    ]
    return Measurements(
        words,
        [_agreed(each) for each in zip(*opinions, strict=True)],
        segmentations[0],
        float(np.mean([_count_phones(heard) for heard in hearings])) - len(phones),
    )


def accent_of(layers: Mapping[str, Samples], network: Network) -> Samples:
    """An accent embedding: the mean of the frames that hold a phone, so pauses count little."""
    weights = 1.001 - np.exp(network.hear(frames_of(layers)).phones[:, BLANK])
    return np.asarray(np.average(frames_of(layers, _ACCENT_LAYERS), 0, weights), np.float32)


def _count_phones(heard: Heard) -> int:
    best = heard.phones.argmax(axis=1)
    return int(((best != BLANK) & (np.diff(best, prepend=BLANK) != 0)).sum())


def _agreed(opinions: Sequence[WordGoodness]) -> WordGoodness:
    sounds = zip(*(each.sounds for each in opinions), strict=True)
    stresses = [each.stress for each in opinions if each.stress]
    return WordGoodness(tuple(map(_mean, sounds)), _mean(stresses) if stresses else None)


def _mean(opinions: Sequence[_Measures]) -> _Measures:
    columns = zip(*map(astuple, opinions), strict=True)
    return type(opinions[0])(*(None if None in c else sum(c) / len(c) for c in columns))  # type: ignore[arg-type]
