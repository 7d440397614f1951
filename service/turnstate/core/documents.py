"""YAML and JSON text to plain data, and validation errors to messages that name the key and its place."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from turnstate.core.text import suggest
from turnstate.errors import InputError

MAX_DEPTH = 32
Place = tuple[str | int, ...]
# Pydantic's own messages for these speak of tuples, dictionaries and class names.
_PLAINER = dict.fromkeys(["tuple_type", "list_type"], "should be a list, such as [a, b]") | dict.fromkeys(
    ["model_type", "dict_type"], "should be a mapping of keys to values"
)
_NAME_RULE = "use letters, digits, spaces, _ and -, with a letter or digit first"
Model = TypeVar("Model", bound=BaseModel)
Lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class StrictModel(BaseModel):
    """Immutable, and an unknown key is an error that suggests the intended one."""

    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            known = [info.alias or name for name, info in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    raise UnknownKeyError(str(key), suggest(str(key), known))
        return data


class NullIsAbsent(StrictModel):
    """A key that is null takes its default, as a key with no value does in YAML."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}


class UnknownKeyError(ValueError):
    def __init__(self, key: str, advice: str) -> None:
        super().__init__(f"unknown key {key[:100]!r}; {advice}")
        self.key = key


@dataclass
class Document:
    """Parsed data, with the line of each key and item where the format gives it."""

    data: Any
    lines: dict[Place, int] = field(default_factory=dict)

    def to(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise InputError(explain(error.errors(), self.lines)) from None


def explain(errors: Iterable[Mapping[str, Any]], lines: Mapping[Place, int] | None = None) -> str:
    """Pydantic's errors as `slots[1].type (line 4): ...`; the first five only."""
    messages = []
    errors = list(errors)
    # A list whose only item is wrong is also reported as empty.
    parents = {tuple(error["loc"][:n]) for error in errors[:100] for n in range(len(error["loc"]))}
    for error in [e for e in errors[:100] if e["type"] != "too_short" or tuple(e["loc"]) not in parents][:5]:
        place: Place = tuple(error["loc"])
        cause = error.get("ctx", {}).get("error")
        if isinstance(cause, UnknownKeyError):
            place = (*place, cause.key[:100])
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
        line = next((lines[place[:n]] for n in range(len(place), 0, -1) if lines and place[:n] in lines), None)
        where = f"{path} (line {line})" if line and path else path
        message = _PLAINER.get(error["type"]) or error["msg"].removeprefix("Value error, ")
        if error["type"] == "string_pattern_mismatch":
            message = "use a locale such as en-GB" if place[-1] == "locale" else _NAME_RULE
        messages.append(f"{where}: {message}" if where else message)
    return "; ".join(messages)


def parse_json(text: str) -> Document:
    try:
        data = json.loads(text, object_pairs_hook=_unique_keys, parse_constant=_no_constant, parse_float=_finite)
        _check_json(data, 0)
    except RecursionError:
        raise InputError(f"nested more than {MAX_DEPTH} levels deep") from None
    except UnicodeEncodeError:
        raise InputError("not valid JSON: a string holds half of a surrogate pair") from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise InputError(f"not valid JSON at {line}column {error.colno}: {error.msg}") from None
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from None
    return Document(data)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise ValueError(f"the key {key[:100]!r} is given twice")
        data[key] = value
    return data


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:100]} is too large a number")
    return number


def _check_json(data: Any, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(data, str):
        data.encode()
    elif isinstance(data, list | dict):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            _check_json(item, depth + 1)


def parse_yaml(text: str) -> Document:
    """Every scalar stays text, so that `no`, `2` and `17:30` mean what they say. A key with no value is left out.

    Aliases are refused: a few of them can stand for gigabytes.
    """
    document = Document(None)
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (data := _node(event, events, (), document.lines)) is not None:
                if document.data is not None:
                    raise InputError(f"line {_line(event)}: a second YAML document; keep one to a file")
                document.data = data
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        advice = "; indent and separate with plain spaces" if "\t" in text or "\xa0" in text else ""
        raise InputError(f"not valid YAML: {cause}{advice}") from None
    if document.data is None:
        raise InputError("the document is empty")
    return document


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _node(event: yaml.Event, events: Any, place: Place, lines: dict[Place, int]) -> Any:
    if isinstance(event, yaml.AliasEvent):
        raise InputError(f"line {_line(event)}: YAML aliases (*{event.anchor}) are not accepted; write the value out")
    if len(place) > MAX_DEPTH:
        raise InputError(f"line {_line(event)}: nested more than {MAX_DEPTH} levels deep")
    lines.setdefault(place, _line(event))
    if isinstance(event, yaml.ScalarEvent):
        return None if not event.style and event.value in ("", "~", "null") else event.value
    if isinstance(event, yaml.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            items.append(_node(event, events, (*place, len(items)), lines))
        return items
    mapping: dict[str, Any] = {}
    in_braces = isinstance(event, yaml.MappingStartEvent) and event.flow_style
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        if not isinstance(event, yaml.ScalarEvent):
            raise InputError(f"line {_line(event)}: a key must be plain text")
        if event.value in mapping:
            raise InputError(f"line {_line(event)}: the key {event.value[:100]!r} is given twice")
        lines[(*place, event.value)] = _line(event)
        value = next(events)
        # `{description: how many, at most}` is a description cut short, and a key with no value.
        if in_braces and isinstance(value, yaml.ScalarEvent) and not (value.value or value.style):
            raise InputError(
                f"line {_line(event)}: {event.value[:100]!r} has no value; put text that has a comma in quotes"
            )
        mapping[event.value] = _node(value, events, (*place, event.value), lines)
    return {key: value for key, value in mapping.items() if value is not None}
