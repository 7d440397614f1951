"""Read NLU++ (Casanueva et al. 2022)."""

from __future__ import annotations

from pathlib import Path

from turnstate.errors import InputError
from turnstate_training.corpora.files import Record, Records, expecting, find_files, read_json
from turnstate_training.corpora.single_turn import make_dialogue, make_schema

_GENERAL = {
    "date": ("date", "a single date that is mentioned"),
    "date_from": ("date", "first day of a period"),
    "date_to": ("date", "last day of a period"),
    "date_period": ("text", "a period of days, weeks, months or years"),
    "time": ("time", "a single time of day that is mentioned"),
    "time_from": ("time", "start time, or the time to change from"),
    "time_to": ("time", "end time, or the time to change to"),
    "time_period": ("text", "a period of hours or minutes, or a part of the day"),
    "person_name": ("text", "name of a person"),
    "number": ("integer", "any other number"),
}
_BANKING = {
    "amount_of_money": ("number", "amount of money"),
    "company_name": ("text", "name of a company"),
    "shopping_category": ("text", "category of spending"),
}
_HOTELS = {
    "adults": ("integer", "number of adults"),
    "kids": ("integer", "number of children"),
    "people": ("integer", "number of people, when ages are not given"),
    "rooms": ("integer", "number of rooms"),
}
_SCHEMAS = {
    "banking": make_schema("banking", "help for a bank's customers", _GENERAL | _BANKING),
    "hotels": make_schema("hotels", "help for a hotel's guests", _GENERAL | _HOTELS),
}


def read_nlupp(path: Path) -> Records:
    """The examples of every fold under `path`. A fold's folder names its domain."""
    for file in find_files(path, "fold*.json"):
        domain = file.absolute().parent.name
        if domain not in _SCHEMAS:
            raise InputError(f"{file}: expected NLU++ folds in a folder named banking or hotels")
        with expecting("an NLU++ fold", file):
            for number, raw in enumerate(read_json(file)):
                state = {slot: _spellings(label) for slot, label in raw.get("slots", {}).items()}
                name = f"nlupp-{domain}-{file.stem}-{number}"
                yield "train", make_dialogue(name, _SCHEMAS[domain], raw["text"], state)


def _spellings(label: Record) -> list[str]:
    span, value = label["text"].strip(), label.get("value")
    return [span, str(value)] if isinstance(value, int) and str(value) != span else [span]
