"""A turn as callers send it, and dialogues as files hold them."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    ValidationError,
    WrapValidator,
    field_validator,
)

from turnstate.core.documents import NullIsAbsent, StrictModel
from turnstate.core.schema import MAX_VALUES, Phrase, Schema
from turnstate.core.text import DONTCARE, fold
from turnstate.core.values.context import conventions


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not an IANA time zone such as Europe/London") from None
    return name


def _known_locale(name: str) -> str:
    conventions(name)
    return name


def _usable_year(moment: datetime) -> datetime:
    if not 1900 <= moment.year <= 2999:
        raise ValueError("the year must be from 1900 to 2999")
    return moment


def _one_message(value: Any, validate: Callable[[Any], Any]) -> Any:
    try:
        return validate(value)
    except ValidationError:  # which has a complaint for each member of the union
        raise ValueError('give text, a number, true, false, null or {"status": "dontcare"}') from None


class NoPreference(StrictModel):
    status: Literal["dontcare"]


Timezone = Annotated[str, Field(max_length=64), AfterValidator(_known_zone)]
Locale = Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}$"), AfterValidator(_known_locale)]
Write = Annotated[StrictBool | StrictInt | StrictFloat | StrictStr | NoPreference | None, WrapValidator(_one_message)]
Catalogues = dict[str, Annotated[tuple[Phrase, ...], Field(max_length=MAX_VALUES)]]


class Writes(NullIsAbsent):
    """What the application may change when it opens a session or sends a turn."""

    services: tuple[str, ...] | None = Field(None, description="Track only these services, from now on.")
    set: dict[str, Write] = Field({}, description="Slot id to value; null clears. Applies before the model runs.")
    values: Catalogues = Field({}, description="Slot id to this session's own catalogue entries.")


class Turn(Writes):
    """One exchange."""

    user: str = Field(description="What the user said.")
    system: str = Field("", description="What the assistant said just before.")
    requested_slot: str | None = Field(None, description="The slot that was asked for, if there is no `system` text.")
    now: Annotated[datetime, AfterValidator(_usable_year)] | None = Field(
        None, description="When it was said; by default, now. Without an offset it is the session's local time."
    )
    model: str | None = Field(None, description="Move the session to this model.")


class LabelledTurn(Turn):
    """A turn in a file. `state` is the whole state after it, each slot with its acceptable spellings."""

    model_config = ConfigDict(extra="allow")

    state: dict[str, list[str]] | None = None

    @field_validator("state", mode="before")
    @classmethod
    def _spellings(cls, state: Any) -> Any:
        if not isinstance(state, dict):
            return state
        lists = {slot: label if isinstance(label, list) else [label] for slot, label in state.items()}
        spelled = {slot: [_spell(one) for one in labels if one not in (None, "")] for slot, labels in lists.items()}
        return {slot: labels for slot, labels in spelled.items() if labels}


def _spell(label: Any) -> Any:
    if isinstance(label, bool):
        return "yes" if label else "no"
    if label == {"status": DONTCARE} or (isinstance(label, str) and label.strip().lower() == DONTCARE):
        return DONTCARE
    return str(label) if isinstance(label, int | float) else label


class Dialogue(NullIsAbsent):
    """One line of a dialogue file. Keys that are not listed here are kept and ignored."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    id: str = ""
    turns: list[LabelledTurn]
    schema_: Schema | None = Field(None, alias="schema")
    timezone: Timezone = "UTC"
    locale: Locale = "en-US"

    @field_validator("schema_", mode="before")
    @classmethod
    def _inline_only(cls, schema: Any) -> Any:
        return None if isinstance(schema, str) else schema

    @property
    def labelled(self) -> bool:
        return any(turn.state is not None for turn in self.turns)


def same_label(one: list[str] | None, other: list[str] | None) -> bool:
    """Whether two labels share a spelling, or are both absent."""
    if one is None or other is None:
        return one is other
    return not {fold(text) for text in one}.isdisjoint(fold(text) for text in other)
