"""Tiny backbones with random weights and the real tokenizers, and data to train them on."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

import torch
import transformers

from tests.support.servers import ROOT
from turnstate.engines.backbone import locate
from turnstate.engines.manifest import TOKENIZER
from turnstate_training.recipe import Recipe, load_recipe

EXAMPLES = ROOT / "examples"
_SMALL = {
    "hidden_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 64,
    "vocab_size": 30522,
}
_T5 = {"d_model": 32, "d_kv": 16, "d_ff": 64, "num_heads": 2, "num_layers": 2}
_QUESTIONS = [
    {
        "context": "Ada built the mill. It stands in York.",
        "question": "Where is the mill?",
        "answer": "York",
        "answer_start": 33,
    },
    {
        "context": "The ferry leaves at noon. It is red.",
        "question": "What colour is it?",
        "answer": "red",
        "choices": ["red", "blue"],
    },
    {"context": "Bees dance to show the way.", "question": "Who sings?", "answer": None},
]


def make_backbone(family: str, folder: Path) -> Path:
    torch.manual_seed(0)
    if family in ("t5", "flan"):
        config = transformers.T5Config(**_T5, feed_forward_proj="relu" if family == "t5" else "gated-gelu")
        model, recipe = transformers.T5ForConditionalGeneration(config), "cofundst-small"
    else:
        sizes = {"dim": 32, "n_layers": 2, "n_heads": 2, "hidden_dim": 64} if family == "distilbert" else _SMALL
        config = transformers.AutoConfig.for_model(family, **sizes, initializer_range=0.2)
        model, recipe = transformers.AutoModelForMaskedLM.from_config(config), "css-multiwoz"
    model.save_pretrained(folder)
    shutil.copyfile(locate(load_recipe(recipe).backbone) / TOKENIZER, folder / TOKENIZER)
    return folder


def make_data(root: Path) -> Path:
    """Every file that a shipped recipe names, filled from the escape room example."""
    from turnstate.files import read_schema

    schema = read_schema(EXAMPLES / "escape_room.yaml").model_dump(mode="json", exclude_defaults=True)
    dialogues = [json.loads(line) for line in (EXAMPLES / "escape_room.jsonl").read_text("utf-8").splitlines()]
    values: dict[str, list[str]] = {}
    for state in (turn["state"] for dialogue in dialogues for turn in dialogue["turns"]):
        for slot_id, label in state.items():
            values.setdefault(slot_id, []).append(label if isinstance(label, str) else label[0])
    inline = [dialogue | {"schema": schema} for dialogue in dialogues]
    corpora = "written", "hard", "synthetic", "sgd", "restaurants8k", "nlupp", "snips"
    files = {f"{name}/train.jsonl": inline for name in corpora}
    files |= {f"{name}/train.jsonl": _QUESTIONS for name in ("mrqa", "squad", "race", "dream")}
    files |= {"dev-domains/train.jsonl": inline[:1], "sgd/test.jsonl": inline[:1], "labelled.jsonl": inline}
    files |= {
        "multiwoz/train.jsonl": dialogues,
        "multiwoz/dev.jsonl": dialogues[:1],
        "multiwoz/test.jsonl": dialogues[-3:],
    }
    files |= {"multiwoz/schema.yaml": [schema], "multiwoz/ontology.json": [values]}
    for name, records in files.items():
        (root / name).parent.mkdir(exist_ok=True, parents=True)
        (root / name).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return root


class Lab:
    """Shipped recipes, shrunk to run in a second."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.data = folder, make_data(folder / "data")

    def backbone(self, family: str) -> Path:
        folder = self._folder / family
        return folder if folder.is_dir() else make_backbone(family, folder)

    def overrides(self, family: str) -> list[str]:
        return [
            f"backbone.name={self.backbone(family)}",
            f"data.root={self.data}",
            "steps=2",
            "batch=4",
            "threads=1",
            "init=",
        ]

    def recipe(self, name: str, *overrides: str, family: str | None = None) -> Recipe:
        family = family or ("bert" if name.startswith("css") else "t5" if "paper" in name else "flan")
        return load_recipe(name, [*self.overrides(family), *overrides])
