"""The usual way to run the same models: transformers on PyTorch, over the whole history."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer, T5ForConditionalGeneration

from turnstate.core.schema import Schema
from turnstate.core.text import words
from turnstate.engines.backbone import locate
from turnstate.engines.manifest import Backbone

Turn = dict[str, str]
NEW_TOKENS = 6  # a tuned model writes short values; an untuned one would run on, and flatter the comparison
Baseline = Callable[[Sequence[Turn]], None]


def generator(backbone: Backbone, schema: Schema, device: str) -> Baseline:
    """`generate`, with one prompt for each slot, all in one batch."""
    folder = locate(backbone)
    tokenizer = AutoTokenizer.from_pretrained(folder, truncation_side="left")
    model: Any = T5ForConditionalGeneration.from_pretrained(folder).to(device).eval()
    questions = [
        f"Question: what is the {words(slot_id)}, {slot.description}?"
        + (f" Options: {', '.join(slot.closed)}, none." if slot.closed else " Answer none if it was not said.")
        for slot_id, slot in schema.by_id.items()
    ]

    @torch.inference_mode()
    def run(turns: Sequence[Turn]) -> None:
        history = " ".join(f"system: {turn['system']} user: {turn['user']}" for turn in turns)
        batch = tokenizer(
            [f"{history} {q}" for q in questions], padding=True, truncation=True, max_length=512, return_tensors="pt"
        )
        tokenizer.batch_decode(model.generate(**batch.to(device), max_new_tokens=NEW_TOKENS), skip_special_tokens=True)

    return run


def matcher(schema: Schema, device: str) -> Baseline:
    """BERT-base over the whole history. The state's tokens and the matching head are left out, in its favour."""
    folder = locate(Backbone(name="google-bert/bert-base-uncased"))
    tokenizer = AutoTokenizer.from_pretrained(folder, truncation_side="left")
    model = AutoModel.from_pretrained(folder).to(device).eval()

    @torch.inference_mode()
    def run(turns: Sequence[Turn]) -> None:
        text = " ".join(f"{turn['system']} {turn['user']}" for turn in turns[-21:])
        model(
            **tokenizer(text, truncation=True, max_length=512, return_tensors="pt").to(device)
        ).last_hidden_state.cpu()

    return run


def matrix_rate(device: str) -> float:
    """The best fp32 matrix multiplication rate seen, in operations a second."""
    a, best = torch.randn(1024, 1024, device=device), float("inf")
    for _ in range(20):
        started = time.perf_counter()
        (a @ a).sum().item()
        best = min(best, time.perf_counter() - started)
    return 2 * 1024**3 / best
