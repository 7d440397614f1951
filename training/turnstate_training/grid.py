"""`turnstate grid`: train and score recipes over settings and seeds. Run it again, and it goes on where it stopped."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from turnstate.core.messages import TurnResult
from turnstate.engines import bundle
from turnstate.engines.manifest import MANIFEST, read_manifest
from turnstate.engines.runtime import pick_device
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_schema
from turnstate.scoring.judge import CLOCK, compare, drawn
from turnstate.scoring.metrics import summarise
from turnstate.tracker import Tracker
from turnstate_training.checkpoints import claim
from turnstate_training.grid_plan import Cell, Plan, load_plan
from turnstate_training.grid_report import write_report
from turnstate_training.recipe import Recipe, load_recipe
from turnstate_training.train import train

log = logging.getLogger("turnstate")
_RESULTS = TypeAdapter(list[TurnResult])


def run_grid(
    name: str, out: Path, overrides: Sequence[str], only: Sequence[str], minutes: float | None, sample: int | None
) -> str:
    """The table, as Markdown."""
    plan = load_plan(name)
    deadline = time.monotonic() + 60 * minutes if minutes else None
    cells = [cell for cell in plan.cells() if any(fnmatch(cell.name, pattern) for pattern in only)]
    if not cells:
        raise InputError(f"no cell matches {', '.join(only)}; cells are named like {plan.cells()[0].name}")
    out.mkdir(parents=True, exist_ok=True)
    finished = all(_run(plan, cell, out, overrides, deadline, sample) for cell in cells)
    return write_report(plan, out) + ("" if finished else "\nOut of time; run the same command to go on.")


def _run(
    plan: Plan, cell: Cell, out: Path, overrides: Sequence[str], deadline: float | None, sample: int | None
) -> bool:
    row, folder = plan.rows[cell.row], cell.folder(out)
    recipe = load_recipe(row.recipe, [*row.overrides, *plan.settings[cell.setting], f"seed={cell.seed}", *overrides])
    claim(folder, recipe)
    if not ((folder / MANIFEST).is_file() and read_manifest(folder).training["finished"]):
        if deadline and (left := deadline - time.monotonic()) <= 0:
            return False
        log.info("training %s", cell.name)
        if not train(recipe.model_copy(update={"minutes": left / 60}) if deadline else recipe, folder).finished:
            return False
    if plan.package:
        bundle.pack(folder, out / "models" / recipe.name)
    return all(_score(plan, test, recipe, folder, deadline, sample) for test in row.tests or plan.tests)


def _score(plan: Plan, name: str, recipe: Recipe, folder: Path, deadline: float | None, sample: int | None) -> bool:
    scores, partial = folder / f"scores-{name}.json", folder / f"scoring-{name}-{sample or 'all'}.jsonl"
    if scores.is_file() and json.loads(scores.read_text("utf-8"))["sample"] == sample:
        return True
    test, own = plan.tests[name], folder / bundle.SCHEMA
    schema = own if own.is_file() else recipe.data.at(test.schema_) if test.schema_ else None
    dialogues = drawn(read_dialogues(recipe.data.at(test.path), read_schema(schema) if schema else None), sample)
    # A line that a crash cut short has no line end, and is dropped.
    lines = partial.read_text("utf-8").split("\n")[:-1] if partial.is_file() else []
    results = [_RESULTS.validate_json(line) for line in lines]
    log.info("scoring %s on %s: %d of %d dialogues to go", folder, name, len(dialogues) - len(results), len(dialogues))
    with TemporaryDirectory() as scratch, partial.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)
        file.flush()
        bundle.build(folder, Path(scratch, "bundle"), bundle.default_precision(pick_device("auto")))
        tracker = Tracker.load(Path(scratch, "bundle"), threads=recipe.threads)
        for dialogue in dialogues[len(results) :]:
            results.append(tracker.replay(dialogue, CLOCK))
            file.write(_RESULTS.dump_json(results[-1]).decode() + "\n")
            if deadline and time.monotonic() > deadline and len(results) < len(dialogues):
                return False
    summary = summarise([turn for pair in zip(dialogues, results, strict=True) for turn in compare(*pair)])
    scores.write_text(json.dumps({"sample": sample, **summary}, indent=1), encoding="utf-8")
    partial.unlink()
    return True
