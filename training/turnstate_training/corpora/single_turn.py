"""Shape a slot-filling example as a dialogue of one turn."""

from __future__ import annotations

from collections.abc import Mapping

from turnstate_training.corpora.files import Record

SlotTable = Mapping[str, tuple[str, str]]
"""Slot name to its type and description."""


def make_schema(name: str, description: str, slots: SlotTable) -> Record:
    """A schema of one service."""
    entries = [
        {"name": slot, "description": text, **({} if kind == "text" else {"type": kind})}
        for slot, (kind, text) in slots.items()
    ]
    return {"name": name, "description": description, "slots": entries}


def make_dialogue(name: str, schema: Record, user: str, state: Mapping[str, list[str]], system: str = "") -> Record:
    """A dialogue of one turn. Raises ValueError if a label names no slot of the schema."""
    if unknown := set(state) - {slot["name"] for slot in schema["slots"]}:
        raise ValueError(f"unknown slot {min(unknown)!r}")
    return {"id": name, "schema": schema, "turns": [{"system": system, "user": user, "state": dict(state)}]}


def trim(span: str) -> str:
    """A span without the spaces and sentence punctuation that its labeller swept in; "p.m." keeps its stop."""
    span = span.strip().rstrip(",?! ")
    return span if span.lower().endswith((".m.", " jr.", " sr.")) else span.rstrip(". ")
