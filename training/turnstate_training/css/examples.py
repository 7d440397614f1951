"""Labelled turns as matcher examples."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines.base import Query
from turnstate.engines.css.inputs import Input, InputBuilder, padded
from turnstate.engines.css.ontology import Ontology
from turnstate_training.turns import exchanges

IGNORE = -100


@dataclass(frozen=True)
class Example:
    """`targets` has a candidate for each slot, or IGNORE where the label is not among them."""

    input: Input
    targets: Sequence[int] = ()
    dialogue: int = 0

    def __len__(self) -> int:
        return len(self.input.ids)


def collate(examples: Sequence[Example]) -> dict[str, Tensor]:
    batch = {name: torch.from_numpy(array) for name, array in padded([example.input for example in examples]).items()}
    mentions = [(row, *map(int, mention)) for row, example in enumerate(examples) for mention in example.input.mentions]
    return batch | {
        "mentions": torch.tensor(mentions, dtype=torch.long).view(-1, 6),
        "targets": torch.tensor([example.targets for example in examples], dtype=torch.long),
        "dialogues": torch.tensor([example.dialogue for example in examples]),
    }


class Examples:
    def __init__(self, schema: Schema, ontology: Ontology, builder: InputBuilder) -> None:
        self.schema, self.ontology, self._builder = schema, ontology, builder
        vocabulary = builder.tokenizer.get_vocab()
        self._unknown: int = vocabulary["[UNK]" if "[UNK]" in vocabulary else "<unk>"]

    def read(self, dialogue: Dialogue, index: int, before: Mapping[str, list[str]]) -> Input:
        """A turn's input, with the previous state spelled as the matcher itself would have written it."""
        *history, latest = exchanges(dialogue, index)
        state = {}
        for s, slot_id in enumerate(self.ontology.slot_ids):
            if labels := before.get(slot_id):
                state[slot_id] = self.ontology.text(s, self.ontology.number(s, labels) or 0) or labels[0]
        return self._builder.build(Query(self.schema, latest, history, state), self.ontology)

    def labelled(self, dialogue: Dialogue, index: int, number: int, word_dropout: float, rng: random.Random) -> Example:
        built = self.read(dialogue, index, (dialogue.turns[index - 1].state or {}) if index else {})
        ids = [
            self._unknown if said and rng.random() < word_dropout else token
            for token, said in zip(built.ids, built.said, strict=True)
        ]
        labels = dialogue.turns[index].state or {}
        targets = [self.ontology.number(s, labels.get(slot_id)) for s, slot_id in enumerate(self.ontology.slot_ids)]
        return Example(replace(built, ids=ids), [IGNORE if target is None else target for target in targets], number)
