"""The generator, and the packaged packs and written dialogues."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from turnstate.errors import InputError
from turnstate_training.corpora import convert, read_written
from turnstate_training.synthetic import generate, load_domains

Record = dict[str, Any]

PACK = """
- service: kites
  description: order a kite
  openers: ["I want a kite"]
  slots:
    - {name: count, descriptions: [how many], faker: small_number, say: ["{} kites"]}
    - {name: shape, descriptions: [its shape], choices: {delta: [delta], diamond: [diamond]}, say: ["a {} one"]}
"""


@pytest.fixture(scope="module")
def dialogues() -> list[Record]:
    return list(generate(load_domains(), 300, seed=1))


def slots_by_id(schema: Record) -> dict[str, Record]:
    if "slots" in schema:
        return {slot["name"]: slot for slot in schema["slots"]}
    return {f"{service['name']}.{slot['name']}": slot for service in schema["services"] for slot in service["slots"]}


def check_dialogue(dialogue: Record) -> None:
    """The schema is well formed, and each label is one of its slot's choices or a span of what was said by then."""
    slots = slots_by_id(dialogue["schema"])
    for slot in slots.values():
        assert re.fullmatch(r"[A-Za-z0-9_-]+", slot["name"])
        assert set(slot) <= {"name", "description", "type", "choices", "prefer"}
        assert not ("type" in slot and "choices" in slot)
    said = ""
    for turn in dialogue["turns"]:
        said += f"\n{turn['system']}\n{turn['user']}"
        assert not re.search("[\x01\x02]", said)
        for slot_id, (label, *_) in turn["state"].items():
            slot = slots[slot_id]
            allowed = ["yes", "no"] if slot.get("type") == "boolean" else slot.get("choices", said)
            assert label == "dontcare" or label in allowed, (dialogue["id"], slot_id)


def test_generated_labels_are_choices_or_exact_spans(dialogues: list[Record]) -> None:
    for dialogue in dialogues:
        check_dialogue(dialogue)


def test_written_labels_are_choices_or_exact_spans() -> None:
    written = list(read_written())
    assert len({dialogue["id"] for dialogue in written}) == len(written) > 0
    for dialogue in written:
        check_dialogue(dialogue)


def test_every_type_and_operation_is_generated(dialogues: list[Record]) -> None:
    types = {slot.get("type") for dialogue in dialogues for slot in slots_by_id(dialogue["schema"]).values()}
    assert types == {None, "integer", "number", "boolean", "date", "time", "email", "phone"}
    assert {"services" in dialogue["schema"] for dialogue in dialogues} == {True, False}
    steps = [
        (before["state"], after["state"])
        for dialogue in dialogues
        for before, after in zip(dialogue["turns"], dialogue["turns"][1:], strict=False)
    ]
    assert any(before == after for before, after in steps)
    assert any(set(before) - set(after) for before, after in steps)
    assert any(["dontcare"] in after.values() for _, after in steps)
    assert any(after.get(slot, value) != value for before, after in steps for slot, value in before.items())


def test_a_seed_gives_the_same_file_in_another_process(tmp_path: Path) -> None:
    convert("synthetic", None, tmp_path / "here", count=100, seed=3)
    convert("synthetic", None, tmp_path / "other", count=100, seed=4)
    code = (
        "import pathlib, sys; from turnstate_training.corpora import convert;"
        "convert('synthetic', None, pathlib.Path(sys.argv[1]), count=100, seed=3)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code, str(tmp_path / "there")], check=True, env=environment)
    here, there, other = ((tmp_path / name / "train.jsonl").read_bytes() for name in ("here", "there", "other"))
    assert here == there != other


def test_a_pack_of_ones_own(tmp_path: Path) -> None:
    (tmp_path / "kites.yaml").write_text(PACK)
    assert convert("synthetic", tmp_path / "kites.yaml", tmp_path / "out", count=50) == {"train.jsonl": 50}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("small_number", "tiny_number", r"kites\.count.*unknown faker kind"),
        ("{} kites", "some kites", r"kites\.count.*must hold one"),
        ("say:", "says:", "unknown key 'says'"),
        ("a kite", "a delta kite", "states the value 'delta'"),
        (", diamond: [diamond]", "", "at least two values"),
        ("  slots:", '  combos: ["{count} in {colour}"]\n  slots:', "must name slots"),
    ],
)
def test_a_faulty_pack_is_refused(tmp_path: Path, old: str, new: str, message: str) -> None:
    (tmp_path / "kites.yaml").write_text(PACK.replace(old, new))
    with pytest.raises(InputError, match=message):
        load_domains(tmp_path)


def test_count_must_be_positive(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="at least 1"):
        convert("synthetic", None, tmp_path, count=0)
