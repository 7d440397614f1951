"""Requests and replies, shared by the library, the HTTP API and the client."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, field_validator

from turnstate.core.dialogue import LabelledTurn, Locale, Timezone, Write, Writes
from turnstate.core.documents import NullIsAbsent
from turnstate.core.schema import Schema, SchemaName
from turnstate.core.state import Change, Rejection, State


class SessionRequest(Writes):
    schema_: SchemaName = Field(alias="schema", description="The name of a schema in the registry.")
    version: int | None = Field(None, ge=1, le=2**31, description="By default, the latest.")
    model: str | None = Field(None, description="By default, the first that the service loaded.")
    timezone: Timezone = "UTC"
    locale: Locale = Field("en-US", description="Decides day and month order, the decimal mark and the phone region.")


class TrackRequest(NullIsAbsent):
    schema_: Schema | str = Field(alias="schema", description="A registered name, or a schema.")
    turns: list[LabelledTurn]
    model: str | None = None
    set: dict[str, Write] = Field({}, description="The state to start from.")
    timezone: Timezone = "UTC"
    locale: Locale = "en-US"

    @field_validator("schema_", mode="plain", json_schema_input_type=Schema | str)
    @classmethod
    def _name_or_schema(cls, schema: Any) -> Schema | str:
        # Not a union, which would add "should be a string" to every error in a schema.
        return schema if isinstance(schema, str) else Schema.model_validate(schema)


class TurnResult(BaseModel):
    state: State
    changes: list[Change]
    rejected: list[Rejection]
    missing: list[str] = Field(description="Required slots that are empty or ambiguous.")


class SchemaVersion(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    version: int


class SessionReply(TurnResult):
    """A session. `changes` and `rejected` are those of the write that this answers, and empty on a read."""

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    id: str
    revision: int
    turn: int
    expires_at: datetime
    schema_: SchemaVersion = Field(alias="schema")
    model: str
    etag: str = Field(description="The ETag header's value, for `If-Match`.")
