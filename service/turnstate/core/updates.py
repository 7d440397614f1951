"""Apply the application's writes and a model's proposals to a state."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Literal

from turnstate.core.catalogue import Catalogue
from turnstate.core.checks import Checked, RejectedError, check
from turnstate.core.dialogue import NoPreference, Write
from turnstate.core.schema import Schema, Slot
from turnstate.core.state import Change, Proposal, Rejection, SlotValue, State
from turnstate.core.text import find_phrase
from turnstate.core.values import Context, readings
from turnstate.core.values.times import in_period, period_in
from turnstate.errors import InputError

_SHORT_ANSWER = 4  # words


class Update:
    """One write to a session. `state` is kept in order of change, oldest first."""

    def __init__(
        self, schema: Schema, state: State, turn: int, context: Context, catalogues: Mapping[str, Catalogue]
    ) -> None:
        self._schema, self._turn, self._context, self._catalogues = schema, turn, context, catalogues
        self.state = dict(state)
        self.rejected: list[Rejection] = []
        self.overruled = False  # whether the application took away or replaced a value

    def write(self, writes: Mapping[str, Write]) -> None:
        """Raises `InputError` for a value that fails a check."""
        for slot_id, value in writes.items():
            slot, entry = self._schema.slot(slot_id), None
            if isinstance(value, NoPreference):
                entry = self._entry(None, 1, "app")
            elif value is not None:
                try:
                    if isinstance(value, bool) and slot.type != "boolean":
                        raise RejectedError("wrong_type", "true and false suit only a boolean slot")
                    # A JSON number has a decimal point in every locale.
                    text, context = (
                        (value.strip(), self._context) if isinstance(value, str) else (_plain(value), Context())
                    )
                    entry = self._entry(check(slot, text, context, self._catalogues.get(slot_id), exact=True), 1, "app")
                except RejectedError as error:
                    raise InputError(f"{slot_id}: {error.reason}", code=error.code) from None
            old = self.state.get(slot_id)
            self.overruled |= entry is None or (old is not None and not _same(old, entry))
            self._put(slot_id, entry)

    def propose(
        self, proposals: Iterable[Proposal], requested: str | None = None, tracked: Container[str] | None = None
    ) -> None:
        """Only `tracked` slots may change; by default, all."""
        tracked = self._schema.by_id if tracked is None else tracked
        pending = {proposal.slot: proposal for proposal in proposals if proposal.slot in tracked}
        if settled := self._settle_time(pending, requested, tracked):
            pending.pop(settled, None)
        for slot_id, proposal in pending.items():
            slot = self._schema.by_id[slot_id]
            try:
                entry = self._proposed(slot, proposal)
                if _same(self.state.get(slot_id), entry):
                    continue
                floor = self._schema.min_confidence if slot.min_confidence is None else slot.min_confidence
                if floor and proposal.confidence < floor:
                    raise RejectedError("low_confidence", f"confidence {proposal.confidence:.2f} is below {floor}")
                self._put(slot_id, entry)
            except RejectedError as error:
                self.rejected.append(
                    Rejection(slot=slot_id, text=proposal.text or None, code=error.code, reason=error.reason)
                )

    def _proposed(self, slot: Slot, proposal: Proposal) -> SlotValue | None:
        if proposal.op != "set":
            return None if proposal.op == "clear" else self._entry(None, proposal.confidence, "model")
        text = proposal.text
        if slot.type in ("date", "time") and not find_phrase(text, self._context.utterance):
            # Words taken from the state keep the meaning they had: "tomorrow" does not move at midnight.
            for other_id, other in sorted(self.state.items(), key=lambda item: item[0] != proposal.slot):
                if other.text == text and other.value is not None and self._schema.by_id[other_id].type == slot.type:
                    checked = check(
                        slot, str(other.value), self._context, self._catalogues.get(proposal.slot), exact=True
                    )
                    return self._entry(
                        Checked(checked.text if slot.choices else text, checked.values), proposal.confidence, "model"
                    )
        return self._entry(
            check(slot, text, self._context, self._catalogues.get(proposal.slot)), proposal.confidence, "model"
        )

    def _settle_time(
        self, proposals: Mapping[str, Proposal], requested: str | None, tracked: Container[str]
    ) -> str | None:
        """A part of the day settles an ambiguous time, whether or not the model saw that. Gives the slot settled."""
        utterance = self._context.utterance
        unsettled = [
            k for k, v in self.state.items() if v.candidates and k in tracked and self._schema.by_id[k].type == "time"
        ]
        if not unsettled or not (period := period_in(utterance)):
            return None
        for proposal in proposals.values():  # a new time with its own part of the day is about something else
            slot = self._schema.by_id[proposal.slot]
            repeated = proposal.slot in unsettled and proposal.text == self.state[proposal.slot].text
            if slot.type == "time" and not repeated and readings(slot, proposal.text, self._context):
                return None
        named = [slot_id for slot_id in unsettled if slot_id == requested or slot_id in proposals]
        short = len(utterance.split()) <= _SHORT_ANSWER
        meant = named or [slot_id for slot_id in unsettled if short or self.state[slot_id].turn >= self._turn - 1]
        if len(meant) != 1:
            return None
        if not short and meant[0] in proposals and proposals[meant[0]].op != "set":  # "any time in the evening is fine"
            return None
        old = self.state[meant[0]]
        if len(times := in_period([str(time) for time in old.candidates or ()], period)) != 1:
            return None
        self._put(meant[0], self._entry(Checked(old.label, [times[0]]), old.confidence, "model"))
        return meant[0]

    def _entry(self, checked: Checked | None, confidence: float, source: Literal["model", "app"]) -> SlotValue:
        values = checked.values if checked else []
        return SlotValue(
            status="dontcare" if checked is None else "filled" if len(values) == 1 else "ambiguous",
            value=values[0] if len(values) == 1 else None,
            text=checked.text if checked else None,
            confidence=round(confidence, 4),
            source=source,
            turn=self._turn,
            candidates=values if len(values) > 1 else None,
        )

    def _put(self, slot_id: str, entry: SlotValue | None) -> None:
        self.state.pop(slot_id, None)
        if entry:
            self.state[slot_id] = entry


def _plain(value: float) -> str:
    return f"{value:.15f}".rstrip("0").rstrip(".") if "e" in repr(value) and not isinstance(value, bool) else str(value)


def _same(one: SlotValue | None, other: SlotValue | None) -> bool:
    """A new spelling of the same value is no change."""
    if one is None or other is None:
        return one is other
    if one.source == other.source == "model" and isinstance(one.value, str) and isinstance(other.value, str):
        return one.value.casefold() == other.value.casefold()
    return (one.status, one.value, one.candidates) == (other.status, other.value, other.candidates)


def changes_between(schema: Schema, before: State, after: State) -> list[Change]:
    """In the schema's order."""
    changes = []
    for slot_id in schema.by_id:
        old, new = before.get(slot_id), after.get(slot_id)
        if not _same(old, new):
            changes.append(
                Change(
                    slot=slot_id, op="clear" if new is None else "dontcare" if new.text is None else "set", previous=old
                )
            )
    return changes


def missing(schema: Schema, state: State, services: Sequence[str]) -> list[str]:
    """Required slots that are empty or ambiguous, of the services in play."""
    groups = schema.by_service
    in_play = services or [name for name, slots in groups.items() if len(groups) == 1 or slots.keys() & state.keys()]
    required = [
        slot_id for name, slots in groups.items() if name in in_play for slot_id, slot in slots.items() if slot.required
    ]
    return [slot_id for slot_id in required if slot_id not in state or state[slot_id].status == "ambiguous"]
