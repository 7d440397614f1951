"""CSS: ONNX against PyTorch, and what the paper says of its losses and its self-training."""

from __future__ import annotations

import json
import math
import random
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import torch
from safetensors.torch import save_file

from tests.support.backbones import Lab
from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.base import Query
from turnstate.engines.css.ontology import Ontology
from turnstate.engines.manifest import ADAPTER, Manifest
from turnstate_training import self_training
from turnstate_training.adapters import adapter_tensors, load_adapter
from turnstate_training.css.examples import Example, collate
from turnstate_training.css.model import contrastive_loss
from turnstate_training.css.swapping import swap_values
from turnstate_training.css.task import MatcherTask, split
from turnstate_training.train import train
from turnstate_training.turns import exchanges


def task_for(lab: Lab, folder: Path, name: str, *overrides: str, family: str = "bert") -> MatcherTask:
    torch.manual_seed(0)
    task = MatcherTask(lab.recipe(name, "data.labelled=0.5", *overrides, family=family), folder)
    task.begin(0, None)
    return task


@pytest.mark.parametrize(
    ("name", "family"),
    [("css-paper-base", "bert"), *(("css-tuned", family) for family in ("bert", "distilbert", "roberta", "electra"))],
)
def test_onnx_agrees_with_pytorch_alone_and_padded(lab: Lab, tmp_path: Path, name: str, family: str) -> None:
    task = task_for(lab, tmp_path, name, family=family)
    with torch.no_grad():
        for parameter in (parameter for parameter in task.model.parameters() if parameter.requires_grad):
            parameter.add_(0.03 * torch.randn_like(parameter))
    load_adapter(task.model, tensors := adapter_tensors(task.model))
    save_file(tensors, tmp_path / ADAPTER)
    bundle.seal(tmp_path, Manifest(name="test", backbone=lab.recipe(name, family=family).backbone, model=task.config))
    bundle.build(tmp_path, tmp_path / "bundle", "fp32")
    engine = bundle.load(tmp_path / "bundle", "cpu")
    said = exchanges(task.labelled[0], 2)
    jobs = [engine.prepare(Query(task.schema, said[n], said[:n], {"players": "4"} if n else {})) for n in range(3)]
    with torch.no_grad():
        expected = task.model.eval().logits(collate([Example(job.inputs[0]) for job in jobs])).numpy()
    for engine.pass_tokens in (0, 10_000):
        for turn, slots in zip(expected, engine.scores(jobs), strict=True):
            for wanted, got in zip(turn, slots, strict=True):
                np.testing.assert_allclose(got, wanted[: len(got)], atol=2e-3)


def test_the_paper_form_is_a_softmax_over_plain_distances(lab: Lab, tmp_path: Path) -> None:
    task, vectors = task_for(lab, tmp_path, "css-paper-base"), []
    task.model.head.norm.register_forward_hook(lambda module, inputs, output: vectors.append(output))
    batch = task.collate(task.examples(0, 0))
    losses = task.model.eval()(batch)
    distances = (vectors[0][:, :, None] - task.model.candidates).norm(dim=-1).masked_fill(~task.model.real, math.inf)
    expected = torch.nn.functional.cross_entropy(-distances.flatten(0, 1), batch["targets"].flatten(), reduction="sum")
    assert set(losses) == {"state"}
    assert losses["state"].item() == pytest.approx(expected.item(), rel=1e-4)
    assert not task.model.candidates.requires_grad
    assert not task.model.slots.requires_grad


def test_the_contrastive_term_on_a_worked_example() -> None:
    views = torch.eye(2)  # each anchor has its partner at cosine 1, and two negatives at cosine 0
    assert contrastive_loss(views, 3 * views, torch.tensor([0, 1]), 0.5).item() == pytest.approx(
        -math.log(math.e**2 / (math.e**2 + 2))
    )
    assert contrastive_loss(views, views, torch.tensor([0, 0]), 0.5).item() == 0


def test_the_second_view_differs_by_dropout_and_trains_only_the_encoder(lab: Lab, tmp_path: Path) -> None:
    task = task_for(lab, tmp_path, "css-paper-ssl", "dropout=0")
    batch = task.collate(task.examples(0, 0))
    first, second = (task.model.train()(batch)["contrastive"] for _ in range(2))
    first.backward()
    assert first.item() != second.item()
    assert task.model.backbone.get_input_embeddings().weight.grad.abs().sum() > 0
    assert all(parameter.grad is None for parameter in task.model.head.parameters())


def test_word_dropout_spares_the_state(lab: Lab, tmp_path: Path) -> None:
    task = task_for(lab, tmp_path, "css-paper-base")
    plain, dropped = (task._examples.labelled(task.labelled[0], 2, 0, rate, random.Random(0)).input for rate in (0, 1))
    assert [a != b for a, b in zip(plain.ids, dropped.ids, strict=True)] == plain.said
    assert 4 < plain.said.count(False) < len(plain.said)


def test_unlabelled_dialogues_are_others_and_carry_no_labels(lab: Lab, tmp_path: Path) -> None:
    labelled, unlabelled = split(task_for(lab, tmp_path, "css-tuned").labelled, 0.25, 0.5, seed=1)
    assert (len(labelled), len(unlabelled)) == (2, 4)
    assert {d.id for d in labelled}.isdisjoint(d.id for d in unlabelled)
    assert not any(dialogue.labelled for dialogue in unlabelled)


def test_pseudo_labels_go_turn_by_turn_on_the_models_own_state(lab: Lab, tmp_path: Path) -> None:
    task = task_for(lab, tmp_path, "css-paper-st")
    examples, dialogue = task._examples, task.unlabelled[0]
    states, *_ = self_training.matcher_labels(task.model, examples, task.unlabelled)
    assert any(states)
    for index, (before, state) in enumerate(zip([{}, *states], states, strict=False)):
        best = task.model.logits(collate([Example(examples.read(dialogue, index, before))]))[0].argmax(-1).tolist()
        assert best == [examples.ontology.number(s, state.get(k)) for s, k in enumerate(examples.ontology.slot_ids)]


def test_each_round_relabels_and_trains_on_both_sets(lab: Lab, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    label, teachers = self_training.matcher_labels, []

    def watched(model: Any, *rest: Any) -> Any:
        teachers.append(model.head.project.weight.sum().item())
        return label(model, *rest)

    monkeypatch.setattr(self_training, "matcher_labels", watched)
    recipe = lab.recipe("css-paper", "data.labelled=0.25", "matcher.round_steps=2", "data.dev=")
    assert train(recipe, tmp_path).stage == 3
    assert len(set(teachers)) == 3
    assert [len(json.loads((tmp_path / f"labels-round-{n}.json").read_text())) for n in (1, 2, 3)] == [8, 8, 8]
    task = MatcherTask(recipe, tmp_path)
    task.begin(1, None)
    assert [len({dialogue.id for dialogue, _ in pool}) for pool in task._pools] == [4, 8]


def test_mentions_include_synonyms_and_typed_forms() -> None:
    slots = [
        {"name": "area", "choices": ["centre", "guest house"], "synonyms": {"centre": ["downtown"]}},
        {"name": "people", "type": "integer", "values": ["2", "12"]},
        {"name": "time", "type": "time", "values": ["19:00"]},
    ]
    ontology, text = (
        Ontology(Schema.model_validate({"name": "x", "slots": slots}), {}),
        "A Guesthouse downtown for two at 7pm",
    )
    found = {
        text[place.start : place.stop]: ontology.text(place.slot, place.candidate) for place in ontology.places(text)
    }
    assert found == {"Guesthouse": "guest house", "downtown": "centre", "two": "2", "7pm": "19:00"}


def test_a_teachers_words_become_candidates() -> None:
    slots = [{"name": "food", "values": ["italian"]}, {"name": "time", "type": "time", "values": ["19:00"]}]
    ontology = Ontology(Schema.model_validate({"name": "x", "slots": slots}), {})
    states = [{"food": ["Itallian"], "time": ["7pm", "19:00"]}, {"food": ["a table"]}]
    assert self_training.onto_candidates(states, ontology) == [{"food": ["italian"], "time": ["19:00"]}, {}]


def test_swapped_values_change_in_the_text_and_the_labels_together() -> None:
    slots = [{"name": "to", "values": ["Ely", "York"]}, {"name": "people", "type": "integer", "values": ["2", "3"]}]
    turn = {"user": "2 to ELY, preferably", "state": {"to": "Ely", "people": "2"}}
    dialogue = Dialogue.model_validate({"schema": {"name": "x", "slots": slots}, "turns": [turn]})
    turns = [swap_values(dialogue, 0, dialogue.schema_, random.Random(seed)).turns[0] for seed in range(8)]
    assert {(turn.user, *turn.state["to"], *turn.state["people"]) for turn in turns} == {
        ("2 to ELY, preferably", "Ely", "2"),
        ("2 to York, preferably", "York", "2"),
    }
