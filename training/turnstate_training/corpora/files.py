"""Find and read a corpus's files, turning every fault into an error that names the file."""

from __future__ import annotations

import gzip
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from turnstate.errors import InputError

Record = dict[str, Any]
"""A dialogue or a question, as it is written to JSON Lines."""

Records = Iterator[tuple[str, Record]]
"""What a reader yields: each record with the stem of the file it belongs in, such as "train"."""

_SPLIT_WORDS = {"train": "train", "dev": "dev", "val": "dev", "valid": "dev", "validation": "dev", "test": "test"}


def find_files(path: Path, *patterns: str) -> list[Path]:
    """`path` itself if it is a file, otherwise the files at any depth under it that match a pattern."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(f"{path}: no such file or folder")
    found = {file for pattern in patterns for file in path.rglob(pattern) if file.is_file()}
    visible = sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))
    if not visible:
        raise InputError(f"{path}: holds no {' or '.join(patterns)} file")
    return visible


def split_of(file: Path, root: Path) -> str:
    """The split that a file is named after, or else its nearest folder up to `root`; "train" if none is."""
    for name in reversed((root.name, *file.relative_to(root).parts)):
        for word in re.findall(r"[a-z]+", name.lower()):
            if word in _SPLIT_WORDS:
                return _SPLIT_WORDS[word]
    return "train"


def stem_of(file: Path) -> str:
    """A file's name without `.json`, `.jsonl` and `.gz`; other dots stay, as in "dev-v2.0"."""
    return re.sub(r"(\.jsonl?)?(\.gz)?$", "", file.name)


def read_text(path: Path, *, errors: str = "strict") -> str:
    """The UTF-8 text of a plain or gzipped file, or of the data.json or only JSON file in a zip archive."""
    with _reading(path):
        return _read_bytes(path).decode("utf-8-sig", errors)


def read_zipped_text(path: Path, prefix: str) -> str:
    """The text of the archive's member whose name starts with `prefix`; empty if there is none, or no archive."""
    if path.suffix != ".zip":
        return ""
    with _reading(path), zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if Path(name).name.startswith(prefix)]
        return archive.read(names[0]).decode("utf-8-sig") if names else ""


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text (byte {error.start}); save it as UTF-8") from error
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}") from error


def _read_bytes(path: Path) -> bytes:
    if path.suffix == ".gz":
        return gzip.decompress(path.read_bytes())
    if path.suffix != ".zip":
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(".json") and not Path(name).name.startswith(".")]
        names = [name for name in names if Path(name).name == "data.json"] or names
        if len(names) != 1:
            raise InputError(f"{path}: expected one data.json in the archive, found {len(names)} JSON files")
        return archive.read(names[0])


def read_json(path: Path, *, errors: str = "strict") -> Any:
    """The JSON document in a file."""
    try:
        return json.loads(read_text(path, errors=errors))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: not valid JSON: {error}") from error


def read_json_lines(path: Path) -> Iterator[Any]:
    """Each document of a JSON Lines file."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            try:
                yield json.loads(line)
            except json.JSONDecodeError as error:
                raise InputError(f"{path}, line {number}: not valid JSON: {error.msg}") from error


def read_yaml(path: Path) -> Any:
    """The YAML document in a file, with every scalar as text, so that `no` and `2` stay as they were typed."""
    try:
        return yaml.load(read_text(path), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error


@contextmanager
def expecting(what: str, where: Path | str) -> Iterator[None]:
    """Report a document of the wrong shape as bad input, not as a crash in the code that walks it."""
    try:
        yield
    except KeyError as error:
        raise InputError(f"{where}: not {what}: {error} is missing") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise InputError(f"{where}: not {what}: {error}") from error
