"""CoFunDST against transformers' T5, ONNX against PyTorch, and what the paper says of its terms."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from tests.support.backbones import EXAMPLES, Lab
from turnstate.core.schema import Schema
from turnstate.core.values import Context
from turnstate.engines import bundle
from turnstate.engines.base import Exchange, Query
from turnstate.engines.cofundst.engine import Generator
from turnstate.engines.cofundst.prompts import KEEP, Prompter, Row
from turnstate.engines.cofundst.search import Search
from turnstate.engines.cofundst.tokens import END
from turnstate.engines.manifest import ADAPTER, Manifest
from turnstate.files import read_schema
from turnstate_training.adapters import adapter_tensors, load_adapter
from turnstate_training.cofundst.answers import find_answer
from turnstate_training.cofundst.batches import Answer, Example, collate
from turnstate_training.cofundst.model import CoFunDST
from turnstate_training.cofundst.qa_examples import Record, unanswerable
from turnstate_training.cofundst.task import build_model
from turnstate_training.frozen import quantise_frozen
from turnstate_training.recipe import Recipe, load_recipe

SCHEMA = read_schema(EXAMPLES / "escape_room.yaml")
QUERIES = [
    Query(
        SCHEMA,
        Exchange("How many of you?", "We are 4. It's for Søren Ek, tomorrow"),
        [Exchange("", "hello there " * 40)],
        {"time": "7pm"},
    ),
    Query(SCHEMA, Exchange("", "tomorrow")),
]


def examples(prompter: Prompter) -> list[Example]:
    """Closed slots answer with their last choice, and open ones with "tomorrow"."""
    rows = [row for query in QUERIES for row in prompter.rows(query)]
    return [
        Example(
            row, [find_answer(row, b, [[*b.choices, "tomorrow"][len(b.choices) - 1]], Context()) for b in row.blocks]
        )
        for row in rows
    ]


def disturbed(recipe: Recipe) -> tuple[CoFunDST, Prompter]:
    """A model whose adapter and fusion are no longer zero."""
    torch.manual_seed(0)
    model, prompter = build_model(recipe)
    with torch.no_grad():
        for parameter in (parameter for parameter in model.parameters() if parameter.requires_grad):
            parameter.add_(0.03 * torch.randn_like(parameter))
        model.head.operation_bias.zero_()
    load_adapter(model, adapter_tensors(model))
    return model.eval(), prompter


def torch_loss(model: CoFunDST, batch: Sequence[Example]) -> float:
    with torch.no_grad():
        return float(model(collate(batch))["answer"])


def onnx_loss(engine: Generator, batch: Sequence[Example]) -> float:
    """The same sum of negative log-probabilities, through the serving engine's own passes."""

    class Forced(Search):
        def __init__(self, row: Row, index: int, answer: Answer) -> None:
            super().__init__(row, row.blocks[index], 0.5)
            self.ids, self.asked = answer.ids, False

        def wanted(self) -> list[tuple[int, ...]]:
            asked, self.asked = self.asked, True
            return [] if asked else [self.ids[:n] for n in range(len(self.ids) + 1)]

        def loss(self) -> float:
            return -sum(np.log(self._next[self.ids[:n]][token]) for n, token in enumerate((*self.ids, END)))

    searches = [[Forced(e.row, i, answer) for i, answer in enumerate(e.answers) if answer] for e in batch]
    engine._search([example.row for example in batch], searches)
    return sum(search.loss() for row in searches for search in row)


def exported(model: CoFunDST, recipe: Recipe, folder: Path, precision: str) -> Generator:
    save_file(adapter_tensors(model), folder / ADAPTER)
    bundle.seal(folder, Manifest(name="test", backbone=recipe.backbone, model=model.config))
    bundle.build(folder, folder / precision, precision)
    return bundle.load(folder / precision, "cpu")


@pytest.mark.parametrize("name", ["cofundst-small", "cofundst-paper"])
def test_one_block_is_transformers_t5_on_real_weights(name: str) -> None:
    model, prompter = build_model(load_recipe(name, ["model.layout=per-slot", "model.pointer=false"]))
    batch = collate(examples(prompter)[:1])
    with torch.no_grad():
        ours = model.eval().decode(
            model.encode(batch), batch["segments"], batch["inputs"], batch["slots"], batch["steps"]
        )
        theirs = model.backbone(input_ids=batch["ids"], decoder_input_ids=batch["inputs"]).logits
        torch.testing.assert_close(model.backbone.lm_head(ours), theirs, atol=2e-3, rtol=1e-3)


@pytest.mark.parametrize(
    ("name", "override"),
    [
        *(("cofundst-small", f"model.layout={layout}") for layout in ("full", "joint", "shared", "per-slot")),
        ("cofundst-paper", "model.fusion=true"),
        ("cofundst-paper", "model.fusion=false"),
    ],
)
def test_onnx_agrees_with_pytorch_at_any_shape(lab: Lab, tmp_path: Path, name: str, override: str) -> None:
    recipe = lab.recipe(name, override)
    model, prompter = disturbed(recipe)
    engine, batch = exported(model, recipe, tmp_path, "fp32"), examples(prompter)
    for part in (batch[:1], batch[-1:], batch):
        assert onnx_loss(engine, part) == pytest.approx(torch_loss(model, part), rel=1e-4)
    assert torch_loss(model, batch) == pytest.approx(sum(torch_loss(model, [one]) for one in batch), rel=1e-4)


def test_half_precision_graphs_agree(lab: Lab, tmp_path: Path) -> None:
    recipe = lab.recipe("cofundst-small")
    model, prompter = disturbed(recipe)
    batch = examples(prompter)
    assert onnx_loss(exported(model, recipe, tmp_path, "fp16"), batch) == pytest.approx(
        torch_loss(model, batch), rel=0.01
    )


@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 1e-4), ("int8", 0.03)])
def test_the_shipped_bundle_agrees_with_pytorch(precision: str, tolerance: float) -> None:
    model, prompter = build_model(load_recipe("cofundst-small"))
    load_adapter(model, load_file(bundle.find_model("cofundst-small") / ADAPTER))
    engine, batch = bundle.load("cofundst-small", "cpu", precision), examples(prompter)
    assert onnx_loss(engine, batch) == pytest.approx(torch_loss(model.eval(), batch), rel=tolerance)


def test_int8_training_follows_the_exact_gradient_on_real_weights() -> None:
    model, prompter = build_model(load_recipe("cofundst-small"))
    load_adapter(model, load_file(bundle.find_model("cofundst-small") / ADAPTER))

    def gradient() -> torch.Tensor:
        model.zero_grad()
        model(collate(examples(prompter)))["answer"].backward()
        return torch.cat([p.grad.flatten() for p in model.parameters() if p.grad is not None])

    exact = gradient()
    quantise_frozen(model)
    assert 0 < (gradient() - exact).norm() < 0.2 * exact.norm()


def test_the_order_of_blocks_changes_nothing(lab: Lab) -> None:
    model, prompter = disturbed(lab.recipe("cofundst-small"))
    query, losses = QUERIES[0], []
    for slot_ids in (sorted(SCHEMA.by_id), sorted(SCHEMA.by_id, reverse=True)):
        blocks = [prompter.block(query, SCHEMA.name, slot_id, SCHEMA.by_id[slot_id]) for slot_id in slot_ids]
        row = Row(prompter.context(query, SCHEMA.name, prompter.said(query, 32), set(slot_ids)), blocks)
        losses.append(torch_loss(model, [Example(row, [Answer(KEEP)] * len(blocks))]))
    assert losses[0] == pytest.approx(losses[1], rel=1e-5)


def test_the_posterior_is_used_in_training_and_never_at_inference(lab: Lab) -> None:
    model, prompter = disturbed(lab.recipe("cofundst-paper", "dropout=0"))
    batch = collate(examples(prompter))
    before = {mode: model.train(mode).encode(batch) for mode in (True, False)}
    with torch.no_grad():
        model.head.posterior.weight.neg_()
    assert before[False].posterior is None
    assert torch.equal(model.eval().encode(batch).memory, before[False].memory)
    assert not torch.allclose(model.train().encode(batch).memory, before[True].memory)


def test_the_kld_is_from_the_posterior_to_the_prior(lab: Lab) -> None:
    model, prompter = disturbed(lab.recipe("cofundst-paper", "dropout=0"))
    batch = collate(examples(prompter))
    encoded = model.train().encode(batch)
    posterior, prior = (torch.distributions.Categorical(logits=each) for each in (encoded.posterior, encoded.prior))
    assert model(batch)["kld"].item() == pytest.approx(
        torch.distributions.kl_divergence(posterior, prior).sum().item(), rel=1e-3
    )
    # A slot's probability lies on its own choices and on "no choice", never on padding or another slot's.
    assert (encoded.prior.exp()[..., 1:] * (1 - batch["owners"])).sum() == 0


def test_the_ablations_drop_their_term(lab: Lab) -> None:
    kld_only, prompter = disturbed(lab.recipe("cofundst-paper-kld"))
    fuse_only, _ = disturbed(lab.recipe("cofundst-paper-fuse"))
    batch = collate(examples(prompter))
    assert set(fuse_only.train()(batch)) == {"answer"}
    for model, reaches_the_decoder in ((kld_only, False), (fuse_only, True)):
        model.train()(batch)["answer"].backward()
        assert (model.head.choice.weight.grad is not None) == reaches_the_decoder


def test_unanswerable_copies() -> None:
    mill = Record(context="Ada built the mill. It stands in York.", question="Where?", answer="York")
    other = Record(context="Bees dance.", question="Who dances?", answer="Bees")
    assert unanswerable(mill, [mill, other], 1, random.Random(0)) == Record(
        context="Ada built the mill.", question="Where?"
    )
    assert unanswerable(mill, [mill, other], 0, random.Random(0)) == Record(
        context=mill.context, question="Who dances?"
    )


@pytest.mark.parametrize(
    ("kind", "user", "label", "words"),
    [
        ("integer", "a table for two, please", "2", "two"),
        ("integer", "we are 4.", "4", "4"),
        ("time", "around 7pm would do", "19:00", "7pm"),
        ("text", "to King's Lynn!", "kings lynn", "King's Lynn"),
        ("integer", "14 of us", "4", None),
    ],
)
def test_a_label_is_found_as_the_words_that_mean_it(
    lab: Lab, kind: str, user: str, label: str, words: str | None
) -> None:
    _, prompter = build_model(lab.recipe("cofundst-small"))
    (row,) = prompter.rows(
        Query(Schema.model_validate({"name": "x", "slots": [{"name": "a", "type": kind}]}), Exchange("", user))
    )
    answer = find_answer(row, row.blocks[0], [label], Context())
    assert (answer and answer.ids) == (words and prompter.encoder.encode(words).ids)
