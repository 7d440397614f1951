"""A handle on one session, the same in process and over HTTP."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

from turnstate.core.dialogue import Turn, Write, Writes
from turnstate.core.documents import Document
from turnstate.core.messages import SessionReply
from turnstate.core.schema import Schema
from turnstate.core.state import State
from turnstate.files import read_schema

SchemaLike = Schema | Mapping[str, Any] | str | os.PathLike[str]


def schema_or_name(schema: SchemaLike) -> Schema | str:
    """A string is a file if it ends in .yaml, .yml or .json or has a folder in it, and otherwise a registered name."""
    if isinstance(schema, Schema):
        return schema
    if isinstance(schema, Mapping):
        return Document(dict(schema)).to(Schema)
    path = Path(schema)
    if isinstance(schema, str) and path.name == schema and path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return schema
    return read_schema(path)


class Backend(Protocol):
    def get(self, session_id: str) -> SessionReply: ...

    def turn(self, session_id: str, turn: Turn) -> SessionReply: ...

    def patch(self, session_id: str, values: Mapping[str, Write]) -> SessionReply: ...

    def undo(self, session_id: str) -> SessionReply: ...

    def turns(self, session_id: str) -> list[dict[str, Any]]: ...

    def delete(self, session_id: str) -> None: ...


class Session:
    """Made by `Tracker.session` or `Client.session`."""

    def __init__(self, backend: Backend, session_id: str) -> None:
        self._backend, self.id = backend, session_id

    @property
    def state(self) -> State:
        return self.get().state

    def get(self) -> SessionReply:
        return self._backend.get(self.id)

    def turn(self, user: str, system: str = "", **fields: Any) -> SessionReply:
        """Track one exchange. `fields` are those of the turn route: `requested_slot`, `now`, `set` and so on."""
        return self._backend.turn(self.id, Document({"user": user, "system": system, **fields}).to(Turn))

    def patch(self, values: Mapping[str, Any]) -> SessionReply:
        """Write slots, all or none. None clears a slot, and `{"status": "dontcare"}` means no preference."""
        return self._backend.patch(self.id, Document({"set": dict(values)}).to(Writes).set)

    def undo(self) -> SessionReply:
        return self._backend.undo(self.id)

    def turns(self) -> list[dict[str, Any]]:
        """The history, in the dialogue format."""
        return self._backend.turns(self.id)

    def delete(self) -> None:
        self._backend.delete(self.id)
