"""CSS as two ONNX graphs: the tuned encoder with its head, and the frozen one for slot names and candidates.

`turnstate_training.css.model` is the same model in PyTorch. Shapes: B rows, L tokens, S slots, D the width.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from turnstate.engines.backbone import Weights, merge
from turnstate.engines.graph import FLOAT, HIDDEN, LONG, Graph
from turnstate.engines.manifest import MatcherConfig, Precision
from turnstate.errors import ModelError


class _Names(NamedTuple):
    """What a family calls its layers in transformers."""

    layer: str
    qkv: tuple[str, str, str]
    out: str
    attention_norm: str
    inner: str
    outer: str
    norm: str


_BERT = _Names(
    "encoder.layer",
    ("attention.self.query", "attention.self.key", "attention.self.value"),
    *("attention.output.dense", "attention.output.LayerNorm", "intermediate.dense", "output.dense", "output.LayerNorm"),
)
_DISTILBERT = _Names(
    "transformer.layer",
    ("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    *("attention.out_lin", "sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"),
)
FAMILIES = {"bert": _BERT, "electra": _BERT, "roberta": _BERT, "xlm-roberta": _BERT, "distilbert": _DISTILBERT}


def check_family(bert: Mapping[str, Any]) -> None:
    if bert.get("model_type") not in FAMILIES or (bert.get("hidden_act") or bert.get("activation")) != "gelu":
        raise ModelError(f"CSS needs a GELU backbone of type {', '.join(FAMILIES)}, not {bert.get('model_type')}")


def write_graphs(
    folder: Path, base: Weights, adapter: Path, bert: Mapping[str, Any], config: MatcherConfig, precision: Precision
) -> None:
    check_family(bert)
    base = {_plain_name(name): tensor.astype(np.float32) for name, tensor in base.items()}
    # Candidate vectors are made once and compared with vectors trained against the exact ones.
    _Bert(base, bert, config, "fp32").frozen().save(folder / "candidates.onnx")
    _Bert(merge(base, adapter), bert, config, precision).tuned().save(folder / "encoder.onnx")


def _plain_name(name: str) -> str:
    """Pretraining checkpoints prefix the encoder's weights, and the oldest call a norm's gamma and beta."""
    name = re.sub(r"^(bert|roberta|distilbert|electra)\.", "", name)
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


class _Bert(Graph):
    def __init__(self, weights: Weights, bert: Mapping[str, Any], config: MatcherConfig, precision: Precision) -> None:
        super().__init__(precision, one_row=precision == "int8")
        self.weights, self.bert, self.config = weights, bert, config
        self.width: int = bert.get("hidden_size") or bert["dim"]
        self.mask = self.op("Cast", self.input("mask", LONG, "B", "L"), to=FLOAT)
        self.padding = self.axis(self.op("Mul", self.op("Sub", 1.0, self.mask), HIDDEN), 1, 2)

    def dense(self, x: str, name: str) -> str:
        return self.linear(x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def norm(self, x: str, name: str, epsilon: float | None = None) -> str:
        scale, shift = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", x, scale, shift, epsilon=epsilon or self.bert.get("layer_norm_eps", 1e-12))

    def bias_for(self, queries: str) -> str:
        """The padding bias as [B, 1, queries, L]. One row has no padding, and attention is quicker with no bias."""
        if self.one_row:
            return ""
        return self.op(
            "Expand", self.padding, self.op("Concat", self.op("Shape", queries, start=1, end=2), [1], axis=0)
        )

    def encode(self) -> str:
        op, weights, bert = self.op, self.weights, self.bert
        names, ids = FAMILIES[bert["model_type"]], self.input("ids", LONG, "B", "L")
        first = bert["pad_token_id"] + 1 if "roberta" in bert["model_type"] else 0
        positions = op(
            "Slice", weights["embeddings.position_embeddings.weight"][first:], [0], op("Shape", ids, start=1), [0]
        )
        x = op("Add", self.lookup(weights["embeddings.word_embeddings.weight"], ids), positions)
        if (types := weights.get("embeddings.token_type_embeddings.weight")) is not None:
            x = op("Add", x, op("Gather", types, self.input("types", LONG, "B", "L")) if len(types) > 1 else types[0])
        x = self.norm(x, "embeddings.LayerNorm")
        if "embeddings_project.weight" in weights:
            x = self.dense(x, "embeddings_project")
        heads, bias = bert.get("num_attention_heads") or bert["n_heads"], self.bias_for(ids)
        for n in range(bert.get("num_hidden_layers") or bert["n_layers"]):
            layer = f"{names.layer}.{n}"
            q, k, v = (self.dense(x, f"{layer}.{part}") for part in names.qkv)
            mixed = self.dense(
                self.attention(q, k, v, bias, heads, (self.width / heads) ** -0.5), f"{layer}.{names.out}"
            )
            x = self.norm(op("Add", x, mixed), f"{layer}.{names.attention_norm}")
            inner = op("Gelu", self.dense(x, f"{layer}.{names.inner}"))
            x = self.norm(op("Add", x, self.dense(inner, f"{layer}.{names.outer}")), f"{layer}.{names.norm}")
        return x

    def frozen(self) -> Graph:
        """`vectors` [B, D]."""
        states = self.encode()
        if self.config.pooling == "mean":
            states = self.op(
                "LayerNormalization", self.mean(self.axis(self.mask, 1), states), np.ones(self.width, np.float32)
            )
        self.output("vectors", self.op("Gather", states, 0, axis=1))
        return self

    def tuned(self) -> Graph:
        """`slots` [B, S, D] to `vectors` [B, S, D], and for mentions `starts` and `ends` [B, S, L]."""
        op, heads = self.op, self.config.heads
        states, slots = self.encode(), self.input("slots", FLOAT, "B", "S", self.width)
        q, k, v = self.dense(slots, "head.query"), self.dense(states, "head.key"), self.dense(states, "head.value")
        attended = self.dense(
            self.attention(q, k, v, self.bias_for(slots), heads, (self.width / heads) ** -0.5), "head.out"
        )
        self.output("vectors", self.norm(self.dense(attended, "head.project"), "head.norm", 1e-5))
        if self.config.mentions:
            for edge in ("start", "end"):
                scores = op(
                    "MatMul",
                    self.dense(slots, f"head.{edge}_slot"),
                    self.swap(self.dense(states, f"head.{edge}_token")),
                )
                self.output(f"{edge}s", op("Mul", scores, float(len(self.weights[f"head.{edge}_slot.bias"]) ** -0.5)))
            self.output("kinds", self.constant(self.weights["head.kinds"]))
        return self
