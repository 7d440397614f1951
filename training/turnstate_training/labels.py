"""Read a user's labelled dialogues, checking every label against the schema."""

from __future__ import annotations

import logging
from pathlib import Path

from turnstate.core.checks import RejectedError, check
from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.core.text import DONTCARE
from turnstate.core.values import Context
from turnstate.errors import InputError
from turnstate.files import located, parse_dialogue, read_lines

log = logging.getLogger("turnstate")
_WARNINGS = 10


def read_labelled(path: Path, schema: Schema) -> list[Dialogue]:
    """An unknown slot or choice is an error. An open value that the service would reject is a warning."""
    dialogues, warnings = [], []
    for number, line in read_lines(path):
        with located(f"{path}, line {number}"):
            dialogue = parse_dialogue(line, number, schema).model_copy(update={"schema_": schema})
            if not dialogue.labelled:
                raise InputError("no turn has a `state`; pass such dialogues with --unlabelled")
            warnings += [f"{path}, line {number}: {warning}" for warning in _check(dialogue, schema)]
        dialogues.append(dialogue)
    for warning in warnings[:_WARNINGS]:
        log.warning("warning: %s", warning)
    if len(warnings) > _WARNINGS:
        log.warning("warning: and %d more like these", len(warnings) - _WARNINGS)
    return dialogues


def _check(dialogue: Dialogue, schema: Schema) -> list[str]:
    warnings: dict[tuple[str, str], str] = {}
    for index, turn in enumerate(dialogue.turns, 1):
        for slot_id, labels in (turn.state or {}).items():
            with located(f"turn {index}"):
                slot, reasons = schema.slot(slot_id), []
            for label in (label for label in labels if label != DONTCARE):
                try:
                    check(slot, label, Context(locale=dialogue.locale), None, exact=True)
                except RejectedError as error:
                    reasons.append(error.reason)
            if len(reasons) == len(labels):
                message = f"turn {index}: {slot_id} is labelled {labels[0]!r}: {reasons[0]}"
                if slot.closed:
                    raise InputError(message)
                warnings.setdefault((slot_id, labels[0]), message)
    return list(warnings.values())
