"""Turns OpenAI's Whisper weights into ONNX graphs, without torch and a tensor at a time.

Stock exports fix the window at 30 s and decode one sequence a row. These graphs take a window of
any length and an attention mask, so one pass can extend many branches of a tree of tokens.
They are 8-bit for a CPU, and floating-point for a GPU, where ONNX Runtime lacks the 8-bit product.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx import helper

from media.graphs import GraphBuilder, Weights, serialised

_HEAD_WIDTH = 64


class _Graph(GraphBuilder):
    def heads(self, x: str, layer: str, parts: str) -> list[str]:
        """The queries, keys or values of `x`, each as (head, position, channel)."""
        projected = self.linear(x, *(f"{layer}.{part}_proj" for part in parts))
        return [self.in_heads(each, _HEAD_WIDTH) for each in projected]

    def attend(self, x: str, layer: str, qkv: Sequence[str], mask: str | None = None) -> str:
        merged = self.attention(qkv, _HEAD_WIDTH, mask)
        return self.op("Add", x, *self.linear(merged, f"{layer}.out_proj"))

    def feed_forward(self, x: str, layer: str) -> str:
        (wide,) = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        (y,) = self.linear(self.gelu(wide), f"{layer}.fc2", after_gelu=True)
        return self.op("Add", x, y)


class _FloatGraph(_Graph):
    def linear(self, x: str, *names: str, after_gelu: bool = False) -> list[str]:
        results = []
        for name in names:
            y = self.op("MatMul", x, self.weights[f"{name}.weight"].T)
            has_bias = f"{name}.bias" in self.weights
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


def smallest_graph() -> bytes:
    """A trivial graph, for finding out whether a device can run anything."""
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1]) for name in "xy")
    return serialised(helper.make_graph([helper.make_node("Abs", ["x"], ["y"])], "abs", [x], [y]))


def convert(safetensors: Path, config: Path, folder: Path, *, eight_bit: bool) -> None:
    """Write the graphs and the decoder's embedding tables into `folder`."""
    sizes, weights = json.loads(config.read_bytes()), Weights(safetensors, "model.")
    for name, build in ("lower", _lower_encoder), ("upper", _upper_encoder), ("decoder", _decoder):
        with (folder / f"{name}.data").open("wb") as data:
            graph = (_Graph if eight_bit else _FloatGraph)(weights, sizes["d_model"], data)
            build(graph, sizes["decoder_layers"])
        graph.save(folder / f"{name}.onnx")
    np.save(folder / "positions.npy", weights["decoder.embed_positions.weight"])
    with (folder / "tokens.f16").open("wb") as table:
        for rows in weights.rows("decoder.embed_tokens.weight"):
            table.write(rows.astype(np.float16).tobytes())
