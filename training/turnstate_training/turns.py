"""Dialogues as the models read them."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from turnstate.core.dialogue import Dialogue, same_label
from turnstate.core.text import fold
from turnstate.engines.base import Exchange, spoken


def usable_turns(states: Sequence[object], idle: float, rng: random.Random) -> Iterator[int]:
    """The turns whose labels are known before and after. Of those that change nothing, `idle` is the share kept."""
    for index, (before, after) in enumerate(zip([{}, *states], states, strict=False)):
        if before is not None and after is not None and (before != after or rng.random() < idle):
            yield index


def is_plain(dialogue: Dialogue, index: int) -> bool:
    """Whether a turn stays with the services of the one before, and changes values only to ones that the user says."""
    turn, last = dialogue.turns[index], dialogue.turns[max(0, index - 1)]
    before, after = (last.state or {}) if index else {}, turn.state or {}
    new = [after.get(slot, []) for slot in {*before, *after} if not same_label(before.get(slot), after.get(slot))]
    said = all(any(fold(label) in fold(turn.user) for label in labels) for labels in new)
    return bool(new) and said and turn.services == last.services


def exchanges(dialogue: Dialogue, index: int) -> list[Exchange]:
    """The dialogue up to and including a turn."""
    schema = dialogue.schema_
    assert schema is not None
    return [
        spoken(t.system, t.user, schema.slot(t.requested_slot) if t.requested_slot else None)
        for t in dialogue.turns[: index + 1]
    ]


def with_states(dialogue: Dialogue, states: list[dict[str, list[str]]] | None) -> Dialogue:
    """The dialogue with other labels, or with none."""
    turns = [turn.model_copy(update={"state": states and states[i]}) for i, turn in enumerate(dialogue.turns)]
    return dialogue.model_copy(update={"turns": turns})
