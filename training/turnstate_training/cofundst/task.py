"""Training CoFunDST from a recipe."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

from torch import Tensor
from transformers import T5ForConditionalGeneration

from turnstate.engines.backbone import locate
from turnstate.engines.cofundst.prompts import Prompter
from turnstate.engines.cofundst.tokens import Encoder
from turnstate.engines.manifest import TOKENIZER, GeneratorConfig
from turnstate.errors import InputError
from turnstate.files import read_schema
from turnstate_training.adapters import add_lora
from turnstate_training.cofundst.batches import Example, collate
from turnstate_training.cofundst.dialogue_examples import DialogueExamples
from turnstate_training.cofundst.model import CoFunDST
from turnstate_training.cofundst.qa_examples import QAExamples
from turnstate_training.recipe import Recipe
from turnstate_training.sampling import mixture


def build_model(recipe: Recipe) -> tuple[CoFunDST, Prompter]:
    assert isinstance(recipe.model, GeneratorConfig)
    folder = locate(recipe.backbone)
    t5: Any = T5ForConditionalGeneration.from_pretrained(folder, dropout_rate=recipe.dropout)
    add_lora(t5, recipe)
    prompter = Prompter(Encoder(folder / TOKENIZER), recipe.model)
    operations = [prompter.encoder.encode(word).ids[0] for word in ("none", "any", "remove")]
    return CoFunDST(t5, recipe.model, recipe.generator, operations), prompter


class GeneratorTask:
    """One stage, over a weighted mixture of dialogue and QA corpora."""

    stages = 1

    def __init__(self, recipe: Recipe) -> None:
        self._recipe, data = recipe, recipe.data
        self.model, prompter = build_model(recipe)
        self.config = prompter.config
        schema = read_schema(data.at(data.schema_)) if data.schema_ else None
        corpora = [corpus for corpus in data.train.values() if corpus.weight]
        if not corpora:
            raise InputError("data.train has no corpus with a weight above 0")
        if self.config.predicts == "state" and any(corpus.format != "qa" for corpus in corpora):
            raise InputError("the paper's form (model.predicts: state) trains on QA corpora only")
        self._weights = [corpus.weight for corpus in corpora]
        self._corpora: list[QAExamples | DialogueExamples] = [
            QAExamples(data.at(corpus.path), prompter, recipe.generator)
            if corpus.format == "qa"
            else DialogueExamples(data.at(corpus.path), schema, corpus.idle, prompter, recipe.generator, corpus.plain)
            for corpus in corpora
        ]
        self.schema = schema

    def begin(self, stage: int, seconds: float | None) -> int:
        recipe = self._recipe
        return (
            max(1, round(recipe.epochs * sum(map(len, self._corpora)) / recipe.batch))
            if recipe.steps is None
            else recipe.steps
        )

    def examples(self, step: int, progress: float) -> list[Example]:
        recipe = self._recipe
        rng = random.Random(f"{recipe.seed}/{step}")
        picks = mixture([len(corpus) for corpus in self._corpora], self._weights, recipe.batch, step, recipe.seed)
        return [self._corpora[corpus].draw(index, rng, progress) for corpus, index in picks]

    def collate(self, examples: Sequence[Example]) -> dict[str, Tensor]:
        return collate(examples)
