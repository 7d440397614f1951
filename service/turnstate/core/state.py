"""Slot values, and the changes that a model proposes or a turn makes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from turnstate.core.text import DONTCARE

Op = Literal["set", "dontcare", "clear"]
Value = bool | int | float | str
RejectionCode = Literal["wrong_type", "out_of_range", "pattern", "not_in_catalogue", "low_confidence"]


@dataclass(frozen=True)
class Proposal:
    """A change as an engine gives it: not yet typed or checked."""

    slot: str
    op: Op
    text: str = ""
    confidence: float = 1.0


class SlotValue(BaseModel):
    """What a slot holds. Empty slots are absent from the state."""

    model_config = ConfigDict(frozen=True)

    status: Literal["filled", "dontcare", "ambiguous"]
    value: Value | None = Field(description="Typed: a JSON number or boolean, YYYY-MM-DD, HH:MM, or text.")
    text: str | None = Field(description="The words as they were written; for a closed slot, the choice.")
    confidence: float
    source: Literal["model", "app"]
    turn: int
    candidates: list[Value] | None = Field(
        default=None,
        exclude_if=lambda candidates: candidates is None,
        description="Only when ambiguous: the possible values, the literal reading first.",
    )

    @property
    def label(self) -> str:
        """The entry as a dialogue file or a prompt has it."""
        return DONTCARE if self.text is None else self.text


class Change(BaseModel):
    model_config = ConfigDict(frozen=True)

    slot: str
    op: Op
    previous: SlotValue | None


class Rejection(BaseModel):
    """A value that failed a check. The slot keeps what it had."""

    model_config = ConfigDict(frozen=True)

    slot: str
    text: str | None
    code: RejectionCode
    reason: str


State = dict[str, SlotValue]
