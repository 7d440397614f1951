"""Schema and dialogue files, as people save and mistype them."""

import gzip
import json
from collections.abc import Callable
from pathlib import Path

import pytest

from turnstate.core.schema import Schema
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_schema, staged

YAML = """\
name: café
slots:
  - name: size
    choices: [yes, no, 2, 007, 17:30]
  - {name: count, type: integer, min: 1}
"""
DATA = {
    "name": "café",
    "slots": [
        {"name": "size", "choices": ["yes", "no", 2, "007", "17:30"]},
        {"name": "count", "type": "integer", "min": 1, "description": None},
    ],
}
SCHEMA = Schema.model_validate(DATA)
LINE = '{"id": 7, "note": "x", "turns": [{"system": null, "user": "two\u2028", "state": {"count": 2, "size": null}}]}\n'
SAVED_AS: dict[str, Callable[[str], str]] = {
    "plain": lambda text: text,
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n" + text.replace("\n", "  \n\n"),
    "no last newline": str.rstrip,
}


def saved(path: Path, text: str) -> Path:
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())
    return path


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_a_file_was_saved_changes_nothing(tmp_path: Path, way: str) -> None:
    assert read_schema(saved(tmp_path / "s.yaml", SAVED_AS[way](YAML))) == SCHEMA
    assert read_schema(saved(tmp_path / "s.JSON", SAVED_AS[way](json.dumps(DATA, indent="\t")))) == SCHEMA
    for name in ("d.jsonl", "d.jsonl.gz"):
        (dialogue,) = read_dialogues(saved(tmp_path / name, SAVED_AS[way](LINE)), SCHEMA)
        assert (dialogue.id, dialogue.model_extra) == ("7", {"note": "x"})
        assert [(t.system, t.user, t.state) for t in dialogue.turns] == [("", "two\u2028", {"count": ["2"]})]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("choices", "choises", "slots[0].choises (line 4): unknown key 'choises'; did you mean 'choices'?"),
        ("slots", "Slots", "Slots (line 2): unknown key 'Slots'; did you mean 'slots'?"),
        ("integer", "int", "slots[1].type (line 5): Input should be 'text', 'integer'"),
        ("min: 1", "min: one", "slots[1].min (line 5): write it as a number"),
        ("min: 1", "min: 3, max: 2", "slots[1] (line 5): `min` is above `max`"),
        ("type: integer, ", "", "slots[1].min (line 5): a text slot has no bounds"),
        ("min: 1", "pattern: '('", "slots[1].pattern (line 5): not a usable regular expression"),
        ("min: 1", "min: 1, min: 2", "line 5: the key 'min' is given twice"),
        ("min: 1", "description: how many, at most", "line 5: 'at most' has no value; put text that has a comma in"),
        ("name: count, ", "", "slots[1].name (line 5): Field required"),
        ("name: count", "name: size", "the slot 'size' is given twice"),
        ("name: count", "name: a.b", "slots[1].name (line 5): use letters, digits"),
        ("[yes, no, 2, 007, 17:30]", "small, large", "slots[0].choices (line 4): should be a list"),
        ("[yes, no,", "[yes, YES,", "(line 3): the choice 'yes' is given twice"),
        ("17:30]", "17:30]\n    synonyms: {yse: [ok]}", "names 'yse', not a choice or value; did you mean 'yes'?"),
        ("17:30]", "17:30", "line 4"),
        ("    choices", "\tchoices", "line 4, column 1; indent and separate with plain spaces"),
        ("name: count", "name: *other", "line 5: YAML aliases"),
        ("slots:", "---\nslots:", "line 3: a second YAML document"),
        (YAML, "# nothing\n", "the document is empty"),
        (YAML, "- a\n", "should be a mapping"),
    ],
)
def test_a_mistake_in_a_schema_is_named_and_placed(tmp_path: Path, right: str, wrong: str, message: str) -> None:
    with pytest.raises(InputError, match=r"s\.yaml: ") as caught:
        read_schema(saved(tmp_path / "s.yaml", YAML.replace(right, wrong)))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"count"', '"cuont"', "turn 1: schema 'café' has no slot 'cuont'; did you mean 'count'?"),
        ('"user"', '"usr"', "turns[0].user: Field required"),
        ('"note": "x"', '"timezone": "London"', "timezone: 'London' is not an IANA time zone"),
        ('"note": "x"', '"locale": "English"', "locale: use a locale such as en-GB"),
        ('"note": "x"', '"schema": {"name": "a", "slot": []}', "schema.slot: unknown key 'slot'"),
        ("]}", "]", "not valid JSON at column "),
    ],
)
def test_a_mistake_in_a_dialogue_is_named_and_placed(tmp_path: Path, right: str, wrong: str, message: str) -> None:
    with pytest.raises(InputError, match=r"d\.jsonl, line 3: ") as caught:
        read_dialogues(saved(tmp_path / "d.jsonl", LINE + "\n" + LINE.replace(right, wrong)), SCHEMA)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s.yaml", YAML.encode("utf-16"), "save it as UTF-8"),
        ("s.yaml", YAML.encode("cp1252"), "save it as UTF-8"),
        ("s.yaml.gz", gzip.compress(YAML.encode(), mtime=0)[:-9], "ended before"),
        ("s.json", b'{"name": "a",\n "slots": [],}', "line 2"),
    ],
    ids=["utf-16", "cp1252", "cut short", "trailing comma"],
)
def test_a_file_that_cannot_be_read(tmp_path: Path, name: str, content: bytes, message: str) -> None:
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_schema(tmp_path / name)


def test_a_failure_leaves_the_old_folder_whole(tmp_path: Path) -> None:
    with staged(tmp_path / "out") as folder:
        (folder / "first").touch()
    with pytest.raises(FileNotFoundError), staged(tmp_path / "out") as folder:
        (folder / "no" / "second").touch()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["first", "out"]
