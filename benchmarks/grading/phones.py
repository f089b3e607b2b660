"""Fits the network that reads phonemes off Whisper's encoder, and writes it as an ONNX graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from media.hearing.phonemes import PHONEMES

_NARROW, _WIDTH, _BLOCKS = 160, 192, 3
_BATCH_FRAMES = 1600
_FASTEST = 1.7  # times the recorded pace, since nearly all of the lessons are read slowly
_DECAY, _DROPOUT = 0.1, 0.15


@dataclass(frozen=True, slots=True)
class Lesson:
    frames: NDArray[np.float16]  # half the memory, since hours of them are held
    phonemes: str


class PhoneNetwork(nn.Module):  # type: ignore[misc]
    """Gives a row of scores for each two frames. The last column is CTC's blank."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        super().__init__()
        torch.manual_seed(0)
        torch.set_flush_denormal(True)
        sample = np.concatenate([each.frames for each in lessons[::20]], dtype=np.float32)
        self._mean, self._spread = torch.tensor(sample.mean(0)), torch.tensor(sample.std(0))
        self.narrow = nn.Linear(sample.shape[1], _NARROW)
        self.halve = nn.Conv1d(_NARROW, _WIDTH, 3, stride=2, padding=1)
        self.blocks = nn.ModuleList(nn.Conv1d(_WIDTH, _WIDTH, 3, padding=1) for _ in range(_BLOCKS))
        self.out = nn.Conv1d(_WIDTH, len(PHONEMES) + 1, 1)

    def forward(self, frames: Tensor) -> Tensor:
        """Takes (utterance, frame, channel), and drops channels at random, as fitting needs."""
        kept = functional.dropout(torch.ones(len(frames), 1, len(self._mean)), _DROPOUT)
        x = self.narrow(frames.sub_(self._mean).mul_(kept / self._spread)).transpose(1, 2)
        x = self.halve(functional.dropout(x.relu(), _DROPOUT)).relu()
        for block in self.blocks:
            x = x + functional.dropout(block(x).relu(), _DROPOUT)
        return self.out(x).log_softmax(1)

    def fit(self, lessons: Sequence[Lesson], epochs: int, rate: float) -> None:
        chance = np.random.default_rng(0)
        batches = [batch for _ in range(epochs) for batch in _batches(lessons, chance)]
        optimiser = torch.optim.AdamW(self.parameters(), weight_decay=_DECAY, fused=True)
        steps = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(batches), pct_start=0.15)
        for batch in batches:
            pace = max(chance.uniform(0.8, _FASTEST), 1)
            frames = [torch.from_numpy(_hurried(each, pace, chance)) for each in batch]
            loss = functional.ctc_loss(
                self(nn.utils.rnn.pad_sequence(frames, batch_first=True).float()).permute(2, 0, 1),
                torch.tensor([PHONEMES.index(one) for each in batch for one in each.phonemes]),
                torch.tensor([(len(each) + 1) // 2 for each in frames]),
                torch.tensor([len(each.phonemes) for each in batch]),
                blank=len(PHONEMES),
                zero_infinity=True,
            )
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(self.parameters(), 2)
            optimiser.step()
            steps.step()

    def as_onnx(self) -> bytes:
        """A graph from `frames` (1, channel, frame) to `chances` (1, column, frame)."""
        nodes: list[NodeProto] = []
        constants: list[TensorProto] = []

        def op(kind: str, *inputs: str, **attributes: Any) -> str:
            nodes.append(helper.make_node(kind, inputs, [f"t{len(nodes)}"], **attributes))
            return f"t{len(nodes) - 1}"

        def constant(tensor: Tensor) -> str:
            array = tensor.detach().numpy().astype(np.float16)
            constants.append(numpy_helper.from_array(array, f"c{len(constants)}"))
            return op("Cast", constants[-1].name, to=TensorProto.FLOAT)

        def conv(x: str, layer: nn.Conv1d) -> str:
            weights = constant(layer.weight), constant(layer.bias)
            return op("Conv", x, *weights, pads=layer.padding * 2, strides=layer.stride)

        narrow = self.narrow.weight / self._spread
        bias = self.narrow.bias - narrow @ self._mean
        x = op("Relu", op("Conv", "frames", constant(narrow[..., None]), constant(bias)))
        x = op("Relu", conv(x, self.halve))
        for block in self.blocks:
            x = op("Add", x, op("Relu", conv(x, block)))
        nodes.append(helper.make_node("Softmax", [conv(x, self.out)], ["chances"], axis=1))
        source, result = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, None, None])]
            for name in ("frames", "chances")
        )
        graph = helper.make_graph(nodes, "phones", source, result, constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=9)
        return bytes(model.SerializeToString())


def _hurried(lesson: Lesson, pace: float, chance: np.random.Generator) -> NDArray[np.float16]:
    """The lesson's frames with some left out, as if it had been spoken faster."""
    kept = np.arange(chance.random(), len(lesson.frames), pace).astype(int)
    return np.take(lesson.frames, kept, axis=0)


def _batches(lessons: Sequence[Lesson], chance: np.random.Generator) -> list[list[Lesson]]:
    """One epoch. The lessons of a batch are of like length."""
    batches: list[list[Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda each: len(each.frames) * chance.uniform(0.9, 1.1)):
        if len(batches[-1]) * len(lesson.frames) > _BATCH_FRAMES:
            batches.append([])
        batches[-1].append(lesson)
    return [batches[n] for n in chance.permutation(len(batches))]
