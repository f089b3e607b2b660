"""Turns OpenAI's Whisper weights into ONNX graphs, without torch and a tensor at a time.

Stock exports fix the window at 30 s and decode one sequence a row. These graphs take a window of
any length and an attention mask, so one pass can extend many branches of a tree of tokens.
They are 8-bit for a CPU, and floating-point for a GPU, where ONNX Runtime lacks the 8-bit product.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import safe_open

from media.audio import Samples

# Seven bits of the eight: processors without VNNI add pairs of products in 16 bits, and saturate.
_WEIGHT_STEPS = 63
_GELU_FLOOR = 0.17  # GELU never falls further below zero, so its output needs no sign bit
_INLINE_BYTES = 1024
_ROWS_AT_ONCE = 4096
_HEAD_WIDTH = 64
_WITHOUT_BIAS = ("k_proj", "embed_tokens")


class _Weights:
    def __init__(self, path: Path) -> None:
        self._path = path

    def rows(self, name: str) -> Iterator[Samples]:
        """A tensor in slices. The file is reopened for each, so that little of it stays mapped."""
        start, total = 0, 1
        while start < total:
            with safe_open(self._path, "np") as file:
                tensor = file.get_slice(f"model.{name}")
                total = tensor.get_shape()[0]
                part = tensor[start : min(start + _ROWS_AT_ONCE, total)]
            yield np.asarray(part, np.float32)
            start += _ROWS_AT_ONCE

    def __getitem__(self, name: str) -> Samples:
        return np.concatenate(list(self.rows(name)))


class _Graph:
    """A graph being built. Methods take and return the names of tensors."""

    def __init__(self, weights: _Weights, width: int, data: BinaryIO) -> None:
        self.weights = weights
        self._width = width
        self._data = data
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, rank: int, kind: int = onnx.TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, name: str, tensor: str) -> None:
        self._nodes.append(helper.make_node("Identity", [tensor], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def constant(self, value: NDArray[Any] | np.generic) -> str:
        array, name = np.asarray(value), f"c{len(self._constants)}"
        if array.nbytes <= _INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        tensor = onnx.TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
        )
        self._data.write(bytes(-self._data.tell() % 64))
        place = {
            "location": Path(self._data.name).name,
            "offset": self._data.tell(),
            "length": array.nbytes,
        }
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._data.write(array.tobytes())
        self._constants.append(tensor)
        return name

    def op(self, kind: str, *inputs: str | NDArray[Any] | np.generic, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        result = f"t{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def norm(self, x: str, name: str) -> str:
        gain, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", x, gain, bias)

    def linear(self, x: str, *names: str, after_gelu: bool = False) -> list[str]:
        """`x` through each named layer.

        Every row has its own scale, so that a token's score does not depend on its neighbours in
        the batch, and one outlying row does not flatten the rest.
        """
        if after_gelu:
            x = self.op("Add", x, np.float32(_GELU_FLOOR))
        peak = self.op("ReduceMax", x if after_gelu else self.op("Abs", x), np.array([-1]))
        step, zero = (np.float32(1 / 255), 0) if after_gelu else (np.float32(1 / 127), 128)
        coded = self.op("QuantizeLinear", self.op("Div", x, peak), step, np.uint8(zero))
        results = []
        for name in names:
            codes, scales = self._quantised(f"{name}.weight")
            product = self.op(
                "MatMulIntegerToFloat",
                *(coded, codes.T, step, scales, np.uint8(zero)),
                domain="com.microsoft",
            )
            y = self.op("Mul", product, peak)
            if not name.endswith(_WITHOUT_BIAS):
                shift = _GELU_FLOOR * codes.sum(axis=1) * scales if after_gelu else 0
                y = self.op("Add", y, (self.weights[f"{name}.bias"] - shift).astype(np.float32))
            results.append(y)
        return results

    def _quantised(self, name: str) -> tuple[NDArray[np.int8], Samples]:
        codes, scales = [], []
        for rows in self.weights.rows(name):
            scales.append(np.abs(rows).max(axis=1) / _WEIGHT_STEPS + np.float32(1e-12))
            codes.append(np.rint(rows / scales[-1][:, None]).astype(np.int8))
        return np.concatenate(codes), np.concatenate(scales)

    def heads(self, x: str, layer: str, parts: str) -> list[str]:
        """The queries, keys or values of `x`, each as (head, position, channel)."""
        shape = np.array([0, -1, _HEAD_WIDTH])
        return [
            self.op("Transpose", self.op("Reshape", each, shape), perm=[1, 0, 2])
            for each in self.linear(x, *(f"{layer}.{part}_proj" for part in parts))
        ]

    def attend(self, x: str, layer: str, qkv: Sequence[str], mask: str | None = None) -> str:
        queries, keys, values = qkv
        scores = self.op(
            "FusedMatMul", queries, keys, transB=1, alpha=_HEAD_WIDTH**-0.5, domain="com.microsoft"
        )
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        merged = self.op("Reshape", mixed, np.array([-1, self._width]))
        return self.op("Add", x, *self.linear(merged, f"{layer}.out_proj"))

    def feed_forward(self, x: str, layer: str) -> str:
        (wide,) = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        (y,) = self.linear(self.gelu(wide), f"{layer}.fc2", after_gelu=True)
        return self.op("Add", x, y)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        path.write_bytes(_serialised(graph))


class _FloatGraph(_Graph):
    def linear(self, x: str, *names: str, after_gelu: bool = False) -> list[str]:
        results = []
        for name in names:
            y = self.op("MatMul", x, self.weights[f"{name}.weight"].T)
            has_bias = not name.endswith(_WITHOUT_BIAS)
            results.append(self.op("Add", y, self.weights[f"{name}.bias"]) if has_bias else y)
        return results


def _lower_encoder(graph: _Graph, layers: int) -> None:
    """Build the first three quarters of the encoder, which take a log-mel window.

    They are a graph of their own because pronunciation scoring needs only these layers.
    """
    x = graph.input("mel", 3)
    for name, stride in ("encoder.conv1", 1), ("encoder.conv2", 2):
        kernel, bias = graph.weights[f"{name}.weight"], graph.weights[f"{name}.bias"]
        x = graph.gelu(graph.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, np.array([0])), perm=[1, 0])
    positions = graph.weights["encoder.embed_positions.weight"]
    length = graph.op("Shape", x, end=1)
    x = graph.op("Add", x, graph.op("Slice", positions, np.array([0]), length))
    for index in range(top := _lower_layers(layers)):
        x = _encoder_layer(graph, x, index)
    graph.output("states", x)
    own = f"encoder.layers.{top}.self_attn"
    graph.output(f"own_v{top}", *graph.heads(graph.norm(x, f"{own}_layer_norm"), own, "v"))


def _upper_encoder(graph: _Graph, layers: int) -> None:
    """Build the rest of the encoder, which gives the keys and values that the decoder reads."""
    x = graph.input("states", 2)
    for index in range(_lower_layers(layers), layers):
        x = _encoder_layer(graph, x, index)
    x = graph.norm(x, "encoder.layer_norm")
    for index in range(layers):
        heard = graph.heads(x, f"decoder.layers.{index}.encoder_attn", "kv")
        for part, tensor in zip("kv", heard, strict=True):
            graph.output(f"heard_{part}{index}", tensor)


def _lower_layers(layers: int) -> int:
    return layers * 3 // 4


def _encoder_layer(graph: _Graph, x: str, index: int) -> str:
    """Add a layer that also attends to the cached silence, and outputs its keys and values."""
    layer = f"encoder.layers.{index}"
    own = f"{layer}.self_attn"
    qkv = graph.heads(graph.norm(x, f"{own}_layer_norm"), own, "qkv")
    for place, part in (1, "k"), (2, "v"):
        graph.output(f"own_{part}{index}", qkv[place])
        after = graph.input(f"after_own_{part}{index}", 3)
        qkv[place] = graph.op("Concat", qkv[place], after, axis=1)
    return graph.feed_forward(graph.attend(x, own, qkv), layer)


def _decoder(graph: _Graph, layers: int) -> None:
    """Build the decoder, which takes embedded tokens and gives the next token's log-probabilities.

    `first` has them for the first `wanted` token, and `each` has them for every one, with `bias`
    added to the logits. It also gives the keys and values of all tokens so far.
    """
    x, mask = graph.input("tokens", 2), graph.input("mask", 2)
    memory = {}
    for index in range(layers):
        layer = f"decoder.layers.{index}"
        own, cross = f"{layer}.self_attn", f"{layer}.encoder_attn"
        qkv = graph.heads(graph.norm(x, f"{own}_layer_norm"), own, "qkv")
        for place, part in (1, "k"), (2, "v"):
            past = graph.input(f"past_{part}{index}", 3)
            qkv[place] = memory[f"next_{part}{index}"] = graph.op(
                "Concat", past, qkv[place], axis=1
            )
        x = graph.attend(x, own, qkv, mask)
        queries = graph.heads(graph.norm(x, f"{cross}_layer_norm"), cross, "q")
        heard = [graph.input(f"heard_{part}{index}", 3) for part in "kv"]
        x = graph.feed_forward(graph.attend(x, cross, queries + heard), layer)
    x = graph.op("Gather", x, graph.input("wanted", 1, onnx.TensorProto.INT64))
    (logits,) = graph.linear(graph.norm(x, "decoder.layer_norm"), "decoder.embed_tokens")
    graph.output("first", graph.op("LogSoftmax", graph.op("Gather", logits, np.int64(0))))
    graph.output("each", graph.op("LogSoftmax", graph.op("Add", logits, graph.input("bias", 1))))
    for name, tensor in memory.items():
        graph.output(name, tensor)


def _serialised(graph: onnx.GraphProto) -> bytes:
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())


def smallest_graph() -> bytes:
    """A trivial graph, for finding out whether a device can run anything."""
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1]) for name in "xy")
    return _serialised(helper.make_graph([helper.make_node("Abs", ["x"], ["y"])], "abs", [x], [y]))


def convert(safetensors: Path, config: Path, folder: Path, *, eight_bit: bool) -> None:
    """Write the graphs and the decoder's embedding tables into `folder`."""
    sizes, weights = json.loads(config.read_bytes()), _Weights(safetensors)
    for name, build in ("lower", _lower_encoder), ("upper", _upper_encoder), ("decoder", _decoder):
        with (folder / f"{name}.data").open("wb") as data:
            graph = (_Graph if eight_bit else _FloatGraph)(weights, sizes["d_model"], data)
            build(graph, sizes["decoder_layers"])
        graph.save(folder / f"{name}.onnx")
    np.save(folder / "positions.npy", weights["decoder.embed_positions.weight"])
    with (folder / "tokens.f16").open("wb") as table:
        for rows in weights.rows("decoder.embed_tokens.weight"):
            table.write(rows.astype(np.float16).tobytes())
