"""`turnstate schema import`."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from turnstate.cli import app
from turnstate.core.documents import parse_yaml
from turnstate.core.limits import Limits
from turnstate.core.schema import Schema
from turnstate.errors import InputError
from turnstate.files import read_schema
from turnstate.importers import Imported, import_schema

DOMAIN = """\
version: "3.1"
intents: [greet]
slots:
  cuisine:
    type: categorical
    values: [thai, no, 2, Thai, __other__]
    mappings: [{type: from_entity, entity: cuisine}]
  people: {type: float, min_value: 1, max_value: 12.0, initial_value: 2}
  outdoor: {type: bool}
  notes: {type: any}
  toppings: {type: list}
  account: {type: my.Custom, mappings: [{type: custom}]}
  requested_slot: {type: text}
forms:
  table_form:
    ignored_intents: [chitchat]
    required_slots: [cuisine, people, phone]
responses:
  utter_greet: [{text: Hello}]
  utter_ask_cuisine: [{text: "What food?"}]
  utter_ask_table_form_cuisine: [{image: a.png}, {text: "Which cuisine?"}]
  utter_ask_people: [{text: "How many at {place_name}?"}]
"""
PARAMETERS = {
    "type": "object",
    "properties": {"city": {"type": "string", "description": "the city"}},
    "required": ["city"],
    "additionalProperties": False,
}
FUNCTION = {"name": "weather", "description": "get the weather", "parameters": PARAMETERS}


def imported(data: Any) -> Imported:
    """Also checks that the YAML reads back as the same schema."""
    result = import_schema(parse_yaml(data).data if isinstance(data, str) else data)
    assert parse_yaml(result.to_yaml()).to(Schema).digest == result.schema.digest
    return result


def slots(result: Imported, *without: str) -> dict[str, Any]:
    return {
        slot_id: slot.model_dump(mode="json", exclude_defaults=True, exclude={"name", *without})
        for slot_id, slot in result.schema.by_id.items()
    }


def noted(result: Imported, where: str, words: str) -> bool:
    return any(note.startswith(f"{where}:") and words in note for note in result.notes)


def test_a_rasa_domain() -> None:
    result = imported(DOMAIN)
    assert slots(result) == {
        "cuisine": {"description": "Which cuisine?", "choices": ["thai", "no", "2"], "required": True},
        "people": {"description": "How many at place name?", "type": "number", "min": 1, "max": 12, "required": True},
        "phone": {"description": "phone", "required": True},
        "outdoor": {"description": "outdoor", "type": "boolean"},
        "notes": {"description": "notes"},
        "account": {"description": "account"},
    }
    for where, words in [
        ("slots.cuisine", "'Thai'"),
        ("slots.cuisine", "__other__"),
        ("slots.cuisine", "mappings"),
        ("slots.people", "initial_value"),
        ("slots.phone", "does not define"),
        ("slots.outdoor", "write a description"),
        ("slots.toppings", "list"),
        ("slots.account", "my.Custom"),
        ("slots.account", "now will be"),
        ("slots.requested_slot", "left out"),
        ("forms.table_form", "ignored_intents"),
        ("responses", "left out 2"),
        ("domain", "intents"),
    ]:
        assert noted(result, where, words), (where, words)


def test_rasa_forms_of_each_generation_become_services() -> None:
    result = imported("""
        slots: {day: {type: text}, city: {type: text}, mood: {type: text}}
        forms:
          three: {required_slots: [day, city]}
          two: {required_slots: {day: [{type: from_text}]}}
          early: {city: [{type: from_text}]}
          empty: {required_slots: []}
    """)
    required = {slot_id: slot.required for slot_id, slot in result.schema.by_id.items()}
    assert required == {"three.day": True, "three.city": True, "two.day": True, "early.city": True, "other.mood": False}
    assert noted(result, "slots.day", "several forms")
    assert noted(result, "forms.empty", "left out")


@pytest.mark.parametrize(
    "data",
    [
        FUNCTION,
        {"type": "function", "function": FUNCTION},
        [{"type": "function", **FUNCTION}],
        {"functions": [FUNCTION]},
        {"tools": [{"name": "weather", "description": "get the weather", "input_schema": PARAMETERS}]},
        {"title": "weather", "description": "get the weather", **PARAMETERS},
        json.dumps(FUNCTION),  # read as YAML, where every scalar is text
    ],
)
def test_each_wrapping_of_one_tool(data: Any) -> None:
    result = imported(data)
    assert (result.schema.name, result.schema.description, result.notes) == ("weather", "get the weather", [])
    assert slots(result) == {"city": {"description": "the city", "required": True}}


def test_several_tools_become_services() -> None:
    result = imported([FUNCTION, FUNCTION, FUNCTION | {"name": "a.b"}, {"name": "hang_up"}])
    assert list(result.schema.by_id) == ["weather.city", "weather_2.city", "a_b.city"]
    assert noted(result, "hang_up", "no parameters")
    assert noted(result, "a.b", "renamed")


@pytest.mark.parametrize(
    ("source", "slot", "note"),
    [
        ({"type": "string", "enum": ["yes", "null", "1:30"]}, {"choices": ["yes", "null", "1:30"]}, None),
        ({"enum": [1, 2, None]}, {"type": "integer", "choices": ["1", "2"]}, None),
        ({"enum": [True, False]}, {"type": "boolean"}, None),
        ({"enum": ["a", "dontcare", ""]}, {"choices": ["a"]}, "dontcare"),
        ({"enum": [f"v{n}" for n in range(51)]}, {"values": [f"v{n}" for n in range(51)], "strict": True}, None),
        ({"oneOf": [{"const": "a"}, {"const": "b", "title": "B"}]}, {"choices": ["a", "b"]}, "title"),
        ({"type": "string", "format": "email"}, {"type": "email"}, None),
        ({"format": "date", "formatMinimum": "2027-01-01"}, {"type": "date", "min": "2027-01-01"}, None),
        ({"format": "time", "pattern": "^..:..:..$"}, {"type": "time"}, "pattern"),
        ({"format": "uri", "maxLength": 9, "default": "x"}, {}, "`format`, `maxLength`, `default`"),
        (
            {"type": "integer", "exclusiveMinimum": 0, "exclusiveMaximum": 9.5},
            {"type": "integer", "min": 1, "max": 9},
            None,
        ),
        ({"type": "integer", "maximum": 5, "exclusiveMaximum": True}, {"type": "integer", "max": 4}, None),
        ({"type": "number", "minimum": 0, "maximum": 2.5}, {"type": "number", "min": 0, "max": 2.5}, None),
        ({"type": "number", "exclusiveMinimum": 0}, {"type": "number", "min": 0}, "inclusive"),
        ({"type": "number", "minimum": 3, "maximum": 1}, {"type": "number", "min": 3}, "`max`"),
        ({"pattern": "^(?!x).*$"}, {}, "pattern"),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, {"type": "integer"}, None),
        ({"type": ["string", "integer"]}, {}, "became text"),
        ({"anyOf": [{"type": "integer"}, {"type": "string"}]}, {}, "anyOf"),
        ({"description": "long " * 100}, {}, "cut"),
        ({"allOf": [{"$ref": "#/$defs/a~1b"}], "maximum": 3}, {"type": "integer", "max": 3}, None),
        ({"type": "array", "items": {}}, None, "list"),
        ({"type": "object"}, None, "no `properties`"),
        ({"$ref": "other.json#/a"}, None, "not a pointer"),
        ({"$ref": "#/$defs/none"}, None, "points at nothing"),
        ({"$ref": "#"}, None, "contains itself"),
    ],
)
def test_a_property(source: dict[str, Any], slot: dict[str, Any] | None, note: str | None) -> None:
    properties = {"x": {"description": "x"} | source, "y": {"description": "y"}}
    result = imported({"properties": properties, "$defs": {"a/b": {"type": "integer"}}})
    assert slots(result, "description").get("x") == slot
    assert any(note in line for line in result.notes) if note else result.notes == []


@pytest.mark.parametrize(
    ("pattern", "good", "bad"),
    [(r"\d{3}", "a123b", "a12"), ("^a|b$", "ax", "xa"), ("^(a|b)$", "a", "ax"), (r"^a\$", "a$x", "xa$")],
)
def test_a_pattern_keeps_its_meaning(pattern: str, good: str, bad: str) -> None:
    slot = imported({"properties": {"x": {"pattern": pattern}}}).schema.slot("x")
    assert (slot.matches(good), slot.matches(bad)) == (True, False)


def test_nested_and_nullable_properties() -> None:
    place = {"properties": {"city": {"type": "string"}, "near": {"$ref": "#/$defs/place"}}, "required": ["city"]}
    properties = {
        "from": {"$ref": "#/$defs/place"},
        "to": {"$ref": "#/$defs/place"},
        "at": {"type": "string", "format": "date-time"},
        "seat": {"type": ["string", "null"]},
        "meal": {"type": "string", "nullable": True},
    }
    result = imported({"properties": properties, "required": ["from", "at", "seat", "meal"], "$defs": {"place": place}})
    assert slots(result, "description") == {
        "from_city": {"required": True},
        "to_city": {},
        "at_date": {"type": "date", "required": True},
        "at_time": {"type": "time", "required": True},
        "seat": {},
        "meal": {},
    }
    assert noted(result, "from.near", "contains itself")
    assert noted(result, "to.city", "optional")


def test_references_that_multiply_are_refused() -> None:
    levels = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(30)}
    with pytest.raises(InputError, match="expand too far"):
        import_schema({"$ref": "#/$defs/0", "$defs": levels | {"30": {}}})


_KEYS = st.sampled_from(
    [
        "type",
        "enum",
        "const",
        "format",
        "pattern",
        "minimum",
        "exclusiveMaximum",
        "properties",
        "required",
        "$ref",
        "allOf",
        "anyOf",
        "description",
        "title",
        "values",
        "mappings",
        "min_value",
        "required_slots",
        "text",
    ]
)
_WORDS = st.sampled_from(["string", "integer", "boolean", "null", "date", "float", "categorical", "#/properties/x"])
_JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | _WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=100, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(st.text(max_size=5), st.dictionaries(_KEYS, _JUNK, max_size=4))
def test_any_source_gives_a_servable_schema_or_an_input_error(name: str, junk: dict[str, Any]) -> None:
    for data in ({"properties": {name: junk}}, {"slots": {name: junk}}, {"forms": {name: junk}}, {"parameters": junk}):
        result = None
        with suppress(InputError):
            result = import_schema(data)
        if result:
            Limits().check_schema(result.schema)
            assert parse_yaml(result.to_yaml()).to(Schema).digest == result.schema.digest
            assert all(note.isprintable() for note in result.notes)


def test_the_command_prints_or_writes_a_new_file(tmp_path: Path) -> None:
    source, out = tmp_path / "my domain!.yml", tmp_path / "schema.yaml"
    source.write_text(DOMAIN)
    printed = CliRunner().invoke(app, ["schema", "import", str(source)])
    assert parse_yaml(printed.stdout).to(Schema).name == "my domain_"
    assert "slots.toppings: left out" in printed.stderr
    command = ["schema", "import", str(source), "--out", str(out), "--name"]
    assert CliRunner().invoke(app, [*command, "tables"]).stdout == ""
    assert "exists" in str(CliRunner().invoke(app, [*command, "other"]).exception)
    assert read_schema(out).name == "tables"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "not a Rasa domain"),
        ("{", "not valid JSON"),
        ('{"properties": {"x": {"type": "array"}}}', "nothing here can become a slot; x: left out"),
        ('{"slots": {"x": 3}}', "slots.x must be a mapping"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_written(tmp_path: Path, text: str, message: str) -> None:
    source, out = tmp_path / "in.json", tmp_path / "out.yaml"
    source.write_text(text)
    error = CliRunner().invoke(app, ["schema", "import", str(source), "--out", str(out)]).exception
    assert isinstance(error, InputError)
    assert str(error).startswith(f"{source}: {message}")
    assert not out.exists()
