"""Read MultiWOZ (Budzianowski et al. 2018): the data.json of 2.0, 2.1 and 2.4, and the folders of 2.2."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from turnstate.errors import InputError
from turnstate_training.corpora.files import (
    Record,
    Records,
    expecting,
    find_files,
    read_json,
    read_json_lines,
    read_text,
    read_yaml,
    read_zipped_text,
    split_of,
)
from turnstate_training.corpora.multiwoz_labels import DOMAINS, normalise, slot_id

SCHEMA = Path(__file__).parent / "multiwoz_schema.yaml"


def read_multiwoz(path: Path) -> Records:
    """The dialogues of a data.json, split by the lists beside it, or else by the file's name."""
    file, *others = find_files(path, "data.json", "data.json.zip")
    if any(other.parent != file.parent for other in others):
        raise InputError(f"{path}: holds more than one data.json; name the one to convert")
    listed = _listed_splits(file)
    unlisted = "train" if listed else split_of(file, file)
    with expecting("a MultiWOZ data.json", file):
        for key, raw in read_json(file).items():
            name, log = key.removesuffix(".json"), raw["log"]
            domains = [domain for domain in DOMAINS if raw["goal"].get(domain)]
            # A user turn's state is stored on the system turn after it.
            turns = [
                _turn(log[at - 1]["text"] if at else "", log[at]["text"], _metadata_labels(log[at + 1], domains))
                for at in range(0, len(log) - 1, 2)
            ]
            if domains and turns:
                yield listed.get(name, unlisted), {"id": name, "domains": domains, "turns": turns}


def _listed_splits(file: Path) -> dict[str, str]:
    splits: dict[str, str] = {}
    for stem, split in (("valListFile", "dev"), ("testListFile", "test")):
        beside = sorted(file.parent.glob(f"{stem}*"))
        text = read_text(beside[0]) if beside else read_zipped_text(file, stem)
        splits |= {name.removesuffix(".json"): split for name in text.split()}
    return splits


def _metadata_labels(turn: Record, domains: list[str]) -> Iterator[tuple[str, list[str]]]:
    """The labels of the goal's domains. As in STAR's copy, those of other domains count as stray."""
    for domain in domains:
        parts = turn["metadata"].get(domain, {})
        for prefix, part in (("", "semi"), ("book_", "book")):
            for name, label in parts.get(part, {}).items():
                if name != "booked":
                    yield slot_id(domain, prefix + name), label if isinstance(label, list) else [label]


def read_multiwoz22(path: Path) -> Records:
    """The dialogues of MultiWOZ 2.2 (Zang et al. 2020), split by the names of their folders."""
    for file in find_files(path, "dialogues_*.json"):
        with expecting("a file of MultiWOZ 2.2 dialogues", file):
            for raw in read_json(file):
                turns, system = [], ""
                for turn in raw["turns"]:
                    if turn["speaker"] == "USER":
                        turns.append(_turn(system, turn["utterance"], _frame_labels(turn["frames"])))
                    else:
                        system = turn["utterance"]
                name = raw["dialogue_id"].removesuffix(".json")
                domains = [domain for domain in DOMAINS if domain in raw["services"]]
                if domains and turns:
                    yield split_of(file, path), {"id": name, "domains": domains, "turns": turns}


def _frame_labels(frames: list[Record]) -> Iterator[tuple[str, list[str]]]:
    for frame in frames:
        for name, labels in frame["state"]["slot_values"].items():
            yield slot_id(frame["service"], name.rpartition("-")[2]), labels


def _turn(system: str, user: str, labels: Iterable[tuple[str, list[str]]]) -> Record:
    state: Record = {}
    for slot, texts in labels:
        if slot in _slot_ids():
            spellings = list(dict.fromkeys(filter(None, (normalise(slot, text) for text in texts))))
            if spellings:
                state[slot] = spellings[0] if len(spellings) == 1 else spellings
    return {"system": " ".join(system.split()), "user": " ".join(user.split()), "state": dict(sorted(state.items()))}


@cache
def _slot_ids() -> frozenset[str]:
    services = read_yaml(SCHEMA)["services"]
    return frozenset(f"{service['name']}.{slot['name']}" for service in services for slot in service["slots"])


def write_schema_and_ontology(folder: Path) -> dict[str, int]:
    """Add schema.yaml, and ontology.json with every value labelled in the folder's dialogues; count their slots."""
    values: dict[str, set[str]] = {slot: set() for slot in sorted(_slot_ids())}
    for file in folder.glob("*.jsonl"):
        for dialogue in read_json_lines(file):
            for turn in dialogue["turns"]:
                for slot, label in turn["state"].items():
                    values[slot].update(label if isinstance(label, list) else [label])
    ontology = {slot: sorted(labels - {"dontcare"}) for slot, labels in values.items()}
    (folder / "ontology.json").write_text(json.dumps(ontology, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    shutil.copyfile(SCHEMA, folder / "schema.yaml")
    return {"schema.yaml": len(ontology), "ontology.json": len(ontology)}
