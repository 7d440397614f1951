"""What the generator is shown of a labelled turn."""

from __future__ import annotations

import json
import random
from pathlib import Path

from tests.models.test_routing import CENTRE
from tests.support.backbones import Lab
from turnstate import Schema
from turnstate.engines.cofundst.prompts import KEEP
from turnstate_training.cofundst.batches import Example
from turnstate_training.cofundst.dialogue_examples import DialogueExamples
from turnstate_training.cofundst.task import build_model

DAYS = [{"cafe.day": "Friday"}, {"cafe.day": "Monday"}]


def draws(lab: Lab, folder: Path, schema: Schema, states: list[dict[str, str]], *overrides: str) -> list[Example]:
    """Sixty draws of the last of some one-turn dialogues."""
    lines = [json.dumps({"turns": [{"user": " ".join(["on", *s.values()]), "state": s}]}) for s in states]
    (folder / "turns.jsonl").write_text("\n".join(lines), encoding="utf-8")
    recipe = lab.recipe("cofundst-small", *overrides)
    examples = DialogueExamples(folder / "turns.jsonl", schema, 1, build_model(recipe)[1], recipe.generator)
    return [examples.draw(len(states) - 1, random.Random(seed), 0) for seed in range(60)]


def of_the_day(examples: list[Example]) -> Example:
    return next(example for example in examples if example.row.blocks[0].slot_id == "cafe.day")


def test_a_routing_example_marks_the_service_that_changed(lab: Lab, tmp_path: Path) -> None:
    example, *_ = draws(lab, tmp_path, CENTRE, DAYS, "model.route_threshold=0.2", "generator.routing=1")
    kept = {b.slot_id: a.operation == KEEP for b, a in zip(example.row.blocks, example.answers, strict=True)}
    assert kept == {"pool": True, "cafe": False, "squash": True}


def test_a_mistaken_value_is_shown_and_the_right_one_taught(lab: Lab, tmp_path: Path) -> None:
    example = of_the_day(draws(lab, tmp_path, CENTRE, DAYS, "generator.mistaken=1"))
    pieces = {source.origin: source.piece for source in example.row.sources}
    assert pieces["state"].text == "Friday"
    assert example.answers[0].ids == pieces["user"].ids[1:]


def test_a_date_can_be_shown_as_a_list_of_days(lab: Lab, tmp_path: Path) -> None:
    example = of_the_day(draws(lab, tmp_path, CENTRE, DAYS, "generator.closing=1"))
    assert len(example.row.blocks[0].choices) == 7
    assert example.answers[0].choice.lower() == "monday"


def test_the_size_of_a_short_row_does_not_tell_whether_it_changes(lab: Lab, tmp_path: Path) -> None:
    schema = Schema.model_validate({"name": "form", "slots": [{"name": name} for name in "abcdefghij"]})
    idle, changing = (
        {len(example.row.blocks) for example in draws(lab, tmp_path, schema, [state])} for state in ({}, {"a": "x"})
    )
    assert idle == set(range(1, 8)) <= changing


def test_plain_turns_can_be_left_out(lab: Lab, tmp_path: Path) -> None:
    turns = [
        {"user": "the cafe on friday", "services": ["cafe"], "state": {"cafe.day": "Friday"}},
        {"user": "thanks", "services": ["cafe"], "state": {"cafe.day": "Friday"}},
        {"system": "Or Monday?", "user": "yes, that", "services": ["cafe"], "state": {"cafe.day": "Monday"}},
        {"user": "no, Sunday", "services": ["cafe"], "state": {"cafe.day": "Sunday"}},
        {"user": "forget the day", "services": ["cafe"], "state": {}},
        {"user": "a swim on Tuesday", "services": ["pool"], "state": {"pool.day": "Tuesday"}},
    ]
    (tmp_path / "turns.jsonl").write_text(json.dumps({"turns": turns}), encoding="utf-8")
    recipe = lab.recipe("cofundst-small")
    examples = DialogueExamples(tmp_path / "turns.jsonl", CENTRE, 1, build_model(recipe)[1], recipe.generator, plain=0)
    rows = [examples.draw(index, random.Random(0), 1).row for index in range(len(examples))]
    said = [source.piece.text.lower() for row in rows for source in row.sources if source.origin == "user"]
    assert said == ["thanks", "yes, that", "forget the day", "a swim on tuesday"]
