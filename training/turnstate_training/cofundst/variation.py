"""Ways in which a real schema and state differ from a corpus's tidy ones."""

from __future__ import annotations

import random

from turnstate.core.dialogue import Dialogue, same_label
from turnstate.core.schema import Schema, Slot
from turnstate.core.text import DONTCARE, fold

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def varied(slot: Slot, rng: random.Random) -> Slot:
    """Schemas in the wild leave out types and descriptions, and list choices in any order."""
    update: dict[str, object] = {}
    if slot.choices:
        update["choices"] = tuple(rng.sample(slot.choices, len(slot.choices)))
    if rng.random() < 0.05:
        update["description"] = ""
    if not slot.closed and rng.random() < 0.15:
        update["type"] = "text"
    return slot.model_copy(update=update)


def undescribed(schema: Schema) -> Schema:
    """The schema with services that have only their names."""
    services = schema.services and tuple(each.model_copy(update={"description": ""}) for each in schema.services)
    return schema.model_copy(update={"description": "", "services": services})


def closed(slot_id: str, slot: Slot, own: list[str], other: Dialogue, rng: random.Random) -> Slot:
    """The slot with a list of choices, often in lower case, that holds `own`, the labels that it has in this turn.

    Corpora seldom list days or names as choices, and people's schemas often do.
    """
    own = [label for label in own if label != DONTCARE]
    choices = list(slot.choices or ())
    if slot.type == "date" and not choices and {label.title() for label in own} <= set(_DAYS):
        choices = list(_DAYS)
    elif slot.type == "text" and not choices and rng.random() < 0.3:
        choices = list({fold(label): label for label in (*_labels(slot_id, other)[:5], *own)}.values())
    if len(choices) < 2 or slot.synonyms or max(map(len, choices)) > 40:
        return slot
    if rng.random() < 0.5:
        choices = [choice.lower() for choice in choices]
    return Slot(name=slot.name, description=slot.description, choices=tuple(choices))


def _labels(slot_id: str, dialogue: Dialogue) -> list[str]:
    labels = (turn.state[slot_id][0] for turn in dialogue.turns if turn.state and slot_id in turn.state)
    return [label for label in dict.fromkeys(labels) if label.lower() != DONTCARE]


def mistaken(slot_id: str, slot: Slot, right: list[str], other: Dialogue, rng: random.Random) -> list[str] | None:
    """A wrong value that the slot might have held, from its choices or from `other`. The right one must replace it."""
    wrong = [value for value in slot.closed or _labels(slot_id, other) if not same_label([value], right)]
    return [rng.choice(wrong)] if wrong else None
