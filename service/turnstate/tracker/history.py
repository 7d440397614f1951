"""Stored turns, in the dialogue format."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from turnstate.core.dialogue import Turn
from turnstate.core.messages import TurnResult
from turnstate.core.state import State


def _labels(state: State) -> dict[str, str | list[str]]:
    """The words, and the typed value too where it is spelled differently."""
    labels: dict[str, str | list[str]] = {}
    for slot_id, entry in state.items():
        same = entry.value is None or isinstance(entry.value, bool) or str(entry.value) == entry.text
        labels[slot_id] = entry.label if same else [entry.label, str(entry.value)]
    return labels


def turn_record(turn: Turn, now: datetime, result: TurnResult) -> str:
    """`values` is left out: it can be far larger than the dialogue."""
    record = {
        "system": turn.system,
        **turn.model_dump(mode="json", exclude_defaults=True, exclude={"values", "model", "now"}),
    }
    record |= {"now": now.isoformat(timespec="seconds"), "state": _labels(result.state)}
    sure = [result.state[change.slot].confidence for change in result.changes if change.slot in result.state]
    if sure or result.rejected:
        record["confidence"] = 0 if result.rejected else min(sure)
    return json.dumps(record, ensure_ascii=False)


def corrected(text: str, result: TurnResult) -> str:
    """The last turn, with the application's edit as its label."""
    record = json.loads(text)
    record["corrected"] = sorted({*record.get("corrected", ()), *(change.slot for change in result.changes)})
    return json.dumps(record | {"state": _labels(result.state)}, ensure_ascii=False)


def recorded_dialogues(recordings: Iterable[Mapping[str, str]]) -> Iterator[dict[str, Any]]:
    """A dialogue's `confidence` is that of its least sure change; a rejected value counts as 0."""
    for fields in recordings:
        numbers = sorted(int(name.removeprefix("turn:")) for name in fields if name.startswith("turn:"))
        if (turns := [json.loads(fields[f"turn:{number}"]) for number in numbers]) and numbers[0] == 1:
            yield {
                "id": fields["uid"],
                "session": fields["session"],
                "schema_version": int(fields["version"]),
                "timezone": fields["timezone"],
                "locale": fields["locale"],
                "confidence": min(turn.get("confidence", 1) for turn in turns),
                "corrected": any("corrected" in turn for turn in turns),
                "turns": turns,
            }
