"""T5's forward pass over packed slots: transformers' own layers, run with an explicit attention bias."""

from __future__ import annotations

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

HIDDEN = -1e9


def encode(t5: Any, ids: Tensor, positions: Tensor, segments: Tensor, layout: str) -> Tensor:
    """ids, positions, segments [B, L] to states [B, L, D]."""
    query, key = segments[:, :, None], segments[:, None, :]
    foreign = (query > 0) & (key > 0) & (query != key)
    # Other slots' blocks are all equally far away, so their order cannot matter.
    distances = (positions[:, None, :] - positions[:, :, None]).masked_fill(
        foreign, t5.config.relative_attention_max_distance
    )
    visible = (key >= 0).expand_as(foreign)
    if layout in ("shared", "joint"):
        visible = visible & ~((query == 0) & (key > 0))
    if layout == "shared":
        visible = visible & ~foreign
    return _stack(t5.encoder, ids, segments >= 0, _position_bias(t5.encoder, distances, visible))


def decode(
    t5: Any, ids: Tensor, slots: Tensor, steps: Tensor, memory: Tensor, segments: Tensor, highlight: Tensor | None
) -> Tensor:
    """ids, slots, steps [B, T] to states [B, T, D]. A token sees its own prefix, the context and its own block.

    `highlight` [B, heads, T, L] is added to the cross-attention scores.
    """
    visible = (slots[:, :, None] == slots[:, None]) & (steps[:, :, None] >= steps[:, None])
    readable = (segments[:, None] == 0) | (segments[:, None] == slots[:, :, None])
    bias = torch.zeros_like(readable, dtype=memory.dtype).masked_fill(~readable, HIDDEN)[:, None]
    padding = _Padding(segments >= 0)
    attended = _Attended(padding.strip(memory), padding, bias if highlight is None else bias + highlight)
    own_bias = _position_bias(t5.decoder, steps[:, None, :] - steps[:, :, None], visible)
    states = _stack(t5.decoder, ids, slots > 0, own_bias, attended)
    return states if t5.config.is_gated_act else states * t5.config.d_model**-0.5  # the first T5 ties its output layer


def _position_bias(stack: Any, distances: Tensor, visible: Tensor) -> Tensor:
    attention = stack.block[0].layer[0].SelfAttention
    farthest = attention.relative_attention_max_distance
    buckets = attention._relative_position_bucket(
        torch.arange(-farthest, farthest + 1, device=distances.device),
        bidirectional=not attention.is_decoder,
        num_buckets=attention.relative_attention_num_buckets,
        max_distance=farthest,
    )
    bias: Tensor = attention.relative_attention_bias(buckets).T[:, distances.clamp(-farthest, farthest) + farthest]
    return bias.masked_fill(~visible, HIDDEN).transpose(0, 1).contiguous()


class _Padding:
    """Moves between [B, L, D] and the real tokens alone, [N, D]. Only attention needs the padded form."""

    def __init__(self, real: Tensor) -> None:
        self._shape, self._index = real.shape, real.flatten().nonzero()[:, 0]

    def strip(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self._index)

    def restore(self, flat: Tensor) -> Tensor:
        padded = flat.new_zeros(self._shape.numel(), flat.shape[-1]).index_copy(0, self._index, flat)
        return padded.view(*self._shape, -1)


class _Attended(NamedTuple):
    states: Tensor  # [N, D]
    padding: _Padding
    bias: Tensor


def _stack(stack: Any, ids: Tensor, real: Tensor, bias: Tensor, memory: _Attended | None = None) -> Tensor:
    padding = _Padding(real)
    x: Tensor = stack.dropout(stack.embed_tokens(padding.strip(ids)))
    for block in stack.block:
        own, cross, feed = block.layer[0], block.layer[1], block.layer[-1]
        normed = _norm(own.layer_norm, x)
        x = x + own.dropout(_attend(own.SelfAttention, normed, padding, _Attended(normed, padding, bias)))
        if memory:
            x = x + cross.dropout(_attend(cross.EncDecAttention, _norm(cross.layer_norm, x), padding, memory))
        x = x + feed.dropout(_feed(feed.DenseReluDense, _norm(feed.layer_norm, x)))
    return padding.restore(stack.dropout(_norm(stack.final_layer_norm, x)))


def _norm(layer: Any, x: Tensor) -> Tensor:
    return functional.rms_norm(x, x.shape[-1:], layer.weight, layer.variance_epsilon)


def _attend(layer: Any, x: Tensor, padding: _Padding, other: _Attended) -> Tensor:
    padded = padding.restore(layer.q(x)), *(other.padding.restore(part(other.states)) for part in (layer.k, layer.v))
    q, k, v = (part.unflatten(-1, (layer.n_heads, -1)).transpose(1, 2) for part in padded)
    mixed = functional.scaled_dot_product_attention(q, k, v, attn_mask=other.bias, scale=1.0)
    result: Tensor = layer.o(padding.strip(mixed.transpose(1, 2).flatten(2)))
    return result


def _feed(layer: Any, x: Tensor) -> Tensor:
    gated = hasattr(layer, "wi_0")
    inner = functional.gelu(layer.wi_0(x), approximate="tanh") * layer.wi_1(x) if gated else layer.wi(x).relu()
    result: Tensor = layer.wo(layer.dropout(inner))
    return result
