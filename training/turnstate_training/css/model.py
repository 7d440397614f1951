"""CSS: BERT with slot attention, matched by distance against frozen candidate vectors.

Shapes: B turns, L tokens, S slots, C candidates, M mentions, D the model's width.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from turnstate.engines.css.inputs import KINDS, Kind
from turnstate.engines.manifest import MatcherConfig
from turnstate_training.recipe import MatcherTraining

HIDDEN, MENTION_WIDTH, VIEW_DROPOUT = -1e9, 128, 0.1
Batch = Mapping[str, Tensor]


class Head(nn.Module):
    def __init__(self, width: int, config: MatcherConfig) -> None:
        super().__init__()
        self.query, self.key, self.value, self.out, self.project = (nn.Linear(width, width) for _ in range(5))
        self.norm = nn.LayerNorm(width)
        if config.mentions:
            self.start_slot, self.start_token, self.end_slot, self.end_token = (
                nn.Linear(width, MENTION_WIDTH) for _ in range(4)
            )
            # A slot mostly keeps what it has, and otherwise takes what was just said: start from that.
            kinds = torch.full((KINDS,), 4.0)
            kinds[Kind.USER : Kind.SYSTEM], kinds[Kind.OWN_VALUE :] = 6, 8
            self.kinds = nn.Parameter(kinds)


def _states(bert: Any, batch: Batch, dropout: float = 0) -> Tensor:
    embeddings = functional.dropout(bert.get_input_embeddings()(batch["ids"]), dropout)
    types = {"token_type_ids": batch["types"]} if getattr(bert.config, "type_vocab_size", 0) > 1 else {}
    states: Tensor = bert(inputs_embeds=embeddings, attention_mask=batch["mask"], **types).last_hidden_state
    return states


@torch.no_grad()
def frozen_vectors(bert: Any, batch: Batch, config: MatcherConfig) -> Tensor:
    """Slot names or candidates to [B, D]. Call it on the backbone as it was pretrained."""
    states, mask = _states(bert.eval(), batch), batch["mask"][..., None]
    if config.pooling == "cls":
        return states[:, 0]
    return functional.layer_norm((states * mask).sum(1) / mask.sum(1), states.shape[-1:])


def contrastive_loss(first: Tensor, second: Tensor, dialogues: Tensor, temperature: float) -> Tensor:
    """Equation 4, averaged over all 2B anchors. Other turns of the same dialogue are not used as negatives."""
    views, size = functional.normalize(torch.cat([first, second]), dim=-1), len(first)
    partners = torch.arange(2 * size, device=first.device).roll(size)
    related = dialogues.repeat(2)[:, None] == dialogues.repeat(2)
    related[torch.arange(2 * size), partners] = False
    return functional.cross_entropy((views @ views.T / temperature).float().masked_fill(related, HIDDEN), partners)


class CSS(nn.Module):
    slots: Tensor
    candidates: Tensor
    real: Tensor

    def __init__(
        self, bert: Any, config: MatcherConfig, training: MatcherTraining, slots: Tensor, candidates: list[Tensor]
    ) -> None:
        """`slots` [S, D] and each slot's `candidates` [C, D] are frozen vectors."""
        super().__init__()
        self.backbone, self.config, self.settings = bert, config, training
        self.head = Head(slots.shape[-1], config)
        counts = torch.tensor([len(each) for each in candidates])
        self.register_buffer("slots", slots, persistent=False)
        self.register_buffer("candidates", nn.utils.rnn.pad_sequence(candidates, batch_first=True), persistent=False)
        self.register_buffer("real", torch.arange(int(counts.max())) < counts[:, None], persistent=False)

    def logits(self, batch: Batch, states: Tensor | None = None) -> Tensor:
        """[B, S, C]: minus the distance to each candidate (equation 1), plus its best mention's score."""
        head = self.head
        states = _states(self.backbone, batch) if states is None else states
        query = head.query(self.slots).expand(len(states), -1, -1)
        q, k, v = (
            x.unflatten(-1, (self.config.heads, -1)).transpose(1, 2)
            for x in (query, head.key(states), head.value(states))
        )
        attended = functional.scaled_dot_product_attention(q, k, v, attn_mask=batch["mask"].bool()[:, None, None])
        attended = functional.dropout(head.out(attended.transpose(1, 2).flatten(2)), 0.1, self.training)
        vectors = head.norm(head.project(attended)).float()
        logits = -torch.cdist(vectors.transpose(0, 1), self.candidates).transpose(0, 1)
        if self.config.mentions:
            logits = logits + self._evidence(batch["mentions"], states, logits)
        return logits.masked_fill(~self.real, HIDDEN)

    def _evidence(self, mentions: Tensor, states: Tensor, logits: Tensor) -> Tensor:
        head = self.head
        row, slot, candidate, first, last, kind = mentions.T
        starts = head.start_slot(self.slots) @ head.start_token(states).mT
        ends = head.end_slot(self.slots) @ head.end_token(states).mT
        scores = (starts[row, slot, first] + ends[row, slot, last]).float() * MENTION_WIDTH**-0.5 + head.kinds[kind]
        _, slots, candidates = logits.shape
        flat = logits.new_zeros(logits.numel())
        return flat.scatter_reduce(
            0, (row * slots + slot) * candidates + candidate, scores, "amax", include_self=False
        ).view(logits.shape)

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        """The weighted loss terms, each summed over the batch's turns."""
        states = _states(self.backbone, batch)
        losses = {
            "state": functional.cross_entropy(
                self.logits(batch, states).flatten(0, 1), batch["targets"].flatten(), reduction="sum"
            )
        }
        if self.settings.contrastive:
            second = _states(self.backbone, batch, VIEW_DROPOUT)
            mean = contrastive_loss(states[:, 0], second[:, 0], batch["dialogues"], self.settings.temperature)
            losses["contrastive"] = self.settings.contrastive * mean * len(states)
        return losses
