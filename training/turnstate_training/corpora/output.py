"""Write a conversion's files so that a failure leaves the output folder as it was."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from turnstate.errors import InputError
from turnstate_training.corpora.files import Records


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """A scratch folder whose files are renamed into `out` if the block succeeds."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out, prefix=".converting-") as scratch:
            yield Path(scratch)
            for file in sorted(Path(scratch).iterdir()):
                file.replace(out / file.name)
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror or error}") from error


def write_records(records: Records, folder: Path) -> dict[str, int]:
    """Write each record to `<stem>.jsonl`, and count the records of each file."""
    counts: Counter[str] = Counter()
    files: dict[str, TextIO] = {}
    with ExitStack() as stack:
        for stem, record in records:
            name = f"{stem}.jsonl"
            if name not in files:
                # JSON input can hold half of a surrogate pair, which UTF-8 cannot encode.
                files[name] = stack.enter_context((folder / name).open("w", encoding="utf-8", errors="replace"))
            files[name].write(json.dumps(record, ensure_ascii=False) + "\n")
            counts[name] += 1
    return dict(counts)
