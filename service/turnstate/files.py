"""Reading schema and dialogue files, and writing files so that a crash leaves the old ones whole."""

from __future__ import annotations

import gzip
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from turnstate.core.dialogue import Dialogue
from turnstate.core.documents import Document, parse_json, parse_yaml
from turnstate.core.schema import Schema
from turnstate.errors import InputError


@contextmanager
def located(where: object) -> Iterator[None]:
    """Put the file, line or turn in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}", code=error.code) from None


def read_text(path: Path) -> str:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            return file.read()
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def read_document(path: Path) -> Document:
    text = read_text(path)
    with located(path):
        return parse_json(text) if path.suffix.lower() == ".json" else parse_yaml(text)


def read_schema(path: Path) -> Schema:
    document = read_document(path)
    with located(path):
        return document.to(Schema)


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines of a JSON Lines file that are not blank, each with its number."""
    return [(number, line) for number, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]


def parse_dialogue(line: str, number: int, schema: Schema | None) -> Dialogue:
    """One dialogue, with an id and a schema (its own, or else `schema`), and only slots that the schema has."""
    dialogue = parse_json(line).to(Dialogue)
    schema = dialogue.schema_ or schema
    if schema is None:
        raise InputError("the dialogue has no `schema` of its own; name one with --schema")
    for index, turn in enumerate(dialogue.turns, 1):
        with located(f"turn {index}"):
            for slot_id in turn.state or ():
                schema.slot(slot_id)
    return dialogue.model_copy(update={"id": dialogue.id or f"line-{number}", "schema_": schema})


def read_dialogues(path: Path, schema: Schema | None = None) -> list[Dialogue]:
    dialogues = []
    for number, line in read_lines(path):
        with located(f"{path}, line {number}"):
            dialogues.append(parse_dialogue(line, number, schema))
    return dialogues


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A scratch folder that becomes `folder` once the block has filled it."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as scratch:
        fresh = Path(scratch, "new")
        fresh.mkdir()
        yield fresh
        if folder.exists():
            shutil.move(folder, Path(scratch, "old"))
        fresh.rename(folder)
