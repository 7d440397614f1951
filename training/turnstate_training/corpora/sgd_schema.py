"""Turn the services of Schema-Guided Dialogue, and their SGD-X rewordings, into turnstate services."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from turnstate_training.corpora.files import Record, expecting, read_json

MAX_DESCRIPTION = 300

# SGD has no types. Its original slot names are regular enough to give them; SGD-X's are not.
_TYPE_BY_NAME = (
    (re.compile(r"(^|_)date(_|$)"), "date"),
    (re.compile(r"(^|_)time$"), "time"),
    (re.compile(r"^(number_of_days|stay_length)$"), "integer"),
    (re.compile(r"(^|_)(amount|rating)$"), "number"),
)


@dataclass(frozen=True)
class Service:
    """One wording of a service. `slots` is keyed by the original slot names, which the labels use."""

    name: str
    description: str
    slots: dict[str, Record]

    def as_schema(self) -> Record:
        """The entry for a schema's `services`."""
        return {"name": self.name, "description": self.description, "slots": list(self.slots.values())}


def read_services(file: Path, reworded: Path | None = None) -> dict[str, Service]:
    """The services of a schema.json by name, in the words of an SGD-X schema.json if one is given."""
    originals = read_json(file)
    wordings = read_json(reworded) if reworded else originals
    with expecting("an SGD schema", reworded or file):
        services = [_service(original, wording) for original, wording in zip(originals, wordings, strict=True)]
    return {service.name: service for service in services}


def _service(original: Record, wording: Record) -> Service:
    # A slot that no intent takes is never filled, and would only teach a model to leave slots empty.
    taken = {name for intent in original["intents"] for name in (*intent["required_slots"], *intent["optional_slots"])}
    slots = {
        slot["name"]: {
            "name": re.sub(r"[^A-Za-z0-9_-]+", "_", words["name"].strip()),
            "description": words["description"].strip()[:MAX_DESCRIPTION],
            **_kind(slot),
        }
        for slot, words in zip(original["slots"], wording["slots"], strict=True)
        if slot["name"] in taken
    }
    return Service(original["service_name"], wording["description"].strip()[:MAX_DESCRIPTION], slots)


def _kind(slot: Record) -> Record:
    """The slot's `type` or `choices`; neither for free text."""
    values = [value for value in slot["possible_values"] if value != "dontcare"]
    if not slot["is_categorical"] or not values:
        return next(({"type": kind} for pattern, kind in _TYPE_BY_NAME if pattern.search(slot["name"])), {})
    if set(values) == {"True", "False"}:
        return {"type": "boolean"}
    if all(value.isdecimal() for value in values):
        return {"type": "integer"}
    return {"choices": list({value.lower(): value for value in values}.values())}
