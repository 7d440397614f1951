"""Read dialogues written as YAML, in which each turn lists only what it changes."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from turnstate_training.corpora.files import Record, expecting, find_files, read_yaml

PACKAGED = Path(__file__).parent.parent / "synthetic" / "written"
CLEAR = "CLEAR"


def read_written(path: Path | None = None) -> Iterator[Record]:
    """The dialogues of a YAML file or a folder of them, with whole states; by default the packaged ones."""
    for file in find_files(path or PACKAGED, "*.yaml", "*.yml"):
        with expecting("a list of schemas with dialogues", file):
            for entry in read_yaml(file):
                schema = {key: value for key, value in entry.items() if key != "dialogues"}
                slots = _slots_by_id(schema)
                for number, turns in enumerate(entry["dialogues"], 1):
                    where = f"{file}, {schema['name']}, dialogue {number}"
                    name = f"{file.stem}-{schema['name']}-{number}"
                    yield {"id": name, "schema": schema, "turns": list(_turns(turns, slots, where))}


def _slots_by_id(schema: Record) -> dict[str, Record]:
    if "services" not in schema:
        return {slot["name"]: slot for slot in schema["slots"]}
    return {f"{service['name']}.{slot['name']}": slot for service in schema["services"] for slot in service["slots"]}


def _turns(rows: list[Any], slots: dict[str, Record], where: str) -> Iterator[Record]:
    state: dict[str, list[str]] = {}
    for number, row in enumerate(rows, 1):
        with expecting("a valid turn", f"{where}, turn {number}"):
            match row:
                case [str(system), str(user), dict(changes), *rest] if len(rest) <= 1:
                    _apply(changes, state, slots)
                    kind = {"kind": rest[0]} if rest else {}
                case _:
                    raise ValueError("expected [assistant line, user line, changes] and an optional kind")
        yield {"system": system, "user": user, "state": dict(state), **kind}


def _apply(changes: Record, state: dict[str, list[str]], slots: dict[str, Record]) -> None:
    for slot_id, value in changes.items():
        if slot_id not in slots:
            raise ValueError(f"the schema has no slot {slot_id!r}")
        spellings = value if isinstance(value, list) else [value]
        if not spellings or not all(isinstance(text, str) and text for text in spellings):
            raise ValueError(f"{slot_id} needs a value or a list of spellings")
        if spellings == [CLEAR]:
            state.pop(slot_id, None)
            continue
        slot = slots[slot_id]
        allowed = ["yes", "no"] if slot.get("type") == "boolean" else slot.get("choices")
        if allowed and spellings[0] not in (*allowed, "dontcare"):
            raise ValueError(f"{slot_id} must be one of {', '.join(allowed)}, not {spellings[0]!r}")
        state[slot_id] = spellings
