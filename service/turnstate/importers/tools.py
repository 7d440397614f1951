"""Function-calling tool definitions, in OpenAI's, Anthropic's or MCP's form. Each tool becomes a service."""

from __future__ import annotations

from typing import Any

from turnstate.importers import json_schema
from turnstate.importers.draft import Draft, mapping

_LISTS = ("tools", "functions")
_ARGUMENTS = ("parameters", "input_schema", "inputSchema")


def recognises(data: Any) -> bool:
    return any(_function(tool).keys() & _ARGUMENTS for tool in _tools(data))


def read(data: Any, draft: Draft) -> None:
    if isinstance(data, dict) and (key := _list_key(data)):
        draft.unused("", data, [key])
    for index, tool in enumerate(_tools(data)):
        function = _function(tool)
        name = str(function.get("name") or f"tool_{index + 1}")
        key = next((key for key in _ARGUMENTS if key in function), None)
        if key is None:
            draft.note(name, "left out, since it defines no parameters")
            continue
        if function is not tool:
            draft.unused(name, tool, ("type", "function"))
        draft.unused(name, function, ("type", "name", "description", key))
        parameters = mapping(function[key], f"{name}.{key}")
        group = draft.group(name, name, function.get("description") or parameters.get("description"))
        json_schema.add_slots(parameters, draft, group, name)


def _list_key(data: dict[str, Any]) -> str | None:
    return next((key for key in _LISTS if isinstance(data.get(key), list)), None)


def _tools(data: Any) -> list[Any]:
    if isinstance(data, dict) and (key := _list_key(data)):
        data = data[key]
    return data if isinstance(data, list) else [data]


def _function(tool: Any) -> dict[str, Any]:
    function = tool.get("function", tool) if isinstance(tool, dict) else None
    return function if isinstance(function, dict) else {}
