"""Ways in which a real schema and state differ from a corpus's tidy ones."""

from __future__ import annotations

import random

from turnstate.core.dialogue import Dialogue, same_label
from turnstate.core.schema import Slot
from turnstate.core.text import DONTCARE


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


def mistaken(slot_id: str, slot: Slot, right: list[str], other: Dialogue, rng: random.Random) -> list[str] | None:
    """A wrong value that the slot might have held, from its choices or from `other`. The right one must replace it."""
    values = slot.closed or [turn.state[slot_id][0] for turn in other.turns if turn.state and slot_id in turn.state]
    wrong = [value for value in values if value != DONTCARE and not same_label([value], right)]
    return [rng.choice(wrong)] if wrong else None
