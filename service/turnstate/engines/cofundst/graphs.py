"""CoFunDST as two ONNX graphs. `turnstate_training.cofundst.model` is the same model in PyTorch.

Shapes: B rows, L tokens, S slots, C choices, T decoder tokens, V candidate tokens, H heads.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from turnstate.engines.backbone import Weights
from turnstate.engines.cofundst.arrays import buckets
from turnstate.engines.graph import BOOL, FLOAT, HIDDEN, LONG, Graph
from turnstate.engines.manifest import GeneratorConfig, Precision
from turnstate.errors import ModelError


def write_graphs(
    folder: Path, weights: Weights, t5: Mapping[str, Any], config: GeneratorConfig, precision: Precision
) -> None:
    if t5.get("model_type") != "t5":
        raise ModelError(f"CoFunDST needs a T5 backbone, not {t5.get('model_type')}")
    _Encoder(weights, t5, config, precision).build().save(folder / "encoder.onnx")
    _Decoder(weights, t5, config, precision).build().save(folder / "decoder.onnx")


class _Layers(Graph):
    """T5's sublayers, by their weights' names in transformers."""

    def __init__(self, weights: Weights, t5: Mapping[str, Any], config: GeneratorConfig, precision: Precision) -> None:
        super().__init__(precision)
        self.weights, self.t5, self.config = weights, t5, config
        self.heads: int = t5["num_heads"]
        self.farthest: int = t5.get("relative_attention_max_distance", 128)
        self.decoder_layers: int = t5.get("num_decoder_layers") or t5["num_layers"]

    def dense(self, x: str, name: str, *, exact: bool = False) -> str:
        return self.linear(x, self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias"), exact=exact)

    def head(self, x: str, name: str) -> str:
        return self.dense(x, f"head.{name}", exact=True)

    def norm(self, x: str, name: str | None) -> str:
        scale = self.weights[f"{name}.weight"] if name else np.ones(self.t5["d_model"], np.float32)
        return self.op(
            "SimplifiedLayerNormalization", x, scale, axis=-1, epsilon=self.t5.get("layer_norm_epsilon", 1e-6)
        )

    def position_bias(self, stack: str, distances: str, visible: str) -> str:
        """distances, visible [B, T, T] to [B, H, T, T]."""
        table = self.weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        far = self.farthest
        by_distance = table[buckets(np.arange(-far, far + 1), len(table), far, bidirectional=stack == "encoder")]
        by_distance = np.vstack([by_distance, np.full((1, self.heads), HIDDEN, np.float32)])
        index = self.op("Where", visible, self.op("Add", self.op("Clip", distances, -far, far), far), 2 * far + 1)
        return self.op("Transpose", self.op("Gather", by_distance, index), perm=[0, 3, 1, 2])

    def distances(self, positions: str) -> str:
        return self.op("Sub", self.axis(positions, 1), self.axis(positions, 2))

    def self_attention(self, x: str, layer: str, bias: str) -> str:
        normed = self.norm(x, f"{layer}.layer_norm")
        q, k, v = (self.dense(normed, f"{layer}.SelfAttention.{part}") for part in "qkv")
        return self.op("Add", x, self.dense(self.attention(q, k, v, bias, self.heads, 1.0), f"{layer}.SelfAttention.o"))

    def feed_forward(self, x: str, layer: str) -> str:
        normed, name = self.norm(x, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        if f"{name}.wi_0.weight" in self.weights:
            inner = self.op(
                "Mul", self.op("FastGelu", self.dense(normed, f"{name}.wi_0")), self.dense(normed, f"{name}.wi_1")
            )
        else:
            inner = self.op("Relu", self.dense(normed, f"{name}.wi"))
        # This output overflows half precision.
        return self.op("Add", x, self.dense(inner, f"{name}.wo", exact=self.precision == "fp16"))


class _Encoder(_Layers):
    """`arrays.encoder_inputs` to each decoder layer's cross-attention keys and values, and the pointer [B, S, L]."""

    def build(self) -> Graph:
        op = self.op
        ids, positions, segments = (self.input(name, LONG, "B", "L") for name in ("ids", "positions", "segments"))
        query, key = self.axis(segments, 2), self.axis(segments, 1)
        foreign = op(
            "And", op("And", op("Greater", query, 0), op("Greater", key, 0)), op("Not", op("Equal", query, key))
        )
        visible = op("GreaterOrEqual", key, 0)
        if self.config.layout in ("shared", "joint"):
            visible = op("And", visible, op("Not", op("And", op("Equal", query, 0), op("Greater", key, 0))))
        if self.config.layout == "shared":
            visible = op("And", visible, op("Not", foreign))
        bias = self.position_bias("encoder", op("Where", foreign, self.farthest, self.distances(positions)), visible)
        x = self.lookup(self.weights["shared.weight"], ids)
        for n in range(self.t5["num_layers"]):
            x = self.feed_forward(
                self.self_attention(x, f"encoder.block.{n}.layer.0", bias), f"encoder.block.{n}.layer.1"
            )
        memory = self.norm(x, "encoder.final_layer_norm")
        normed = self.norm(memory, None)
        questions = self.mean(self.input("questions", FLOAT, "B", "S", "L"), normed)
        if self.config.pointer:
            self.output("pointer", self._pointer(questions, normed))
        if self.config.fusion:
            memory = op("Add", memory, self.head(op("Mul", self._chosen(questions, normed), memory), "fuse"))
        for n in range(self.decoder_layers):
            for part in "kv":
                flat = self.dense(memory, f"decoder.block.{n}.layer.1.EncDecAttention.{part}")
                self.output(
                    f"{part}{n}", op("Transpose", op("Reshape", flat, [0, 0, self.heads, -1]), perm=[0, 2, 1, 3])
                )
        return self

    def _choose(self, none: str, scores: str, allowed: str) -> str:
        """Softmax over `none` [B, S, 1] and the allowed `scores` [B, S, N]; the last N probabilities."""
        masked = self.op("Where", self.op("Greater", allowed, 0.0), scores, HIDDEN)
        return self.op(
            "Slice", self.op("Softmax", self.op("Concat", none, masked, axis=-1), axis=-1), [1], [2**31], [-1]
        )

    def _pointer(self, questions: str, normed: str) -> str:
        scores = self.op("MatMul", self.head(questions, "point_from"), self.swap(self.head(normed, "point_to")))
        scores = self.op("Mul", scores, float(len(self.weights["head.point_to.weight"]) ** -0.5))
        return self._choose(
            self.head(questions, "point_nowhere"), scores, self.axis(self.input("copyable", FLOAT, "B", "L"), 1)
        )

    def _chosen(self, questions: str, normed: str) -> str:
        """Each choice token's prior probability, [B, L, 1]."""
        op, weights = self.op, self.weights
        choices = self.input("choices", FLOAT, "B", "C", "L")
        query = op("Tanh", self.head(questions, "prior"))
        keys = op("Tanh", self.head(self.mean(choices, normed), "choice"))
        no_choice = np.tanh(weights["head.choice.weight"] @ weights["head.no_choice"] + weights["head.choice.bias"])
        scores = op("MatMul", query, self.swap(keys))
        prior = self._choose(
            op("MatMul", query, no_choice[:, None]), scores, self.input("owners", FLOAT, "B", "S", "C")
        )
        return self.swap(op("MatMul", op("ReduceSum", prior, [1]), choices))


class _Decoder(_Layers):
    """A tree of prefixes for each slot, to logits [B, T, 3 + V]: the three operations, then `vocabulary`."""

    def build(self) -> Graph:
        op, weights = self.op, self.weights
        ids, slots, steps = (self.input(name, LONG, "B", "T") for name in ("ids", "slots", "steps"))
        bias = self.position_bias("decoder", self.distances(steps), self.input("visible", BOOL, "B", "T", "T"))
        key = self.axis(self.input("segments", LONG, "B", "L"), 1)
        readable = op("Or", op("Equal", key, 0), op("Equal", key, self.axis(slots, 2)))
        memory_bias = self.axis(op("Where", readable, 0.0, HIDDEN), 1)
        if self.config.pointer:
            own = op(
                "GatherND", self.input("pointer", FLOAT, "B", "S", "L"), self.axis(op("Sub", slots, 1), 2), batch_dims=1
            )
            memory_bias = op(
                "Add", memory_bias, op("Mul", self.axis(own, 1), weights["head.point_gain"][:, None, None])
            )
        x = self.lookup(weights["shared.weight"], ids)
        for n in range(self.decoder_layers):
            layer = f"decoder.block.{n}.layer"
            x = self.self_attention(x, f"{layer}.0", bias)
            k, v = (self.input(f"{part}{n}", FLOAT, "B", self.heads, "L", self.t5["d_kv"]) for part in "kv")
            q = self.dense(self.norm(x, f"{layer}.1.layer_norm"), f"{layer}.1.EncDecAttention.q")
            x = op(
                "Add",
                x,
                self.dense(self.attention(q, k, v, memory_bias, self.heads, 1.0), f"{layer}.1.EncDecAttention.o"),
            )
            x = self.feed_forward(x, f"{layer}.2")
        x = self.norm(x, "decoder.final_layer_norm")
        if "gated" not in self.t5.get("feed_forward_proj", "relu"):  # the first T5 ties its output layer
            x = op("Mul", x, float(self.t5["d_model"] ** -0.5))
        rows = self.lookup(
            weights.get("lm_head.weight", weights["shared.weight"]), self.input("vocabulary", LONG, "B", "V")
        )
        operations = self.linear(x, weights["head.operations"], weights["head.operation_bias"], exact=True)
        self.output("logits", op("Concat", operations, op("MatMul", x, self.swap(rows)), axis=-1))
        return self
