"""Read Schema-Guided Dialogue (Rastogi et al. 2020), with the SGD-X schema variants (Lee et al. 2022)."""

from __future__ import annotations

import random
from pathlib import Path

from turnstate.errors import InputError
from turnstate_training.corpora.files import Record, Records, expecting, find_files, read_json
from turnstate_training.corpora.sgd_schema import Service, read_services
from turnstate_training.corpora.spans import find_count, find_span

_BOOLEANS = {"True": "yes", "False": "no"}


def read_sgd(path: Path, seed: int = 0) -> Records:
    """The dialogues of the train, dev and test folders under `path`."""
    splits = [split for split in ("train", "dev", "test") if (path / split).is_dir()]
    if not splits:
        raise InputError(f"{path}: expected a folder that holds SGD's train, dev or test folder")
    seen = set(read_services(path / "train" / "schema.json")) if "train" in splits else set()
    rng = random.Random(seed)
    for split in splits:
        schema = path / split / "schema.json"
        variants = sorted(path.glob("sgd_x/data/v*/train/schema.json")) if split == "train" else []
        wordings = [read_services(schema, variant) for variant in (None, *variants)]
        for file in find_files(path / split, "dialogues_*.json"):
            with expecting("a file of SGD dialogues", file):
                for raw in read_json(file):
                    yield split, _dialogue(raw, rng.choice(wordings), seen)


def _dialogue(raw: Record, services: dict[str, Service], seen: set[str]) -> Record:
    labels = _Labels(services)
    turns, system = [], ""
    for turn in raw["turns"]:
        labels.hear(turn)
        if turn["speaker"] == "SYSTEM":
            system = turn["utterance"]
            continue
        for frame in turn["frames"]:
            labels.update(frame)
        in_play = [frame["service"] for frame in turn["frames"]]
        turns.append({"system": system, "user": turn["utterance"], "services": in_play, "state": labels.state()})
    return {
        "id": raw["dialogue_id"],
        "schema": {"name": "sgd", "services": [services[name].as_schema() for name in raw["services"]]},
        "seen_services": [name for name in raw["services"] if name in seen],
        "turns": turns,
    }


class _Labels:
    """The state of one dialogue, in which a value keeps its first spelling for as long as it stands."""

    def __init__(self, services: dict[str, Service]) -> None:
        self._services = services
        self._lines: list[str] = []  # the latest first
        self._canonical: dict[str, str] = {}
        self._values: dict[str, dict[str, list[str]]] = {}

    def hear(self, turn: Record) -> None:
        """Note a turn's text, and what its dialogue acts say each spelling means."""
        self._lines.insert(0, turn["utterance"])
        for frame in turn["frames"]:
            for action in frame.get("actions", []):
                for spelling, meaning in zip(action["values"], action.get("canonical_values", []), strict=False):
                    self._canonical[spelling.lower()] = meaning.lower()

    def update(self, frame: Record) -> None:
        """Replace one service's values with those of a user frame."""
        slots = self._services[frame["service"]].slots
        before = self._values.get(frame["service"], {})
        informed = {action["slot"] for action in frame.get("actions", []) if action["act"] == "INFORM"}
        self._values[frame["service"]] = {
            name: self._spellings(slots[name], values, before.get(name, []), informed=name in informed)
            for name, values in frame["state"]["slot_values"].items()
            if name in slots and values
        }

    def state(self) -> dict[str, list[str]]:
        """The values of every service so far, by slot id."""
        return {
            f"{service}.{self._services[service].slots[name]['name']}": spellings
            for service, values in self._values.items()
            for name, spellings in values.items()
        }

    def _spellings(self, slot: Record, values: list[str], before: list[str], *, informed: bool) -> list[str]:
        value = values[0]
        if "dontcare" in values:
            return ["dontcare"]
        if "choices" in slot:
            return [value]
        if slot.get("type") == "boolean":
            return [_BOOLEANS[value]]
        if self._meanings(values) & self._meanings(before):
            first = before
        elif slot.get("type") == "integer" and value.isdecimal():
            first = [find_count(value, self._lines[:1] if informed else self._lines) or value]
        else:
            first = [find_span(values, self._lines) or value]
        known = {spelling.lower() for spelling in first}
        return first + [other for other in values if other.lower() not in known and self._is_known(other)]

    def _meanings(self, spellings: list[str]) -> set[str]:
        lowered = {spelling.lower() for spelling in spellings}
        return lowered | {self._canonical[spelling] for spelling in lowered if spelling in self._canonical}

    def _is_known(self, spelling: str) -> bool:
        return spelling.isdecimal() or find_span([spelling], self._lines) is not None
