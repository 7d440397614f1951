"""Sizes that a deployment may change."""

from __future__ import annotations

from collections.abc import Mapping

from pydantic import BaseModel, Field

from turnstate.core.dialogue import Turn, Write
from turnstate.core.schema import Schema
from turnstate.errors import InputError


class Limits(BaseModel):
    max_utterance_chars: int = Field(default=2000, ge=1, description="Characters in an utterance or a written value.")
    max_description_chars: int = Field(default=300, ge=1, description="Characters in a description.")
    max_slots: int = Field(default=200, ge=1, description="Slots in a schema.")
    max_candidates: int = Field(default=5000, ge=1, description="Candidates for one slot of a matcher.")
    max_body_bytes: int = Field(default=1_000_000, ge=1, description="Bytes in a request body.")
    max_schema_bytes: int = Field(default=16_000_000, ge=1, description="Bytes in a schema.")
    max_track_turns: int = Field(default=200, ge=1, description="Turns in one /v1/track call.")
    history_turns: int = Field(default=200, ge=1, description="Turns of history kept for a session.")
    session_ttl: float = Field(
        default=86_400, gt=0, le=10**9, description="Seconds that a session lives after its last write."
    )

    def check_schema(self, schema: Schema) -> None:
        _at_most("the schema", len(schema.by_id), self.max_slots, "slots")
        parts = {"the schema": schema, **{s.name: s for s in schema.services or ()}, **schema.by_id}
        for name, part in parts.items():
            _at_most(f"the description of {name}", len(part.description), self.max_description_chars, "characters")  # type: ignore[attr-defined]

    def check_turn(self, turn: Turn) -> None:
        for name, text in (("user", turn.user), ("system", turn.system)):
            _at_most(f"`{name}`", len(text), self.max_utterance_chars, "characters")

    def check_writes(self, writes: Mapping[str, Write]) -> None:
        for slot_id, value in writes.items():
            if isinstance(value, str):
                _at_most(f"the value for {slot_id[:100]}", len(value), self.max_utterance_chars, "characters")

    def check_track(self, turns: int) -> None:
        _at_most("the call", turns, self.max_track_turns, "turns")

    def check_candidates(self, slot_id: str, count: int) -> None:
        _at_most(slot_id, count, self.max_candidates, "candidates")


def _at_most(what: str, count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise InputError(f"{what} has {count} {unit}, and the limit is {limit}", code="limit_exceeded")
