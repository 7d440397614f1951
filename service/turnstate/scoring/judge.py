"""Run labelled dialogues through a tracker, and set each turn's state beside its labels."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from turnstate.core.dialogue import Dialogue, LabelledTurn, same_label
from turnstate.core.messages import TurnResult
from turnstate.core.schema import Schema, Slot
from turnstate.core.state import SlotValue
from turnstate.core.text import DONTCARE, fold
from turnstate.core.values import Context, readings
from turnstate.tracker import Tracker

CLOCK = datetime(2027, 3, 10, 12, tzinfo=UTC)  # for turns that have no `now`
NOTHING = TurnResult(state={}, changes=[], rejected=[], missing=[])


def drawn(dialogues: Sequence[Dialogue], count: int | None) -> list[Dialogue]:
    """The same `count` dialogues every time, or all of them."""
    return random.Random(0).sample(dialogues, count) if count and count < len(dialogues) else list(dialogues)


def label_context(dialogue: Dialogue, index: int) -> Context:
    """The day and locale in which a turn's labels are read."""
    now = dialogue.turns[index].now or CLOCK
    return Context((now.astimezone(ZoneInfo(dialogue.timezone)) if now.tzinfo else now).date(), dialogue.locale)


def is_right(slot: Slot, entry: SlotValue | None, labels: Sequence[str] | None, context: Context) -> bool:
    """A label equals the text, value or first candidate, but for case, spacing and punctuation, or reads as it."""
    if entry is None or labels is None:
        return entry is None and labels is None
    if entry.text is None:
        return DONTCARE in labels
    value = entry.candidates[0] if entry.candidates else entry.value
    spellings = {fold(entry.text), fold(str(value))}
    return any(
        fold(label) in spellings or readings(slot, label, context)[:1] == [value]
        for label in labels
        if label != DONTCARE
    )


@dataclass(frozen=True)
class Judged:
    """One labelled turn. `wrong` holds the slots whose state differs from the labels."""

    dialogue: Dialogue
    index: int
    result: TurnResult
    wrong: frozenset[str]

    @property
    def schema(self) -> Schema:
        assert self.dialogue.schema_ is not None
        return self.dialogue.schema_

    @property
    def turn(self) -> LabelledTurn:
        return self.dialogue.turns[self.index]

    @property
    def gold(self) -> dict[str, list[str]]:
        return self.turn.state or {}

    @property
    def kind(self) -> str | None:
        kind = (self.turn.model_extra or {}).get("kind")
        return None if kind is None else str(kind)

    @cached_property
    def changes_right(self) -> bool | None:
        """Every slot that should change is right afterwards, and no other changed. None after an unlabelled turn."""
        before = self.dialogue.turns[self.index - 1].state if self.index else {}
        if before is None:
            return None
        due = {
            slot_id for slot_id in {*before, *self.gold} if not same_label(before.get(slot_id), self.gold.get(slot_id))
        }
        return due.isdisjoint(self.wrong) and all(change.slot in due for change in self.result.changes)


def compare(dialogue: Dialogue, results: Sequence[TurnResult]) -> list[Judged]:
    assert dialogue.schema_ is not None
    judged = []
    for index, (turn, result) in enumerate(zip(dialogue.turns, results, strict=True)):
        if turn.state is not None:
            wrong = set()
            for slot_id in {*turn.state, *result.state}:
                entry = result.state.get(slot_id)
                context = label_context(dialogue, max(entry.turn - 1, 0) if entry else index)
                if not is_right(dialogue.schema_.by_id[slot_id], entry, turn.state.get(slot_id), context):
                    wrong.add(slot_id)
            judged.append(Judged(dialogue, index, result, frozenset(wrong)))
    return judged


def judge(tracker: Tracker, dialogues: Iterable[Dialogue]) -> list[Judged]:
    """The model goes on from its own previous state, never from the labels."""
    return [turn for d in dialogues if d.labelled for turn in compare(d, tracker.replay(d, CLOCK))]


def predicting_nothing(judged: Sequence[Judged]) -> list[Judged]:
    return [Judged(turn.dialogue, turn.index, NOTHING, frozenset(turn.gold)) for turn in judged]
