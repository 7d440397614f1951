"""Training CSS from a recipe: a teacher on the labelled dialogues, then rounds of students that go on from it."""

from __future__ import annotations

import json
import logging
import os
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoConfig, AutoModel

from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines.backbone import locate
from turnstate.engines.base import passes
from turnstate.engines.css.graphs import check_family
from turnstate.engines.css.inputs import InputBuilder
from turnstate.engines.css.ontology import Ontology
from turnstate.engines.manifest import TOKENIZER, MatcherConfig
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_document, read_schema
from turnstate.tracker import Tracker
from turnstate_training import self_training
from turnstate_training.adapters import add_lora
from turnstate_training.css.candidates import labelled_values, with_candidates
from turnstate_training.css.examples import Example, Examples, collate
from turnstate_training.css.model import CSS, frozen_vectors
from turnstate_training.css.swapping import swap_values
from turnstate_training.recipe import Recipe
from turnstate_training.sampling import mixture
from turnstate_training.turns import usable_turns, with_states

log = logging.getLogger("turnstate")
Turns = list[tuple[Dialogue, int]]


def build_model(recipe: Recipe, schema: Schema) -> tuple[CSS, Examples]:
    assert isinstance(recipe.model, MatcherConfig)
    folder, ontology = locate(recipe.backbone), Ontology(schema, {})
    config = recipe.model.model_copy(update={"slots": tuple(ontology.slot_ids)})
    architecture = AutoConfig.from_pretrained(folder)
    check_family(architecture.to_dict())
    dropouts = ("hidden_dropout_prob", "attention_probs_dropout_prob", "dropout", "attention_dropout")
    architecture.update({name: recipe.dropout for name in dropouts if hasattr(architecture, name)})
    bert: Any = AutoModel.from_pretrained(folder, config=architecture)
    bert.pooler = None
    builder = InputBuilder(folder / TOKENIZER, config)
    texts = sorted({*ontology.slot_names(), *(text for texts in ontology.candidates for text in texts)})
    vectors: dict[str, Tensor] = {}
    for group in passes([(text, Example(builder.alone(text))) for text in texts], lambda pair: len(pair[1]), 1024):
        vectors.update(
            zip((text for text, _ in group), frozen_vectors(bert, collate([e for _, e in group]), config), strict=True)
        )
    add_lora(bert, recipe)
    slots, *candidates = (
        torch.stack([vectors[text] for text in each]) for each in (ontology.slot_names(), *ontology.candidates)
    )
    return CSS(bert, config, recipe.matcher, slots, candidates), Examples(schema, ontology, builder)


def split(
    dialogues: Sequence[Dialogue], labelled: float, unlabelled: float, seed: int
) -> tuple[list[Dialogue], list[Dialogue]]:
    """Whole dialogues, drawn by the seed. The two sets overlap only if the shares add up to more than all."""
    order = random.Random(seed).sample(list(dialogues), len(dialogues))
    hidden = order[len(order) - round(unlabelled * len(order)) :]
    return order[: max(round(labelled * len(order)), labelled > 0)], [
        with_states(dialogue, None) for dialogue in hidden
    ]


def _turns(dialogues: Sequence[Dialogue], idle: float = 1) -> Turns:
    rng = random.Random(0)
    return [(d, index) for d in dialogues for index in usable_turns([turn.state for turn in d.turns], idle, rng)]


class MatcherTask:
    def __init__(self, recipe: Recipe, folder: Path) -> None:
        self._recipe, self._folder, data = recipe, folder, recipe.data
        if data.schema_ is None:
            raise InputError("a matcher is trained for one schema: set data.schema")
        schema = read_schema(data.at(data.schema_))
        dialogues = [
            d for corpus in data.train.values() if corpus.weight for d in read_dialogues(data.at(corpus.path), schema)
        ]
        self.labelled, self.unlabelled = split(
            dialogues, data.labelled, data.unlabelled if recipe.matcher.rounds else 0, recipe.seed
        )
        if data.unlabelled_file:
            self.unlabelled = [with_states(d, None) for d in read_dialogues(data.at(data.unlabelled_file), schema)]
        if recipe.matcher.rounds and not self.unlabelled:
            raise InputError(
                "self-training needs unlabelled dialogues: raise data.unlabelled or set data.unlabelled_file"
            )
        if not _turns(self.labelled) and not (recipe.matcher.teacher and recipe.matcher.rounds):
            raise InputError("there are no labelled turns, and no matcher.teacher to label others")
        if data.ontology:
            schema = with_candidates(schema, read_document(data.at(data.ontology)).data)
        else:
            schema = with_candidates(schema, labelled_values(self.labelled))
        self._taught: list[self_training.States] | None = None
        self.stages = 1 + recipe.matcher.rounds
        if recipe.matcher.teacher and recipe.matcher.rounds:
            self._taught = self._remembered("teacher", self._ask_teacher)
            if not data.ontology:
                schema = with_candidates(schema, labelled_values(map(with_states, self.unlabelled, self._taught)))
        if bare := [slot_id for slot_id, slot in schema.by_id.items() if not (slot.closed or slot.values)]:
            raise InputError(f"neither the schema nor the labels give candidates for {', '.join(bare)}; add `values`")
        self.schema = schema
        self.model, self._examples = build_model(recipe, schema)
        self.config = self.model.config
        self._stage = 0
        self._pools: list[Turns] = []

    def _ask_teacher(self) -> list[self_training.States]:
        recipe = self._recipe
        assert recipe.matcher.teacher is not None
        log.info("%s is labelling up to %d dialogues", recipe.matcher.teacher, len(self.unlabelled))
        teacher = Tracker.load(recipe.matcher.teacher, threads=recipe.threads)
        seconds = recipe.minutes * 60 * 0.4 if recipe.minutes and recipe.finish_in_time else None
        return self_training.within(self_training.teacher_labels(teacher, self.unlabelled), seconds)

    def _remembered(self, name: str, make: Any) -> list[self_training.States]:
        """Labels are kept in the run's folder, so that a resumed run learns from the same ones."""
        path = self._folder / f"labels-{name}.json"
        if not path.is_file():
            path.with_suffix(".new").write_text(json.dumps(make()), encoding="utf-8")
            os.replace(path.with_suffix(".new"), path)
        labels: list[self_training.States] = json.loads(path.read_text("utf-8"))
        return labels

    def begin(self, stage: int, seconds: float | None) -> int:
        recipe, settings = self._recipe, self._recipe.matcher
        self._stage, self._pools = stage, [_turns(self.labelled, settings.idle)]
        if stage == 0:
            steps, epochs = recipe.steps, recipe.epochs
        else:
            steps, epochs = settings.round_steps, settings.round_epochs
            if stage == 1 and self._taught is not None:
                labels = [self_training.onto_candidates(states, self._examples.ontology) for states in self._taught]
            else:
                fresh = self_training.matcher_labels(self.model, self._examples, self.unlabelled)
                labels = self._remembered(f"round-{stage}", lambda: self_training.within(fresh, seconds))
            log.info(
                "round %d: %d labelled dialogues and %d model-labelled ones", stage, len(self.labelled), len(labels)
            )
            self._pools.append(_turns(list(map(with_states, self.unlabelled, labels)), settings.idle))
        self._pools = [pool for pool in self._pools if pool]
        if not self._pools:
            return 0
        return max(1, round(epochs * sum(map(len, self._pools)) / recipe.batch)) if steps is None else steps

    def examples(self, step: int, progress: float) -> list[Example]:
        recipe, settings = self._recipe, self._recipe.matcher
        sizes, share = [len(pool) for pool in self._pools], settings.labelled_share
        weights = [share, 1 - share] if share is not None and len(sizes) == 2 else sizes
        rng = random.Random(f"{recipe.seed}/{self._stage}/{step}")
        numbers: dict[int, int] = {}
        picks = (
            self._pools[pool][i]
            for pool, i in mixture(sizes, weights, recipe.batch, step, f"{recipe.seed}/{self._stage}")
        )
        examples = []
        for dialogue, index in picks:
            number = numbers.setdefault(id(dialogue), len(numbers))
            if settings.swap_values and rng.random() < settings.swap_values:
                dialogue = swap_values(dialogue, index, self.schema, rng)
            examples.append(self._examples.labelled(dialogue, index, number, settings.word_dropout, rng))
        return examples

    def collate(self, examples: Sequence[Example]) -> dict[str, Tensor]:
        return collate(examples)
