"""Fitting one network, by CTC. The only part of pronunciation that uses torch."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.pronunciation.corpus import Utterance
from media.audio import Samples
from media.pronunciation.model import COLUMNS, REACH, Network
from media.pronunciation.phones import PHONES, VOWELS

_WIDTH = 160
_EPOCHS = 12
_BATCH = 12
_RATE, _DECAY, _DROPOUT = 3e-3, 0.1, 0.2
_PLAIN = 1 + len(PHONES)  # columns; those of the stressed vowels follow
_VOWEL_COLUMNS = slice(1, 1 + len(VOWELS))


@dataclass(frozen=True, slots=True)
class Example:
    frames: Samples
    utterance: Utterance

    def labels(self) -> list[int]:
        marked = self.utterance.marks_stress
        return [
            COLUMNS[phone] + (_PLAIN - 1) * (stressed and marked)
            for phone, stressed in self.utterance.phones
        ]


class _Trainable(nn.Module):  # type: ignore[misc]
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(channels, _WIDTH)
        self.context = nn.Linear((2 * REACH + 1) * _WIDTH, _WIDTH)
        self.out = nn.Linear(_WIDTH, _PLAIN + 1)

    def forward(self, frames: Tensor, marks_stress: bool) -> Tensor:
        hidden = functional.dropout(self.narrow(frames).relu(), _DROPOUT)
        padded = functional.pad(hidden, (0, 0, REACH, REACH))
        around = torch.cat([padded[:, n : n + hidden.shape[1]] for n in range(2 * REACH + 1)], 2)
        logits = self.out(hidden + functional.dropout(self.context(around).relu(), _DROPOUT))
        phones, stress = logits[..., :-1].log_softmax(2), logits[..., -1:]
        if not marks_stress:
            return phones
        vowels, consonants = phones[..., _VOWEL_COLUMNS], phones[..., _VOWEL_COLUMNS.stop :]
        weak, strong = (vowels + functional.logsigmoid(sign * stress) for sign in (-1, 1))
        return torch.cat([phones[..., :1], weak, consonants, strong], 2)


def train(examples: Sequence[Example], seed: int) -> Network:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    chance = np.random.default_rng(seed)
    sample = np.concatenate([each.frames for each in examples[::8]])
    mean, spread = sample.mean(axis=0), sample.std(axis=0)
    inputs = [torch.from_numpy((each.frames - mean) / spread) for each in examples]
    network = _Trainable(len(mean))
    batches = [batch for _ in range(_EPOCHS) for batch in _batches(examples, chance)]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches), pct_start=0.15)
    for batch in batches:
        frames = nn.utils.rnn.pad_sequence([inputs[n] for n in batch], batch_first=True)
        frames *= functional.dropout(torch.ones(len(batch), 1, len(mean)), _DROPOUT)
        labels = [examples[n].labels() for n in batch]
        loss = functional.ctc_loss(
            network(frames, examples[batch[0]].utterance.marks_stress).transpose(0, 1),
            torch.tensor([label for each in labels for label in each]),
            torch.tensor([len(inputs[n]) for n in batch]),
            torch.tensor([len(each) for each in labels]),
            zero_infinity=True,
        )
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
    narrow, context, out = map(_matrix, (network.narrow, network.context, network.out))
    narrow[:-1] /= spread[:, None]
    narrow[-1] -= mean @ narrow[:-1]
    return Network(narrow, context, out)


def _batches(examples: Sequence[Example], chance: np.random.Generator) -> list[list[int]]:
    """One epoch. The utterances of a batch are of like length, and all mark stress or none does."""
    batches = []
    for marks_stress in True, False:
        kind = [n for n, e in enumerate(examples) if e.utterance.marks_stress == marks_stress]
        kind.sort(key=lambda n: len(examples[n].frames) * chance.uniform(0.85, 1.15))
        batches += [kind[start : start + _BATCH] for start in range(0, len(kind), _BATCH)]
    return [batches[n] for n in chance.permutation(len(batches))]


def _matrix(layer: nn.Linear) -> Samples:
    return np.vstack([layer.weight.detach().numpy().T, layer.bias.detach().numpy()])
