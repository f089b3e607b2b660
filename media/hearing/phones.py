"""Scores Spanish speech sounds (phones) frame by frame, from the layers of Whisper's encoder.

Whisper's decoder knows the language, so it finishes a word that was cut short, corrects a wrong
article, and takes an accent for English. This model knows no words, so it does none of that. Texts
are given as the phonetic keys that `sounds.sound` makes.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from media.audio import RATE, Samples

LANGUAGE = "es"

_SOUNDS = "abdefgijklmnoprstuyCNR"  # the letters of the keys that Spanish's sounds.yaml gives
STATES = 1 + 2 * len(_SOUNDS)  # silence, then the beginning and the end of each sound
_LAYERS = ("own_v4", "own_v5")
_FRAME = RATE // 50
_WORST_FRAME = -10.0  # so that a click or a lost packet cannot outweigh a word
_UNREACHED = -1e4
_SHORTEST_PAUSE_FRAMES = 6  # longer than the closure of a "t"
_CUTS = 8
_WIDEST_LEAD = 15.0
_WORTH = 0.3  # of these scores beside Whisper's, since neighbouring frames repeat each other


def frames(layers: Mapping[str, Samples], samples: Samples) -> Samples:
    """The model's input: a row for each 20 ms of `samples`, from `Whisper.encode`'s layers."""
    count = len(samples) // _FRAME
    return np.hstack([head[:count] for name in _LAYERS for head in layers[name]])


def states(key: str) -> list[int]:
    """The HMM states that a phonetic key passes through, with a silence at each end."""
    sounds = [_SOUNDS.index(letter) for letter in key if letter in _SOUNDS]
    return [0, *(1 + 2 * each + half for each in sounds for half in (0, 1)), 0]


class Phones:
    """Scores keys against one utterance. `weights` has a row per channel, then the biases."""

    def __init__(self, rows: Samples, weights: Samples) -> None:
        self._rows = rows
        self._weights = weights

    @cached_property
    def _scores(self) -> Samples:
        """Scores by (frame, state), with 0 for the best. Pauses between words are cut out."""
        # einsum, because a matrix product would wake the threads of NumPy's BLAS.
        logits = np.einsum("tc,cs->ts", self._rows, self._weights[:-1]) + self._weights[-1]
        kept, sounding = np.ones(len(logits), bool), np.flatnonzero(logits.argmax(axis=1))
        for before, after in pairwise(sounding):
            kept[before + 1 : after] = after - before <= _SHORTEST_PAUSE_FRAMES
        scores: Samples = np.maximum(logits - logits.max(axis=1, keepdims=True), _WORST_FRAME)
        return scores[kept]

    def prefers(self, key: str, other: str) -> bool:
        totals, _ = _viterbi(self._scores, [states(key), states(other)])
        return totals[0] > totals[1]

    def features(
        self, key: str, rivals: Mapping[str, float], slips: Mapping[str, float], seconds: float
    ) -> dict[str, float]:
        """Features for `key`. `rivals` and `slips` map other keys to its Whisper margin."""
        key = key[: len(self._scores)]  # so long a key cannot fit, and would be slow to try
        cuts = [key[:n] for n in range(len(key) - 2, len(key) // 3 - 1, -1 - len(key) // _CUTS)]
        others = [each[: len(self._scores)] for each in (*rivals, *slips, *cuts)]
        path = states(key)
        (total, *totals), places = _viterbi(self._scores, [path, *map(states, others)])
        leads = {
            other: min(max(total - theirs, -2 * _WIDEST_LEAD), 2 * _WIDEST_LEAD)
            for other, theirs in zip((*rivals, *slips, *cuts), totals, strict=True)
        }
        along = self._scores[np.arange(len(places)), np.array(path)[places]]
        sounds = np.bincount((places + 1) // 2, along, len(path) // 2 + 1)[1:-1]
        if total < _UNREACHED / 2 or not len(sounds):
            sounds, leads = np.full(1, _UNREACHED), dict.fromkeys(leads, -2 * _WIDEST_LEAD)

        def lead(over: Iterable[str], limit: float) -> float:
            return max(min([limit, *(leads[each] for each in over)]), -limit)

        def joint(margins: Mapping[str, float], limit: float) -> float:
            return max(min([limit, *(m + _WORTH * leads[k] for k, m in margins.items())]), -10)

        return {
            "phone_fit": max(total / (len(key) + 2), -10),
            "phone_fit_per_frame": max(total * _FRAME / RATE / seconds, -4),
            "phone_worst": max(float(np.sort(sounds)[:2].sum()), -50),
            "phone_last": max(float(sounds[-1]), -20),
            "phone_cut": lead(cuts, _WIDEST_LEAD),
            "phone_rival": lead(sorted(rivals, key=rivals.__getitem__)[:1], _WIDEST_LEAD),
            "phone_slip": lead(slips, 10),
            "joint_margin": joint(rivals, 8),
            "joint_slip": joint(slips, 6),
        }


def align(scores: Samples, key: str) -> NDArray[np.int64]:
    """The state of each frame on the key's best path through `scores` (frame, state)."""
    path = states(key)
    return np.array(path)[_viterbi(scores, [path])[1]]


def _viterbi(
    scores: Samples, paths: Sequence[Sequence[int]]
) -> tuple[list[float], NDArray[np.int64]]:
    """Each path's best score, and where each frame lies on the first. Silences are optional."""
    longest = max(map(len, paths))
    padded = np.array([[*path, *[0] * (longest - len(path))] for path in paths])
    best = np.full((len(paths), 1 + longest), _UNREACHED, np.float32)  # column 0 is never reached
    best[:, 1:3] = scores[0][padded[:, :2]]
    advanced = []
    for frame in scores[1:]:
        advanced.append(best[0, :-1] > best[0, 1:])
        best[:, 1:] = np.maximum(best[:, :-1], best[:, 1:]) + frame[padded]
    ends = [row[len(path) - 1 : len(path) + 1] for row, path in zip(best, paths, strict=True)]
    places = [len(paths[0]) - 2 + int(ends[0].argmax())]
    for moves in reversed(advanced):
        places.append(max(places[-1] - int(moves[places[-1]]), 0))
    return [float(each.max()) for each in ends], np.array(places[::-1])
