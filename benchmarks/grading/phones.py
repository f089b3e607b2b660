"""Fitting the model of Spanish sounds: find where each sound lies, then learn to name it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from media.audio import Samples
from media.hearing.phones import STATES, align, states

_ALIGNMENTS = 4
_LEADING_FRAMES = 12  # the margin that `find_voice` leaves around speech
_RIDGE = 0.02
_SILENCE_KEPT = 4  # one frame in this many
_EPOCHS, _BATCH, _STEP = 3, 256, 3e-3


@dataclass(frozen=True, slots=True)
class Lesson:
    speaker: str
    key: str
    frames: Samples


class PhoneFitter:
    def __init__(self, lessons: Sequence[Lesson]) -> None:
        lessons = [each for each in lessons if len(each.frames) > len(states(each.key))]
        rows = np.concatenate([each.frames for each in lessons], dtype=np.float32)
        self._mean, self._spread = rows[::7].mean(axis=0), rows[::7].std(axis=0)
        rows -= self._mean
        rows /= self._spread
        labels = _labels(lessons, rows)
        speakers = np.repeat([e.speaker for e in lessons], [len(e.frames) for e in lessons])
        kept = (labels > 0) | (np.arange(len(labels)) % _SILENCE_KEPT == 0)
        self._rows, self._labels = torch.tensor(rows[kept]), torch.tensor(labels[kept])
        self._speakers = speakers[kept]

    def fit(self, without: str | None = None) -> Samples:
        """Weights for `Phones`, by softmax regression on every speaker but one."""
        used = torch.tensor(np.flatnonzero(self._speakers != without))
        torch.manual_seed(0)
        layer = torch.nn.Linear(self._rows.shape[1], STATES)
        optimiser = torch.optim.AdamW(layer.parameters(), weight_decay=0.1, fused=True)
        epochs = [used[torch.randperm(len(used))] for _ in range(_EPOCHS)]
        batches = [batch for epoch in epochs for batch in torch.split(epoch, _BATCH)]
        steps = torch.optim.lr_scheduler.OneCycleLR(optimiser, _STEP, len(batches), pct_start=0.1)
        loss = torch.nn.CrossEntropyLoss(label_smoothing=0.03)
        for batch in batches:
            optimiser.zero_grad()
            loss(layer(self._rows[batch]), self._labels[batch]).backward()
            optimiser.step()
            steps.step()
        weights = layer.weight.detach().numpy().T / self._spread[:, None]
        # Half of each state's frequency is divided out, so that a rare sound can win.
        counts = np.bincount(self._labels[used].numpy(), minlength=STATES) + 1
        biases = layer.bias.detach().numpy() - self._mean @ weights - np.log(counts) / 2
        return np.vstack([weights, biases]).astype(np.float16).astype(np.float32)


def _labels(lessons: Sequence[Lesson], rows: Samples) -> NDArray[np.int64]:
    """Each frame's state: spread evenly at first, then realigned by a linear discriminant."""
    labels = np.concatenate([_evenly(each) for each in lessons])
    cuts = np.cumsum([len(each.frames) for each in lessons])[:-1]
    covariance = rows[::2].T @ rows[::2] / len(rows[::2]) + _RIDGE * np.eye(rows.shape[1])
    for _ in range(_ALIGNMENTS):
        counts = np.bincount(labels, minlength=STATES) + 1
        means = np.eye(STATES, dtype=np.float32)[labels].T @ rows / counts[:, None]
        within = covariance - (means.T * counts / counts.sum()) @ means
        weights = np.linalg.solve(within, means.T).astype(np.float32)
        scores = rows @ weights - (means * weights.T).sum(axis=1, dtype=np.float32) / 2
        parts = zip(np.split(scores, cuts), lessons, strict=True)
        labels = np.concatenate([align(part - part.max(1)[:, None], e.key) for part, e in parts])
    return labels


def _evenly(lesson: Lesson) -> NDArray[np.int64]:
    sounds, margin = states(lesson.key)[1:-1], min(_LEADING_FRAMES, len(lesson.frames) // 5)
    length = len(lesson.frames) - 2 * margin
    return np.pad(np.array(sounds)[np.arange(length) * len(sounds) // length], margin)
