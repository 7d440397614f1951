"""`turnstate train`: a recipe to a run folder."""

from __future__ import annotations

from pathlib import Path

import torch
import transformers
from accelerate import PartialState
from safetensors.torch import load_file

from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.manifest import ADAPTER, GeneratorConfig
from turnstate.engines.runtime import usable_cores
from turnstate.errors import InputError
from turnstate.files import read_dialogues
from turnstate.scoring.judge import drawn
from turnstate_training.adapters import load_adapter
from turnstate_training.checkpoints import Position, claim
from turnstate_training.cofundst.task import GeneratorTask
from turnstate_training.css.task import MatcherTask
from turnstate_training.frozen import quantise_frozen
from turnstate_training.loop import Loop
from turnstate_training.packaging import earlier_runs, write_model
from turnstate_training.recipe import Recipe


def train(recipe: Recipe, folder: Path) -> Position:
    """Train, or resume what `folder` holds. The result says whether the run finished or ran out of time."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    processes = PartialState(cpu=not torch.accelerator.is_available())  # or CPU processes would each train alone
    torch.set_num_threads(recipe.threads or max(1, usable_cores() // processes.num_processes))
    torch.set_flush_denormal(True)
    torch.manual_seed(recipe.seed)
    with processes.main_process_first():
        claim(folder, recipe)
        task = GeneratorTask(recipe) if isinstance(recipe.model, GeneratorConfig) else MatcherTask(recipe, folder)
    earlier = []
    if recipe.init:
        start = bundle.find_model(recipe.init)
        earlier = earlier_runs(bundle.verified(start))
        load_adapter(task.model, load_file(start / ADAPTER))
    if recipe.int8 and processes.device.type == "cpu" and torch.get_num_threads() == 1:
        quantise_frozen(task.model)
    dev = _dev_dialogues(recipe, task.schema)

    def publish(position: Position, score: bool) -> None:
        schema = task.schema if isinstance(task, MatcherTask) else None
        write_model(folder, task.model, task.config, recipe, position, schema, dev if score else [], earlier)

    return Loop(recipe, task, folder, publish).run()


def _dev_dialogues(recipe: Recipe, schema: Schema | None) -> list[Dialogue]:
    if recipe.data.dev is None:
        return []
    path = recipe.data.at(recipe.data.dev)
    if not (dialogues := [dialogue for dialogue in read_dialogues(path, schema) if dialogue.labelled]):
        raise InputError(f"{path}: no labelled turns")
    return drawn(dialogues, recipe.data.dev_dialogues)
