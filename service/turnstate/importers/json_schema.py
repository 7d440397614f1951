"""A JSON Schema of an object. Each property becomes a slot, and nested objects are flattened."""

from __future__ import annotations

import math
import re
from typing import Any

from turnstate.core.text import words
from turnstate.errors import InputError
from turnstate.importers.draft import Draft, Group, mapping
from turnstate.importers.references import Node, Resolver, UnusableError, is_true

_TYPES = {"string": "text", "integer": "integer", "number": "number", "boolean": "boolean"}
_FORMATS = {"date": "date", "time": "time", "email": "email", "idn-email": "email", "phone": "phone", "tel": "phone"}
_MEANINGLESS = ("$schema", "$id", "$comment", "$defs", "definitions")
_READ = (*_MEANINGLESS, "type", "title", "description")


def recognises(data: Any) -> bool:
    return isinstance(data, dict) and bool(data.keys() & {"properties", "$schema", "$ref", "allOf"})


def read(data: dict[str, Any], draft: Draft) -> None:
    title = data.get("title")
    add_slots(data, draft, draft.group("title", title if isinstance(title, str) else "", data.get("description")), "")


def add_slots(root: dict[str, Any], draft: Draft, group: Group, where: str) -> None:
    resolver = Resolver(root, draft)
    try:
        node = resolver.resolve(root, where, frozenset({"#"}))
    except UnusableError as error:
        draft.note(where, f"left out, since {error}")
    else:
        _Walk(resolver, draft, group).properties(node, where, (), required=True)


class _Walk:
    def __init__(self, resolver: Resolver, draft: Draft, group: Group) -> None:
        self._resolver, self._draft, self._group = resolver, draft, group

    def properties(self, parent: Node, where: str, path: tuple[str, ...], *, required: bool) -> None:
        if len(path) > 32:
            raise InputError(f"{where[:100]}: nested more than 32 levels deep")
        keywords, used = parent.keywords, [*_READ, "properties"]
        if keywords.get("additionalProperties") in (False, "false"):
            used.append("additionalProperties")
        if isinstance(needed := keywords.get("required"), list):
            used.append("required")
        else:
            needed = []
        self._draft.unused(where, keywords, used)
        properties = mapping(keywords.get("properties"), f"{where}.properties".lstrip("."))
        for name in needed:
            if str(name) not in properties:
                self._draft.note(where, f"left out {name!r}, which is required but has no definition")
        for name, source in properties.items():
            place = f"{where}.{name}" if where else name
            try:
                node = self._resolver.resolve(source, place, parent.trail)
                # Strict function calling lists every property as required, and makes the optional ones nullable.
                wanted = name in needed and not node.nullable
                if wanted and not required:
                    self._draft.note(place, "not required, since the object around it is optional")
                self._property(node, place, (*path, name), required=required and wanted)
            except UnusableError as error:
                self._draft.note(place, f"left out, since {error}")

    def _property(self, node: Node, where: str, path: tuple[str, ...], *, required: bool) -> None:
        keywords, name = node.keywords, "_".join(path)
        types = keywords.get("type", _implied_types(keywords))
        if "properties" in keywords:
            self._draft.note(where, f"flattened into slots named {name}_...")
            self.properties(node, where, path, required=required)
            return
        if types == ["array"]:
            raise UnusableError("a slot holds one value and this is a list")
        if types == ["object"] or not types:
            raise UnusableError("it is an object with no `properties`" if types else "it can only be null")
        kind = "number" if set(types) == {"integer", "number"} else _TYPES.get(types[0]) if len(types) == 1 else None
        if kind is None:
            self._draft.note(where, f"the type {' or '.join(types)} became text")
        used, form = [*_READ, "enum"], str(keywords.get("format")) if kind == "text" else ""
        description = keywords.get("description")
        if not description:
            self._draft.note(where, "has no description; write one, since the model reads it")
            description = words(name) if len(path) > 1 else keywords.get("title") or words(name)
        if form == "date-time":
            self._draft.note(where, f"split into {name}_date and {name}_time")
            self._draft.unused(where, keywords, (*_READ, "format"))
            for part in ("date", "time"):
                text = f"{part} of: {description}"
                self._draft.slot(self._group, where, f"{name}_{part}", text, type=part, required=required)
            return
        if form in _FORMATS:
            kind = _FORMATS[form]
            used.append("format")
        fields = {"type": kind, "choices": keywords.get("enum"), "required": required}
        if kind == "boolean" and {str(value).lower() for value in _listed(keywords)} == {"true", "false"}:
            del fields["choices"]
        if kind in ("integer", "number"):
            fields["min"] = self._bound(where, keywords, kind, "minimum", "exclusiveMinimum", 1)
            fields["max"] = self._bound(where, keywords, kind, "maximum", "exclusiveMaximum", -1)
            used += ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"]
        elif kind in ("date", "time"):
            fields |= {"min": keywords.get("formatMinimum"), "max": keywords.get("formatMaximum")}
            used += ["formatMinimum", "formatMaximum"]
        elif kind in ("text", "email") and isinstance(keywords.get("pattern"), str):
            # Other types are rewritten in a form of their own, which the pattern was not made for.
            fields["pattern"] = _whole(keywords["pattern"])
            used.append("pattern")
        self._draft.unused(where, keywords, used)
        self._draft.slot(self._group, where, name, description, **fields)

    def _bound(
        self, where: str, keywords: dict[str, Any], kind: str, inclusive: str, exclusive: str, inward: int
    ) -> float | None:
        """The tighter of the two. `inward` is 1 for a lower bound and -1 for an upper one."""
        given = {key: keywords[key] for key in (inclusive, exclusive) if keywords.get(key) is not None}
        is_flag = str(given.get(exclusive)).lower() in ("true", "false")  # draft 4's form
        if is_flag and is_true(given.pop(exclusive)) and inclusive in given:
            given[exclusive] = given.pop(inclusive)
        bounds = []
        for key, value in given.items():
            try:
                bound = float(str(value))
            except ValueError:
                bound = math.nan
            if not math.isfinite(bound):
                self._draft.note(where, f"left out `{key}`, which is not a number")
                continue
            if key == exclusive and kind == "integer":
                bound = inward * (math.floor(inward * bound) + 1)
            elif key == exclusive:
                self._draft.note(where, f"`{key}` became inclusive, so {value} itself is accepted")
            bounds.append(bound)
        return max(bounds, key=lambda bound: inward * bound, default=None)


def _listed(keywords: dict[str, Any]) -> list[Any]:
    return values if isinstance(values := keywords.get("enum"), list) else []


def _implied_types(keywords: dict[str, Any]) -> list[str]:
    if "items" in keywords:
        return ["array"]
    names = {bool: "boolean", int: "integer", float: "number"}
    return list(dict.fromkeys(names.get(type(value), "string") for value in _listed(keywords))) or ["string"]


def _whole(pattern: str) -> str:
    """JSON Schema's patterns match anywhere in a value, and a slot's must match all of it."""
    outline, groups = re.sub(r"\[[^]]*\]", "x", re.sub(r"\\.", "x", pattern)), 1
    while groups:
        outline, groups = re.subn(r"\([^()]*\)", "x", outline)
    return pattern if re.fullmatch(r"\^[^|]*\$", outline) else f".*(?:{pattern}).*"
