"""Optimisers and the learning-rate schedule."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn
from transformers.optimization import Adafactor

from turnstate_training.recipe import Optimiser


class Muon(torch.optim.AdamW):
    """AdamW, but the matrices of a `muon` group move along their orthogonalised momentum (Jordan et al., 2024).

    `torch.optim.Muon` works in bfloat16, a matrix at a time, which most CPUs do slowly; this batches them in float32.
    """

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            shapes: dict[torch.Size, list[Tensor]] = defaultdict(list)
            for parameter in group["params"]:
                if group["muon"] and parameter.grad is not None:
                    shapes[parameter.shape].append(parameter)
            for shape, parameters in shapes.items():
                updates = _orthogonal(torch.stack([self._nesterov(parameter) for parameter in parameters]))
                for parameter, update in zip(parameters, updates, strict=True):
                    parameter.add_(update, alpha=-group["lr"] * 0.2 * max(shape) ** 0.5)  # AdamW's usual step size
                    parameter.grad = None
        return super().step(closure)

    def _nesterov(self, parameter: Tensor) -> Tensor:
        assert parameter.grad is not None
        state = self.state[parameter]
        state.setdefault("step", torch.zeros(()))  # AdamW looks for it when it loads a checkpoint
        momentum: Tensor = state.setdefault("momentum", torch.zeros_like(parameter))
        return parameter.grad.lerp(momentum.lerp_(parameter.grad, 0.1), 0.9)


def _orthogonal(matrices: Tensor) -> Tensor:
    """Five Newton-Schulz steps on [N, rows, columns]."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    x: Tensor = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp_min(1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return x


def make_optimiser(model: nn.Module, settings: Optimiser) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float, bool], list[Tensor]] = defaultdict(list)
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            rate = settings.head_rate if name.startswith("head.") else settings.rate
            in_head = (
                settings.muon_head and name.startswith("head.") and name.endswith(".weight") and parameter.ndim == 2
            )
            groups[rate, settings.weight_decay if parameter.ndim > 1 else 0, ".lora_" in name or in_head].append(
                parameter
            )
    params = [
        {"params": members, "lr": rate, "peak": rate, "weight_decay": decay, "muon": muon}
        for (rate, decay, muon), members in groups.items()
    ]
    if settings.name == "adafactor":
        return Adafactor(params, lr=settings.rate, relative_step=False, scale_parameter=False)
    return (Muon if settings.name == "muon" else torch.optim.AdamW)(params, betas=(0.9, 0.98))


def rate_factor(step: int, progress: float, settings: Optimiser) -> float:
    """Rise, hold, then fall to zero."""
    rising = progress / settings.warmup if settings.warmup else 1
    if settings.warmup_steps:
        rising = (step + 1) / settings.warmup_steps
    falling = (1 - progress) / settings.decay if settings.decay else 1
    return max(0.0, min(rising, 1.0, falling))
