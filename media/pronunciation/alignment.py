"""Forced alignment, and the likelihood of a row of phones, both by the rules of CTC.

A path passes through each phone in turn, with blank frames free to come before, between and
after them. Only a phone that follows itself needs a blank in between.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from media.audio import Samples
from media.pronunciation.model import BLANK, COLUMNS
from media.pronunciation.phones import Saying

_IMPOSSIBLE = -1e4


class Segment(NamedTuple):
    start: int  # in frames
    end: int


def align(scores: Samples, phones: Saying) -> list[Segment] | None:
    """The frames in which each phone is heard, or None if there are too few frames."""
    (states,), (may_skip,) = _states([phones])
    best = np.full(len(states), -np.inf)
    best[0] = 0
    steps = np.empty((len(scores), len(states)), np.int8)
    for frame, row in enumerate(scores):
        ways = _ways_in(best, may_skip, -np.inf)
        steps[frame] = ways.argmax(axis=0)
        best = ways.max(axis=0) + row[states]
    state = len(states) - 1 - int(best[-2] > best[-1])
    if best[state] == -np.inf:
        return None
    path = np.empty(len(scores), int)
    for frame in reversed(range(len(scores))):
        path[frame] = state
        state -= int(steps[frame, state])
    own = np.arange(1, len(states), 2)
    starts, ends = np.searchsorted(path, own), np.searchsorted(path, own, "right")
    return list(map(Segment, starts.tolist(), ends.tolist()))


def likelihoods(scores: Samples, sayings: Sequence[Saying]) -> NDArray[np.float64]:
    """The log-probability that the frames hold just these phones, for each saying."""
    states, may_skip = _states(sayings)
    total = np.full(states.shape, _IMPOSSIBLE)
    total[:, 0] = 0
    for row in scores:
        total = np.logaddexp.reduce(_ways_in(total, may_skip, _IMPOSSIBLE)) + row[states]
    rows, last = np.arange(len(sayings)), np.array([2 * len(each) for each in sayings])
    on_a_phone = np.where(last > 0, total[rows, last - 1], _IMPOSSIBLE)
    return np.asarray(np.logaddexp(total[rows, last], on_a_phone))


def _states(sayings: Sequence[Saying]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Each state's column in the scores, and whether a path may skip the blank before it."""
    states = np.full((len(sayings), 2 * max(map(len, sayings)) + 1), BLANK)
    for row, saying in zip(states, sayings, strict=True):
        row[1 : 2 * len(saying) : 2] = [COLUMNS[phone] for phone in saying]
    may_skip = states != BLANK
    may_skip[:, 2:] &= states[:, 2:] != states[:, :-2]
    return states, may_skip


def _ways_in(
    scores: NDArray[np.float64], may_skip: NDArray[np.bool_], barred: float
) -> NDArray[np.float64]:
    """The score of reaching each state by staying, by moving on one state, or by skipping one."""
    ways = np.full((3, *scores.shape), barred)
    ways[0] = scores
    ways[1, ..., 1:] = scores[..., :-1]
    ways[2, ..., 2:] = np.where(may_skip[..., 2:], scores[..., :-2], barred)
    return ways
