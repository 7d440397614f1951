"""CoFunDST: T5 with choice selection and fusion. https://github.com/youlandasu/Choice-Fusion

Shapes: B rows, L tokens, S slots, C choices, T decoder tokens, V candidate tokens, D the model's width.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.engines.manifest import GeneratorConfig
from turnstate_training.cofundst import packed
from turnstate_training.cofundst.packed import HIDDEN
from turnstate_training.recipe import GeneratorTraining

SELECTION_WIDTH, POINTER_WIDTH = 64, 128
Batch = Mapping[str, Tensor]


class Head(nn.Module):
    """What is added to T5. Fusion starts at zero, and the operations about as likely as they will be."""

    def __init__(self, width: int, heads: int, operations: Tensor, config: GeneratorConfig) -> None:
        super().__init__()
        self.operations = nn.Parameter(operations.clone())
        self.operation_bias = nn.Parameter(torch.tensor([9.0, 2.0, 5.0]))
        self.no_choice = nn.Parameter(torch.zeros(width))
        self.choice = nn.Linear(width, SELECTION_WIDTH)
        self.prior = nn.Linear(width, SELECTION_WIDTH)
        if config.posterior == "learned":
            self.posterior = nn.Linear(2 * width, SELECTION_WIDTH)
        if config.fusion:
            self.fuse = nn.Linear(width, width, bias=False)
            nn.init.zeros_(self.fuse.weight)
        if config.pointer:
            self.point_from = nn.Linear(width, POINTER_WIDTH)
            self.point_to = nn.Linear(width, POINTER_WIDTH)
            self.point_nowhere = nn.Linear(width, 1)
            self.point_gain = nn.Parameter(torch.full((heads,), 3.0))


class Encoded(NamedTuple):
    memory: Tensor  # [B, L, D]
    prior: Tensor  # [B, S, 1 + C] log-probabilities; index 0 is "no choice"
    posterior: Tensor | None
    pointer: Tensor | None  # [B, S, 1 + L] log-probabilities; index 0 is "nowhere"


class CoFunDST(nn.Module):
    def __init__(self, t5: Any, config: GeneratorConfig, training: GeneratorTraining, operation_ids: list[int]) -> None:
        """`operation_ids` are the tokens whose output rows the three operations start from."""
        super().__init__()
        self.backbone, self.config, self.settings = t5, config, training
        self.head = Head(t5.config.d_model, t5.config.num_heads, t5.lm_head.weight[operation_ids].detach(), config)

    def encode(self, batch: Batch) -> Encoded:
        head, config = self.head, self.config
        states = packed.encode(self.backbone, batch["ids"], batch["positions"], batch["segments"], config.layout)
        normed = functional.rms_norm(states, states.shape[-1:], eps=1e-6)
        questions = _mean(batch["questions"], normed)
        choices = torch.cat([head.no_choice.expand(len(states), 1, -1), _mean(batch["choices"], normed)], 1)
        keys = head.choice(choices).tanh().mT
        foreign = functional.pad(batch["owners"] == 0, (1, 0))

        def select(query: Tensor) -> Tensor:  # equations 1 and 2
            return torch.log_softmax((query.tanh() @ keys).masked_fill(foreign, HIDDEN), -1)

        prior, posterior, pointer = select(head.prior(questions)), None, None
        if self.training and config.posterior == "learned":
            posterior = select(head.posterior(torch.cat([self._answers(batch), questions], -1)))
        memory = states
        if config.fusion:  # equation 4, as a residual
            chosen = (prior if posterior is None else posterior).exp()[..., 1:].sum(1, keepdim=True)
            memory = states + head.fuse((chosen @ batch["choices"]).mT * states)
        if config.pointer:
            scores = head.point_from(questions) @ head.point_to(normed).mT * POINTER_WIDTH**-0.5
            scores = scores.masked_fill(batch["copyable"][:, None] == 0, HIDDEN)
            pointer = torch.cat([head.point_nowhere(questions), scores], -1).log_softmax(-1)
        return Encoded(memory, prior, posterior, pointer)

    def _answers(self, batch: Batch) -> Tensor:
        """The gold answers through the same encoder, each by itself: [B, S, D]."""
        words, slots = batch["answer_ids"], batch["slots"]
        states = packed.encode(self.backbone, words, batch["steps"], slots, "shared")
        numbers = torch.arange(1, batch["questions"].shape[1] + 1, device=slots.device)
        return _mean(
            (slots[:, None] == numbers[:, None]).float(), functional.rms_norm(states, states.shape[-1:], eps=1e-6)
        )

    def decode(self, encoded: Encoded, segments: Tensor, ids: Tensor, slots: Tensor, steps: Tensor) -> Tensor:
        """ids, slots, steps [B, T] to [B, T, D]. Each slot's pointer draws its cross-attention to where it points."""
        highlight = None
        if encoded.pointer is not None:
            own = encoded.pointer[..., 1:].exp().take_along_dim((slots - 1).clamp_min(0)[..., None], 1)
            highlight = self.head.point_gain[:, None, None] * own[:, None]
        return packed.decode(self.backbone, ids, slots, steps, encoded.memory, segments, highlight)

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """The weighted loss terms, each summed over the batch's rows."""
        encoded = self.encode(batch)
        states = self.decode(encoded, batch["segments"], batch["inputs"], batch["slots"], batch["steps"])
        operations = states @ self.head.operations.T + self.head.operation_bias
        words = states @ self.backbone.lm_head.weight[batch["vocabulary"]].T
        logits = torch.cat([operations, words], -1).float().masked_fill(~batch["allowed"], HIDDEN)
        losses = {"answer": functional.cross_entropy(logits.flatten(0, 1), batch["targets"].flatten(), reduction="sum")}
        if self.settings.kld:
            losses["kld"] = self.settings.kld * self._divergence(encoded, batch)
        if encoded.pointer is not None:
            found = encoded.pointer.masked_fill(~batch["gold_starts"], HIDDEN).logsumexp(-1)
            losses["pointer"] = -self.settings.pointer * found[batch["gold_starts"].any(-1)].sum()
        return losses

    def _divergence(self, encoded: Encoded, batch: Batch) -> Tensor:
        """Equation 3. Where the posterior is the gold choice, it is a cross-entropy."""
        if encoded.posterior is None:
            return functional.nll_loss(encoded.prior.flatten(0, 1), batch["gold_choices"].flatten(), reduction="sum")
        return (encoded.posterior.exp() * (encoded.posterior - encoded.prior)).sum()


def _mean(members: Tensor, states: Tensor) -> Tensor:
    return members @ states / members.sum(-1, keepdim=True).clamp_min(1)
