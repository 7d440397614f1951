"""Type one value and check it against its slot."""

from __future__ import annotations

import re
from dataclasses import dataclass

from turnstate.core.catalogue import Catalogue, resolve
from turnstate.core.schema import MAX_CHOICES, Slot
from turnstate.core.state import RejectionCode, Value
from turnstate.core.values import Context, readings

_KINDS = {
    "integer": "a whole number",
    "email": "an email address",
    "phone": "a phone number",
    "boolean": "true or false",
    "text": "text",
}


class RejectedError(Exception):
    def __init__(self, code: RejectionCode, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason


@dataclass(frozen=True)
class Checked:
    """`values` has several entries if the words are ambiguous."""

    text: str
    values: list[Value]


def check(slot: Slot, text: str, context: Context, extra: Catalogue | None, *, exact: bool = False) -> Checked:
    """`extra` is the session's own catalogue. `exact` is for the application, which makes no typos."""
    catalogues = [extra, slot.catalogue] if extra else [slot.catalogue]
    entry = next(filter(None, (catalogue.exact(text) for catalogue in catalogues)), None)
    if entry is None and slot.type == "text" and not exact:
        entry = resolve(text, *catalogues)
    values = _read(slot, entry or text, context, canonical=exact or entry is not None)
    listed = bool(slot.choices) or slot.strict
    if entry is None and listed and slot.type != "text":  # "two" for the entry "2", "3pm" for "15:00"
        entries = _typed_entries(slot, catalogues, values, context)
        values, entry = list(entries), next(iter(entries.values()), None)
    if entry is None and listed:
        raise RejectedError(
            "not_in_catalogue", "not one of " + ", ".join(slot.choices) if slot.choices else "not in the catalogue"
        )
    if not values:
        raise RejectedError("wrong_type", f"not {_KINDS.get(slot.type, f'a {slot.type}')}")
    if slot.type == "boolean":
        return Checked("yes" if values[0] else "no", values)
    return Checked(entry if entry and slot.choices else text, within_limits(slot, values))


def _read(slot: Slot, text: str, context: Context, *, canonical: bool) -> list[Value]:
    values = readings(slot, text, context)
    # A program's "10:30" is on the 24-hour clock.
    return values[:1] if canonical and slot.type == "time" and re.fullmatch(r"\d\d:\d\d(:\d\d)?", text) else values


def _typed_entries(slot: Slot, catalogues: list[Catalogue], values: list[Value], context: Context) -> dict[Value, str]:
    """Those of `values` that some entry means. Large catalogues must spell their entries as values are spelled."""
    meant: dict[Value, str] = {}
    for catalogue in catalogues:
        for entry in (
            catalogue.entries
            if len(catalogue.entries) <= MAX_CHOICES
            else filter(None, (catalogue.exact(str(v)) for v in values))
        ):
            meant |= dict.fromkeys(_read(slot, entry, context, canonical=True), entry)
    return {value: meant[value] for value in values if value in meant}


def within_limits(slot: Slot, values: list[Value]) -> list[Value]:
    """The readings that `min`, `max` and `pattern` allow."""
    above_min = [v for v in values if slot.min is None or v >= slot.min]  # type: ignore[operator]
    if not above_min:
        raise RejectedError("out_of_range", f"below the minimum, {slot.min}")
    in_range = [v for v in above_min if slot.max is None or v <= slot.max]  # type: ignore[operator]
    if not in_range:
        raise RejectedError("out_of_range", f"above the maximum, {slot.max}")
    if not (matching := [value for value in in_range if slot.matches(str(value))]):
        raise RejectedError("pattern", f"does not match {slot.pattern}")
    return matching
