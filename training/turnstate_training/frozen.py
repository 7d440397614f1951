"""Frozen linear layers in 8-bit integers, forwards and backwards, for training on a CPU.

Under LoRA most of the arithmetic is products with weights that never change. They run here through the same
quantised graph that serves the model.
"""

from __future__ import annotations

from typing import Any

import onnxruntime as ort
import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from turnstate.engines.graph import FLOAT, Graph


class _Product:
    """x [N, D] to `x @ weight.T`, on one thread."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None) -> None:
        graph = Graph("int8")
        x = graph.input("x", FLOAT, "N", weight.shape[1])
        graph.output("y", graph.linear(x, weight.contiguous().numpy(), None if bias is None else bias.numpy()))
        options = ort.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # or each layer would keep its own peak
        self._session = ort.InferenceSession(graph.serialised(), options, ["CPUExecutionProvider"])

    def __call__(self, x: Tensor) -> Tensor:
        return torch.from_numpy(self._session.run(None, {"x": x.detach().contiguous().numpy()})[0])


class _Adapted(torch.autograd.Function):
    """The frozen product plus LoRA's, added in place."""

    @staticmethod
    def forward(context: Any, x: Tensor, a: Tensor, b: Tensor, ahead: _Product, back: _Product) -> Tensor:
        low = x @ a.T
        context.save_for_backward(x, a, b, low)
        context.back = back
        return ahead(x).addmm_(low, b.T)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (gradient,), (x, a, b, low) = gradients, context.saved_tensors
        by_low, by_x = gradient @ b, None
        if context.needs_input_grad[0]:
            by_x = context.back(gradient).addmm_(by_low, a)
        return by_x, by_low.T @ x, gradient.T @ low, None, None


def quantise_frozen(model: nn.Module) -> None:
    """Give every LoRA layer the faster forward pass. Its parameters, and so checkpoints, stay as they are."""
    for layer in model.modules():
        if isinstance(layer, LoraLayer):
            _quantise(layer)


def _quantise(layer: Any) -> None:
    base = layer.get_base_layer()
    weight = base.weight.detach()
    products = _Product(weight, None if base.bias is None else base.bias.detach()), _Product(weight.T)

    def forward(x: Tensor) -> Tensor:
        a, b = layer.lora_A["default"].weight, layer.lora_B["default"].weight * layer.scaling["default"]
        y: Tensor = _Adapted.apply(x.flatten(0, -2), a, b, *products)  # type: ignore[no-untyped-call]
        return y.view(*x.shape[:-1], -1)

    layer.forward = forward
