"""Builds 8-bit ONNX graphs from a model's weights, without torch and a tensor at a time."""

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


class Weights:
    """A safetensors file, whose tensors' names all begin with `prefix`."""

    def __init__(self, path: Path, prefix: str = "") -> None:
        self._path, self._prefix = path, prefix

    def __contains__(self, name: str) -> bool:
        with safe_open(self._path, "np") as file:
            return self._prefix + name in set(file.keys())

    def rows(self, name: str) -> Iterator[Samples]:
        """A tensor in slices. The file is reopened for each, so that little of it stays mapped."""
        start, total = 0, 1
        while start < total:
            with safe_open(self._path, "np") as file:
                tensor = file.get_slice(self._prefix + name)
                total = tensor.get_shape()[0]
                part = tensor[start : min(start + _ROWS_AT_ONCE, total)]
            yield np.asarray(part, np.float32)
            start += _ROWS_AT_ONCE

    def __getitem__(self, name: str) -> Samples:
        return np.concatenate(list(self.rows(name)))


class GraphBuilder:
    """A graph being built. Methods take and return the names of tensors."""

    def __init__(self, weights: Weights, width: int, data: BinaryIO) -> None:
        self.weights = weights
        self.width = width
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

    def norm(self, x: str, name: str, **attributes: float) -> str:
        gain, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", x, gain, bias, **attributes)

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
            if f"{name}.bias" in self.weights:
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

    def in_heads(self, x: str, head_width: int) -> str:
        """`x` as (head, position, channel)."""
        split = self.op("Reshape", x, np.array([0, -1, head_width]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def attention(self, qkv: Sequence[str], head_width: int, mask: str | None) -> str:
        queries, keys, values = qkv
        scores = self.op(
            "FusedMatMul", queries, keys, transB=1, alpha=head_width**-0.5, domain="com.microsoft"
        )
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.op("Reshape", mixed, np.array([-1, self.width]))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def save(self, path: Path) -> None:
        graph = helper.make_graph(
            self._nodes, path.stem, self._inputs, self._outputs, self._constants
        )
        path.write_bytes(serialised(graph))


def serialised(graph: onnx.GraphProto) -> bytes:
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())
