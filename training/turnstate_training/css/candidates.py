"""Give every open slot the candidates that a matcher needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from turnstate.core.dialogue import Dialogue
from turnstate.core.documents import Document
from turnstate.core.schema import Schema
from turnstate.core.text import DONTCARE


def labelled_values(dialogues: Iterable[Dialogue]) -> dict[str, list[str]]:
    found: dict[str, dict[str, str]] = {}
    for dialogue in dialogues:
        for turn in dialogue.turns:
            for slot_id, labels in (turn.state or {}).items():
                found.setdefault(slot_id, {}).setdefault(labels[0].casefold(), labels[0])
    return {slot_id: sorted(values.values()) for slot_id, values in found.items()}


def with_candidates(schema: Schema, values: Mapping[str, Sequence[str]]) -> Schema:
    """`values` are added to each open slot's catalogue, unless it is strict or already has them."""

    def slots(service: str) -> list[dict[str, Any]]:
        result = []
        for slot_id, slot in schema.by_service[service].items():
            data = slot.model_dump(exclude_defaults=True)
            new = [v for v in values.get(slot_id, ()) if v not in (DONTCARE, "none") and not slot.catalogue.exact(v)]
            result.append(
                data | {"values": [*(slot.values or ()), *new]} if new and not (slot.closed or slot.strict) else data
            )
        return result

    data = schema.model_dump(exclude_defaults=True)
    if schema.slots:
        return Document(data | {"slots": slots(schema.name)}).to(Schema)
    return Document(
        data | {"services": [service | {"slots": slots(service["name"])} for service in data["services"]]}
    ).to(Schema)
