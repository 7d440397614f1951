"""A small builder of ONNX graphs.

Graphs are written from plain weight arrays, not traced from PyTorch, so that building a bundle needs no torch.
"""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from turnstate.engines.manifest import Precision

FLOAT, HALF, LONG, BOOL = TensorProto.FLOAT, TensorProto.FLOAT16, TensorProto.INT64, TensorProto.BOOL
HIDDEN = -1e9
_CONTRIB = {"MultiHeadAttention", "MatMulIntegerToFloat", "DynamicQuantizeMatMul", "FastGelu", "Gelu"}
_BLOCK = 32
_ZERO = np.array(128, np.uint8)
Input = str | float | int | list[int] | NDArray[Any]


def _hadamard(size: int) -> NDArray[np.float32]:
    matrix = np.ones((1, 1))
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return (matrix / math.sqrt(size)).astype(np.float32)


def _integers(weight: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The weight rotated and transposed, and each output's scale. With 8 bits, sums saturate on a CPU without VNNI."""
    rotation = _hadamard(math.gcd(weight.shape[1], _BLOCK))
    weight = (weight.reshape(-1, len(rotation)) @ rotation).reshape(weight.shape)
    scales = np.maximum(np.abs(weight).max(1), 1e-12) / 63
    return np.rint(weight / scales[:, None]).astype(np.int8).T, scales


class Graph:
    """Values are named by strings. Any other input to `op` becomes a constant.

    With `one_row`, int8 gives a whole input one scale, which a single kernel applies. Such a graph must be run a row
    at a time, or one row's result would depend on another's.
    """

    def __init__(self, precision: Precision, *, one_row: bool = False) -> None:
        self.precision, self.one_row = precision, one_row
        self._model = helper.make_model(
            helper.make_graph([], "turnstate", [], []),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)],
        )
        self._graph = self._model.graph
        self._rotated: dict[str, str] = {}
        self._quantised: dict[str, tuple[str, str]] = {}

    def input(self, name: str, kind: int, *shape: str | int) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, FLOAT, None))

    def constant(self, value: Input) -> str:
        if isinstance(value, str):
            return value
        array = np.asarray(value, np.float32 if isinstance(value, float) else None)
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def op(self, kind: str, *inputs: Input, **attributes: Any) -> str:
        name = f"{kind}{len(self._graph.node)}"
        domain = "com.microsoft" if kind in _CONTRIB else ""
        names = [self.constant(value) for value in inputs]
        self._graph.node.append(helper.make_node(kind, names, [name], name, domain=domain, **attributes))
        return name

    def axis(self, value: Input, *axes: int) -> str:
        return self.op("Unsqueeze", value, list(axes))

    def swap(self, value: str) -> str:
        """[B, M, N] to [B, N, M]."""
        return self.op("Transpose", value, perm=[0, 2, 1])

    def lookup(self, table: NDArray[np.float32], ids: str) -> str:
        if self.precision == "fp32":
            return self.op("Gather", table, ids)
        return self.op("Cast", self.op("Gather", table.astype(np.float16), ids), to=FLOAT)

    def linear(
        self, x: str, weight: NDArray[np.float32], bias: NDArray[np.float32] | None = None, *, exact: bool = False
    ) -> str:
        """`x @ weight.T + bias` in the graph's precision, or in fp32 if `exact`. The result is always fp32."""
        if exact or self.precision == "fp32":
            y = self.op("MatMul", x, weight.T)
        elif self.precision == "fp16":
            y = self.op("Cast", self.op("MatMul", self.op("Cast", x, to=HALF), weight.T.astype(np.float16)), to=FLOAT)
        elif self.one_row:
            return self.op(
                "DynamicQuantizeMatMul",
                self._rotate(x, weight.shape[1]),
                *_integers(weight),
                "",
                "" if bias is None else bias,
            )
        else:
            y = self._int8(x, weight)
        return y if bias is None else self.op("Add", y, bias)

    def _rotate(self, x: str, width: int) -> str:
        """Both sides of an int8 product are rotated by the same Hadamard matrix, in blocks.

        That leaves the product as it was, and spreads the few very large activations that would set the scale.
        """
        if x not in self._rotated:
            op, rotation = self.op, _hadamard(math.gcd(width, _BLOCK))
            self._rotated[x] = op(
                "Reshape", op("MatMul", op("Reshape", x, [-1, len(rotation)]), rotation), op("Shape", x)
            )
        return self._rotated[x]

    def _int8(self, x: str, weight: NDArray[np.float32]) -> str:
        """Each token has its own scale, so no token's result depends on another's."""
        op = self.op
        if x not in self._quantised:
            rotated = self._rotate(x, weight.shape[1])
            scale = op("Div", op("Max", op("ReduceMax", op("Abs", rotated), [-1]), 1e-20), 127.0)
            self._quantised[x] = op("QuantizeLinear", op("Div", rotated, scale), 1.0, _ZERO), scale
        (quantised, scale), (integers, scales) = self._quantised[x], _integers(weight)
        return op("Mul", op("MatMulIntegerToFloat", quantised, integers, 1.0, scales, _ZERO), scale)

    def attention(self, query: str, key: str, value: str, bias: str, heads: int, scale: float) -> str:
        """query [B, T, D]; key and value [B, L, D] or [B, heads, L, D / heads]; bias [B, 1 or heads, T, L]."""
        return self.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=scale)

    def mean(self, members: str, states: str) -> str:
        """members [B, N, L] of 0 and 1, states [B, L, D] to [B, N, D]."""
        counts = self.op("Max", self.op("ReduceSum", members, [-1]), 1.0)
        return self.op("Div", self.op("MatMul", members, states), counts)

    def serialised(self) -> bytes:
        return bytes(self._model.SerializeToString())

    def save(self, path: Path) -> None:
        onnx.save(self._model, path)
