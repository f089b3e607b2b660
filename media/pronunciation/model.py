"""The acoustic model: small networks that read phones and stress off Whisper's encoder."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from media.audio import Samples
from media.pronunciation.phones import PHONES

WEIGHTS = Path(__file__).with_name("networks.npz")
FRAME_MS = 20
BLANK = 0  # the column for a frame in which no new phone is heard
COLUMNS = {phone: column for column, phone in enumerate(PHONES, 1)}
REACH = 2  # frames on either side that a network sees

# The middle of Whisper small's encoder holds the sounds; its end leans to the likeliest word.
_LAYERS = ("own_v6", "own_v9")


def frames_of(layers: Mapping[str, Samples], names: Sequence[str] = _LAYERS) -> Samples:
    """Layers side by side, as (frame, channel). By default, a network's input."""
    heads = np.concatenate([layers[name] for name in names])
    return heads.transpose(1, 0, 2).reshape(heads.shape[1], -1)


@dataclass(frozen=True, slots=True)
class Heard:
    phones: Samples  # log-probabilities, as (frame, column)
    stress: Samples  # log-odds, for each frame, that a vowel in it is stressed


@dataclass(frozen=True, slots=True)
class Network:
    """Each matrix is (input, output), with the bias as its last row."""

    narrow: Samples
    context: Samples
    out: Samples

    def hear(self, frames: Samples) -> Heard:
        hidden = np.maximum(_affine(frames, self.narrow), 0)
        padded = np.pad(hidden, ((REACH, REACH), (0, 0)))
        around = np.hstack([padded[n : n + len(hidden)] for n in range(2 * REACH + 1)])
        logits = _affine(hidden + np.maximum(_affine(around, self.context), 0), self.out)
        phones = logits[:, :-1]
        return Heard(phones - np.logaddexp.reduce(phones, axis=1, keepdims=True), logits[:, -1])


def _affine(rows: Samples, matrix: Samples) -> Samples:
    # einsum, because a matrix product would wake the threads of NumPy's BLAS.
    return np.asarray(np.einsum("tc,cs->ts", rows, matrix[:-1]) + matrix[-1])


@functools.cache
def shipped_networks() -> tuple[Network, ...]:
    """Load the networks. Each was fitted without some speakers, and can be measured on those."""
    with np.load(WEIGHTS) as file:
        stacks = [file[name].astype(np.float32) for name in ("narrow", "context", "out")]
    return tuple(Network(*matrices) for matrices in zip(*stacks, strict=True))
