"""The table of formats, and the conversion of any of them."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from turnstate.errors import InputError
from turnstate_training.corpora.files import Records
from turnstate_training.corpora.multiwoz import read_multiwoz, read_multiwoz22, write_schema_and_ontology
from turnstate_training.corpora.nlupp import read_nlupp
from turnstate_training.corpora.output import staged, write_records
from turnstate_training.corpora.qa import read_dream, read_mrqa, read_race, read_squad
from turnstate_training.corpora.restaurants8k import read_restaurants8k
from turnstate_training.corpora.sgd import read_sgd
from turnstate_training.corpora.snips import read_snips
from turnstate_training.corpora.written import read_written

FORMATS = {
    "multiwoz": "MultiWOZ 2.0, 2.1 or 2.4: data.json, plain or zipped, or its folder",
    "multiwoz22": "MultiWOZ 2.2: the folder that holds train, dev and test",
    "sgd": "Schema-Guided Dialogue: the folder that holds train, dev, test and optionally sgd_x",
    "restaurants8k": "Restaurants-8k: train_0.json or its folder",
    "nlupp": "NLU++: the folder that holds banking and hotels",
    "snips": "SNIPS custom intents: the folder that holds one folder an intent",
    "squad": "SQuAD 1.1 or 2.0: a JSON file or a folder of them",
    "mrqa": "MRQA 2019: a .jsonl.gz file or a folder of them",
    "race": "RACE: the folder that holds train, dev and test",
    "dream": "DREAM: the folder that holds train.json, dev.json and test.json",
    "synthetic": "Dialogues generated from the packaged domain packs, or from your own",
    "written": "The packaged model-written dialogues, or your own in the same YAML form",
}


def convert(format: str, path: Path | None, out: Path, *, count: int = 6000, seed: int = 0) -> dict[str, int]:
    """Convert the corpus at `path` into files in `out`, and return the number of records in each, by file name.

    `synthetic` and `written` need no path. `count` is the number of synthetic dialogues, and `seed` drives every
    random choice. Raises InputError on wrong or missing input, and then replaces no file.
    """
    records = _read(format, path, count, seed)
    with staged(out) as folder:
        counts = write_records(records, folder)
        if not counts:
            raise InputError(f"{path}: holds no {format} records")
        if format in ("multiwoz", "multiwoz22"):
            counts |= write_schema_and_ontology(folder)
        if path and any((out / name).exists() and _is_input(out / name, path, format) for name in counts):
            raise InputError(f"{out}: the output would overwrite the input; choose another folder")
    return counts


def _is_input(file: Path, path: Path, format: str) -> bool:
    """Whether `file` is part of the corpus. MRQA is itself JSON Lines, and MultiWOZ has its own ontology.json."""
    file, path = file.resolve(), path.resolve()
    if format == "mrqa":
        return file.is_relative_to(path)
    return file == path or (file.name == "ontology.json" and file.parent in (path, path.parent))


def _read(format: str, path: Path | None, count: int, seed: int) -> Records:
    if format not in FORMATS:
        raise InputError(f"unknown format {format!r}; choose one of {', '.join(FORMATS)}")
    if path is not None and not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if format == "synthetic":
        return _generate(path, count, seed)
    if format == "written":
        return (("train", dialogue) for dialogue in read_written(path))
    if path is None:
        raise InputError(f"{format} needs a path ({FORMATS[format]})")
    readers: dict[str, Callable[[Path], Records]] = {
        "multiwoz": read_multiwoz,
        "multiwoz22": read_multiwoz22,
        "sgd": lambda path: read_sgd(path, seed),
        "restaurants8k": lambda path: read_restaurants8k(path, seed),
        "nlupp": read_nlupp,
        "snips": read_snips,
        "squad": read_squad,
        "mrqa": read_mrqa,
        "race": read_race,
        "dream": read_dream,
    }
    return readers[format](path)


def _generate(path: Path | None, count: int, seed: int) -> Records:
    # Imported here because only this format needs Faker, and because the packs are read through this package.
    from turnstate_training.synthetic import generate, load_domains

    if count < 1:
        raise InputError(f"count must be at least 1, not {count}")
    return (("train", dialogue) for dialogue in generate(load_domains(path), count, seed))
