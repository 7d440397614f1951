"""What a user asks to have tracked: slots, grouped into services."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Iterable
from datetime import date, datetime
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import SchemaError, SchemaValidator

from turnstate.core.catalogue import Catalogue
from turnstate.core.documents import Lower, NullIsAbsent
from turnstate.core.patterns import check_total_size, matcher
from turnstate.core.text import DONTCARE, fold, suggest
from turnstate.core.values import Context, readings
from turnstate.errors import InputError

MAX_CHOICES = 50
MAX_VALUES = 100_000


SlotType = Literal["text", "integer", "number", "boolean", "date", "time", "email", "phone"]
Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w -]*$", max_length=100)]
SchemaName = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\w[\w. -]*$", max_length=100)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Probability = Annotated[float, Field(ge=0, le=1)]
Bound = int | float | str


class Slot(NullIsAbsent):
    """One thing to find out."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: Name
    description: str = Field("", description="What the slot holds, in plain words. The model reads it.")
    type: Annotated[SlotType, Lower] = "text"
    choices: tuple[Phrase, ...] | None = Field(None, min_length=1, max_length=MAX_CHOICES, description="Closed set.")
    values: tuple[Phrase, ...] | None = Field(None, max_length=MAX_VALUES, description="Catalogue of known values.")
    strict: bool = Field(False, description="Reject what is not in the catalogue.")
    synonyms: dict[Phrase, tuple[Phrase, ...]] = Field({}, description="Other words for a choice or an entry.")
    required: bool = False
    min: Bound | None = None
    max: Bound | None = None
    pattern: str | None = Field(None, max_length=500, description="A regular expression for the whole value.")
    min_confidence: Probability | None = None
    prefer: Annotated[Literal["future", "past"], Lower] = "future"

    @field_validator("min", "max", mode="before")
    @classmethod
    def _typed_bound(cls, bound: Any, info: ValidationInfo) -> Bound | None:
        kind = info.data.get("type")
        if bound is None or kind is None:
            return None
        forms = {"integer": "a number", "number": "a number", "date": "YYYY-MM-DD", "time": "HH:MM"}
        if kind not in forms:
            raise ValueError(f"a {kind} slot has no bounds; set `type` to integer, number, date or time")
        try:
            if kind == "date":
                return date.fromisoformat(str(bound)).isoformat()
            if kind == "time":
                return datetime.strptime(str(bound), "%H:%M").strftime("%H:%M")
            if math.isfinite(number := float(str(bound))):
                return int(number) if number.is_integer() else number
        except ValueError:
            pass
        raise ValueError(f"write it as {forms[kind]}")

    @field_validator("pattern")
    @classmethod
    def _linear_pattern(cls, pattern: str | None) -> str | None:
        try:
            if pattern is not None:
                matcher(pattern)
        except SchemaError as error:
            cause = str(error).splitlines()[-1].strip().removeprefix("error: ")
            raise ValueError(f"not a usable regular expression: {cause}") from None
        return pattern

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.choices and self.values is not None:
            raise ValueError("give `choices` or `values`, not both")
        if self.type == "boolean" and (self.choices or self.values):
            raise ValueError("a boolean slot takes no `choices` or `values`")
        _distinct("choice", (choice.casefold() for choice in self.choices or ()))
        if any(choice.lower() == DONTCARE for choice in self.choices or ()):
            raise ValueError(f"{DONTCARE!r} is a status that every slot has; remove it from `choices`")
        for choice in self.choices or ():
            if not readings(self, choice, Context()):
                raise ValueError(f"the choice {choice!r} does not read as type {self.type}")
        if self.synonyms:
            entries = self.closed or self.values or ()
            known = {fold(entry) for entry in entries}
            for entry in self.synonyms:
                if fold(entry) not in known:
                    raise ValueError(f"`synonyms` names {entry!r}, not a choice or value; {suggest(entry, entries)}")
            _distinct("synonym", (word for words in self.synonyms.values() for word in {fold(w) for w in words}))
        if self.min is not None and self.max is not None and self.min > self.max:  # type: ignore[operator]
            raise ValueError("`min` is above `max`")
        return self

    @property
    def closed(self) -> tuple[str, ...]:
        """The texts that a closed slot can hold; empty for an open one."""
        return ("yes", "no") if self.type == "boolean" else self.choices or ()

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.closed or self.values or (), self.synonyms)

    @cached_property
    def _pattern(self) -> SchemaValidator | None:
        return None if self.pattern is None else matcher(self.pattern)

    def matches(self, text: str) -> bool:
        return self._pattern is None or self._pattern.isinstance_python(text)


def _distinct(what: str, names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            raise ValueError(f"the {what} {name!r} is given twice")
        seen.add(name)


class Service(NullIsAbsent):
    """Slots that belong to one task."""

    name: Name
    description: str = ""
    slots: tuple[Slot, ...] = Field(min_length=1)


class Schema(NullIsAbsent):
    """Either `slots`, for one service, or `services`."""

    name: SchemaName
    description: str = ""
    slots: tuple[Slot, ...] | None = Field(None, min_length=1)
    services: tuple[Service, ...] | None = Field(None, min_length=1)
    min_confidence: Probability | None = Field(None, description="For slots that set none of their own.")
    record_days: float | None = Field(None, gt=0, le=3650, description="Keep dialogues this long, for export.")

    @model_validator(mode="before")
    @classmethod
    def _small_patterns(cls, data: Any) -> Any:
        check_total_size(data)
        return data

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.slots is None) == (self.services is None):
            raise ValueError("give either `slots` or `services`")
        _distinct("service", (service.name for service in self.services or ()))
        for slots in [self.slots] if self.slots else [service.slots for service in self.services or ()]:
            _distinct("slot", (slot.name for slot in slots))
        return self

    @cached_property
    def by_service(self) -> dict[str, dict[str, Slot]]:
        """Service name to slot id to slot."""
        if self.slots:
            return {self.name: {slot.name: slot for slot in self.slots}}
        return {s.name: {f"{s.name}.{slot.name}": slot for slot in s.slots} for s in self.services or ()}

    @cached_property
    def by_id(self) -> dict[str, Slot]:
        return {slot_id: slot for slots in self.by_service.values() for slot_id, slot in slots.items()}

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()

    def service_description(self, name: str) -> str:
        return next((s.description for s in self.services or () if s.name == name), self.description)

    def slot(self, slot_id: str) -> Slot:
        if slot_id not in self.by_id:
            advice = suggest(slot_id, self.by_id)
            raise InputError(f"schema {self.name!r} has no slot {slot_id[:100]!r}; {advice}", code="unknown_slot")
        return self.by_id[slot_id]

    def check_services(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.by_service:
                advice = suggest(name, self.by_service)
                raise InputError(
                    f"schema {self.name!r} has no service {name[:100]!r}; {advice}", code="unknown_service"
                )
