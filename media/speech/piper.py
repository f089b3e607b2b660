"""Piper's voices, made to say the same text in the same way every time.

The model draws its timing and intonation at random, from a generator that cannot be seeded once it
is loaded. So it is given the random numbers as an input, and we draw them from the text.
"""

import contextlib
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from piper.phoneme_ids import phonemes_to_ids

from media.audio import Samples
from media.speech.finish import narrow
from media.speech.scratch import scratch_file

_STRETCH, _SLOW_STRETCH = 1.0, 1.5
_NOISE, _TIMING_NOISE = 0.333, 0.333  # less of it means fewer garbled words
_NOISE_SHAPE = (1, 192, 256)  # the widest model's channels, and three seconds of its frames
# Stands for `drawn = RandomNormalLike(like)`: `noise`, repeated in time and cut to that shape.
_DRAW = """draw (like, noise) => (drawn) {
    origin = Constant <value = int64[3] {0, 0, 0}> ()
    one = Constant <value = int64[1] {1}> ()
    shape = Shape(like)
    supply = Shape(noise)
    whole = Div(shape, supply)
    repeats = Add(whole, one)
    plenty = Tile(noise, repeats)
    drawn = Slice(plenty, origin, shape)
}"""


@contextlib.contextmanager
def repeatable_copy(model: Path) -> Iterator[Path]:
    """A temporary copy of the model that takes its random numbers from the input `noise`."""
    with scratch_file() as (copy, path):
        copy.write(_with_noise_as_input(onnx.load(model)).SerializeToString())
        copy.seek(0)
        yield path


def _with_noise_as_input(model: onnx.ModelProto) -> onnx.ModelProto:
    graph, nodes = model.graph, []
    for node in graph.node:
        if node.op_type != "RandomNormalLike":
            nodes.append(node)
            continue
        outside = {"like": node.input[0], "noise": "noise", "drawn": node.output[0]}
        for step in onnx.parser.parse_graph(_DRAW).node:
            for names in (step.input, step.output):
                names[:] = [outside.get(name, f"{node.output[0]}/{name}") for name in names]
            nodes.append(step)
    del graph.node[:]
    graph.node.extend(nodes)
    graph.input.append(
        onnx.helper.make_tensor_value_info("noise", onnx.TensorProto.FLOAT, _NOISE_SHAPE)
    )
    return model


def speak(
    session: onnxruntime.InferenceSession, config: Mapping[str, Any], phonemes: str, slow: bool
) -> Samples:
    """Synthesise raw 8 kHz audio from phonemes."""
    known = config["phoneme_id_map"]
    ids = phonemes_to_ids([phoneme for phoneme in phonemes if phoneme in known], known)
    chance = np.random.default_rng(zlib.crc32(phonemes.encode()))
    inputs: dict[str, Any] = {
        "input": np.array([ids], np.int64),
        "input_lengths": np.array([len(ids)], np.int64),
        "scales": np.array(
            [_NOISE, _SLOW_STRETCH if slow else _STRETCH, _TIMING_NOISE], np.float32
        ),
        "noise": chance.standard_normal(_NOISE_SHAPE, np.float32),
    }
    if config["num_speakers"] > 1:
        inputs["sid"] = np.zeros(1, np.int64)
    return narrow(session.run(None, inputs)[0].ravel(), config["audio"]["sample_rate"])
