"""Goodness of pronunciation: how much likelier each sound is than what might be said instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from media.pronunciation.alignment import Segment, likelihoods
from media.pronunciation.model import COLUMNS, Heard
from media.pronunciation.phones import PHONES, VOWELS, Phoneme, PhonemicWord, Saying

_VOWEL_COLUMNS = [COLUMNS[vowel] for vowel in VOWELS]
_ANYTHING: tuple[Saying, ...] = ((), *((phone,) for phone in PHONES))


@dataclass(frozen=True, slots=True)
class Goodness:
    """One sound's scores, in nats. A bad line lowers `raw`, but not the margins."""

    raw: float  # the log-probability of saying it rightly
    margin: float  # over any other phone, or none
    fault_margin: float | None  # over the learners' known fault, where there is one


@dataclass(frozen=True, slots=True)
class Stress:
    raw: float  # the log-probability that the right vowel is stressed
    margin: float  # over the likeliest other vowel


@dataclass(frozen=True, slots=True)
class WordGoodness:
    """One word's scores."""

    sounds: tuple[Goodness, ...]
    stress: Stress | None  # of a word whose stress is known, and could be misplaced


def phones_in(words: Sequence[PhonemicWord]) -> Saying:
    return tuple(sound.phone for word in words for sound in word.sounds if sound.phone)


def judge(
    heard: Heard,
    words: Sequence[PhonemicWord],
    segments: Sequence[Segment],
    *,
    hard_only: bool = False,
) -> list[WordGoodness]:
    """Score each sound and each word's stress. `segments` has one entry for each phone.

    A sound is judged together with its neighbours, so that a fault which adds or drops a phone has
    room to show, and a boundary that is a frame off costs nothing. With `hard_only`, sounds that
    have no known fault are skipped, and their measures are NaN.
    """
    phones = phones_in(words)
    middles = [(a.end + b.start) // 2 for a, b in pairwise(segments)]
    edges = [0, *middles, len(heard.phones)]
    judged, place = [], 0
    for word in words:
        sounds, vowels = [], []
        for sound in word.sounds:
            first, after = max(place - 1, 0), place + len(sound.usual)
            last = min(after + 1, len(phones))
            window = heard.phones[edges[first] : edges[last]]
            if hard_only and not sound.faulty:
                sounds.append(Goodness(np.nan, np.nan, None))
            else:
                sounds.append(_goodness(window, phones[first:place], sound, phones[after:last]))
            if sound.phone in VOWELS:
                vowels.append((sound.stressed, _stress(heard, edges[place], edges[after])))
            place = after
        judged.append(WordGoodness(tuple(sounds), _word_stress(vowels)))
    return judged


def _goodness(window: np.ndarray, before: Saying, sound: Phoneme, after: Saying) -> Goodness:
    right = {sound.usual, *sound.also_right}
    if sound.usual in (before, after):  # "los señores" has one s
        right.add(())
    sayings = list(dict.fromkeys([*right, *sound.faulty, *(_ANYTHING if sound.phone else ())]))
    scores = likelihoods(window, [before + each + after for each in sayings])

    def total(chosen: set[Saying]) -> float:
        return float(np.logaddexp.reduce(scores[[each in chosen for each in sayings]]))

    faulty, others = set(sound.faulty), set(sayings) - right
    return Goodness(
        raw=total(right - faulty),
        margin=total(right) - total(others),
        fault_margin=total(right - faulty) - total(faulty) if faulty else None,
    )


def _stress(heard: Heard, start: int, end: int) -> float:
    frames = slice(start, max(end, start + 1))
    weights = np.exp(heard.phones[frames, _VOWEL_COLUMNS]).sum(axis=1) + 1e-9
    return float(np.average(heard.stress[frames], weights=weights))


def _word_stress(vowels: Sequence[tuple[bool, float]]) -> Stress | None:
    right = [odds for stressed, odds in vowels if stressed]
    others = [odds for stressed, odds in vowels if not stressed]
    if not right or not others:
        return None
    return Stress(-float(np.logaddexp(0, -right[0])), right[0] - max(others))
