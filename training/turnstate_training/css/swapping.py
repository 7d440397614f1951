"""Swap a dialogue's values for other candidates, so that a matcher with few labels learns places and not values."""

from __future__ import annotations

import random
import re

from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema, Slot
from turnstate.core.text import find_phrase


def _entries(slot: Slot) -> tuple[str, ...]:
    # Numbers and "yes" stand in a text for too many other reasons to be replaced wherever they occur.
    return () if slot.type in ("boolean", "integer", "number") else slot.choices or slot.values or ()


def swap_values(dialogue: Dialogue, index: int, schema: Schema, rng: random.Random) -> Dialogue:
    """The dialogue up to a turn. Each label that is said word for word changes, in the text and in every slot."""
    turns = dialogue.turns[: index + 1]
    text = "\n".join(f"{turn.system}\n{turn.user}" for turn in turns)
    holders: dict[str, list[Slot]] = {}
    for turn in turns[-2:]:
        for slot_id, labels in (turn.state or {}).items():
            holders.setdefault(labels[0].lower(), []).append(schema.by_id[slot_id])
    swaps = {}
    for old, slots in holders.items():
        if all(map(_entries, slots)) and find_phrase(old, text):
            new = rng.choice(_entries(slots[0]))
            if new.lower() not in holders and all(slot.catalogue.exact(new) for slot in slots):
                swaps[old] = new
    if not swaps:
        return dialogue
    phrases = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{phrases})(?!\w)", re.IGNORECASE)

    def said(utterance: str) -> str:
        return pattern.sub(lambda match: swaps.get(match[0].lower(), match[0]), utterance)

    swapped = []
    for turn in turns:
        state = {k: [swaps[v[0].lower()]] if v[0].lower() in swaps else v for k, v in (turn.state or {}).items()}
        swapped.append(turn.model_copy(update={"system": said(turn.system), "user": said(turn.user), "state": state}))
    return dialogue.model_copy(update={"turns": swapped})
