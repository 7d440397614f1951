"""Other tools' descriptions of slots, turned into schemas. No I/O."""

from __future__ import annotations

from typing import Any

from turnstate.errors import InputError
from turnstate.importers import json_schema, rasa, tools
from turnstate.importers.draft import Draft, Imported

__all__ = ["Imported", "import_schema"]


def import_schema(data: Any, *, name: str | None = None, default_name: str = "imported") -> Imported:
    """`data` is a parsed Rasa domain, JSON Schema, or tool definitions.

    The schema is called `name`, or else what `data` calls itself, or else `default_name`.
    """
    draft = Draft()
    for reader in (tools, json_schema, rasa):
        if reader.recognises(data):
            reader.read(data, draft)
            return draft.finish(name, default_name)
    raise InputError(
        "not a Rasa domain (with `slots` or `forms`), a JSON Schema (with `properties`), "
        "or tool definitions (with `parameters` or `input_schema`)"
    )
