"""A schema under construction. What would make it invalid is left out, with a note."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from turnstate.core.documents import Document
from turnstate.core.limits import Limits
from turnstate.core.schema import MAX_CHOICES, Schema, Slot
from turnstate.core.text import DONTCARE
from turnstate.errors import InputError

_LIMITS = Limits()


@dataclass(frozen=True)
class Imported:
    """`notes` lists all that was left out or changed, each starting with its place in the source."""

    schema: Schema
    notes: list[str]

    def to_yaml(self) -> str:
        data = self.schema.model_dump(mode="json", exclude_defaults=True)
        return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)


@dataclass
class Group:
    """The slots of one service."""

    name: str
    description: str
    slots: list[Slot] = field(default_factory=list)


class Draft:
    def __init__(self) -> None:
        self._groups: list[tuple[str, Group]] = []
        self._notes: dict[str, None] = {}

    def note(self, where: str, what: str) -> None:
        line = f"{where}: {what}" if where else what
        self._notes["".join(char if char.isprintable() else repr(char)[1:-1] for char in line)] = None

    def unused(self, where: str, source: Mapping[str, Any], used: Iterable[str]) -> None:
        """Note the keys of `source` that the reader has no use for."""
        known = set(used)
        if keys := [f"`{key}`" for key in source if key not in known]:
            self.note(where, f"left out {', '.join(keys)}")

    def group(self, where: str, name: str, description: Any = None) -> Group:
        """`name` is empty where the source gives none."""
        name = name and self._name(where, name, {group.name for _, group in self._groups})
        self._groups.append((where, group := Group(name, self._description(where, description))))
        return group

    def slot(self, group: Group, where: str, name: str, description: Any = None, **fields: Any) -> None:
        """`fields` are a slot's keys, tried in order. Those that are None are skipped."""
        kept = {
            "name": self._name(where, name, {slot.name for slot in group.slots}),
            "description": self._description(where, description),
        }
        slot = Document(kept).to(Slot)
        for key, value in fields.items():
            if value is None:
                continue
            more = self._choices(where, value) if key == "choices" else {key: value}
            try:
                slot = Document(kept | more).to(Slot)
                kept |= more
            except InputError as error:
                self.note(where, f"left out `{key}`: {str(error).removeprefix(f'{key}: ')}")
        group.slots.append(slot)

    def finish(self, name: str | None, default_name: str) -> Imported:
        groups = [group for _, group in self._groups if group.slots]
        if not groups:
            raise InputError("; ".join(["nothing here can become a slot", *list(self._notes)[:5]]))
        for where, group in self._groups:
            if not group.slots:
                self.note(where, "left out, since nothing in it can become a slot")
        data: dict[str, Any] = {"name": _clean(default_name)}
        if len(groups) == 1:
            (only,) = groups
            data = {"name": only.name or data["name"], "description": only.description, "slots": only.slots}
        else:
            data["services"] = [vars(group) for group in groups]
        schema = Document(data if name is None else data | {"name": name}).to(Schema)
        if (count := len(schema.by_id)) > _LIMITS.max_slots:
            self.note("", f"{count} slots is over the default limit; serve this schema with --max-slots {count}")
        return Imported(schema, list(self._notes))

    def _name(self, where: str, wanted: str, taken: set[str]) -> str:
        name = base = _clean(wanted)
        number = 1
        while name in taken:
            number += 1
            name = f"{base}_{number}"
        if name != wanted:
            self.note(where, f"renamed to {name!r}")
        return name

    def _description(self, where: str, description: Any) -> str:
        if not isinstance(description, str | None):
            self.note(where, "left out a description that is not text")
            return ""
        text, limit = " ".join((description or "").split()), _LIMITS.max_description_chars
        if len(text) <= limit:
            return text
        self.note(where, f"cut the description to {limit} characters")
        return textwrap.wrap(text, limit)[0]

    def _choices(self, where: str, options: Any) -> dict[str, Any]:
        if not isinstance(options, list):
            return {"choices": options}
        choices: dict[str, str] = {}
        for option in options:
            text = str(option).lower() if isinstance(option, bool) else str(option).strip()
            if not isinstance(option, str | int | float) or not text:
                self.note(where, f"left out the choice {option!r:.60}, which is not a word or a number")
            elif text.lower() == DONTCARE:
                self.note(where, f"left out the choice {text!r}, since every slot has that status")
            elif choices.setdefault(text.casefold(), text) != text:
                self.note(where, f"left out the choice {text!r}, which differs from another only in case")
        if len(choices) > MAX_CHOICES:
            return {"values": list(choices.values()), "strict": True}
        return {"choices": list(choices.values())}


def _clean(name: str) -> str:
    return re.sub(r"[^\w -]+", "_", name).lstrip(" -")[:90].strip() or "unnamed"


def mapping(value: Any, where: str) -> dict[str, Any]:
    """For the parts of a source without which it makes no sense. None counts as empty."""
    if not isinstance(value, dict | None):
        raise InputError(f"{where} must be a mapping")
    return value or {}
