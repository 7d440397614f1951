"""A run's folder: a model that `turnstate export` takes, and the state from which training resumes exactly."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from turnstate.engines.manifest import ADAPTER, CARD, MANIFEST
from turnstate.errors import InputError
from turnstate_training.recipe import Recipe

FORMAT = 1
STATE = "training.safetensors"
# These change how a run is carried out or watched, not what it computes.
_FREE = {
    "minutes": True,
    "save_every": True,
    "score_every": True,
    "threads": True,
    "int8": True,
    "micro_batch": True,
    "steps": True,
    "data": {"root", "dev", "dev_dialogues"},
    "model": {"keep_threshold"},
}


@dataclass
class Position:
    """How far a run has come."""

    stage: int = 0
    step: int = 0
    tokens: int = 0
    seconds: float = 0
    finished: bool = False
    curve: list[dict[str, float]] = field(default_factory=list)


def _settings(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(mode="json", exclude=_FREE)  # type: ignore[arg-type]


def save_state(
    folder: Path, recipe: Recipe, position: Position, model: nn.Module, optimiser: torch.optim.Optimizer
) -> None:
    """One file, replaced in one step, and no pickle."""
    tensors = {f"model/{name}": p.detach().cpu() for name, p in model.named_parameters() if p.requires_grad}
    numbers = {}
    for index, state in optimiser.state_dict()["state"].items():
        for key, value in state.items():
            if isinstance(value, torch.Tensor):
                tensors[f"optimiser/{index}/{key}"] = value.cpu().contiguous()
            else:
                numbers[f"optimiser/{index}/{key}"] = value
    header = {"format": FORMAT, "position": asdict(position), "recipe": _settings(recipe), "numbers": numbers}
    save_file(tensors, folder / f"{STATE}.new", {"turnstate": json.dumps(header)})
    os.replace(folder / f"{STATE}.new", folder / STATE)


def _header(folder: Path) -> dict[str, Any]:
    try:
        with safe_open(folder / STATE, "pt") as file:
            header: dict[str, Any] = json.loads(file.metadata()["turnstate"])
    except SafetensorError as error:
        raise InputError(f"{folder / STATE} is damaged ({error}); train into another folder") from None
    if header["format"] > FORMAT:
        raise InputError(f"{folder} has checkpoint format {header['format']}; upgrade turnstate")
    return header


def claim(folder: Path, recipe: Recipe) -> None:
    """Make the folder, or check that what it holds is an earlier part of this same run."""
    if not (folder / STATE).is_file():
        if folder.is_file() or any((folder / name).exists() for name in (MANIFEST, CARD, ADAPTER)):
            raise InputError(f"{folder} holds files that training would overwrite; name a new or empty folder")
        folder.mkdir(parents=True, exist_ok=True)
        return
    # Through the model, so that settings added since the checkpoint was written take their defaults.
    before = _settings(Recipe.model_validate(_header(folder)["recipe"]))
    if differing := [key for key, value in _settings(recipe).items() if before[key] != value]:
        raise InputError(
            f"{folder} holds a run with other settings ({', '.join(differing)}). "
            f"Train into another folder; add init={folder} to start from these weights"
        )


def load_state(folder: Path, model: nn.Module, optimiser: torch.optim.Optimizer) -> Position:
    header, saved = _header(folder), load_file(folder / STATE)
    model.load_state_dict(
        {k.removeprefix("model/"): v for k, v in saved.items() if k.startswith("model/")}, strict=False
    )
    states: dict[int, dict[str, Any]] = {}
    for name, value in (saved | header["numbers"]).items():
        if name.startswith("optimiser/"):
            _, index, key = name.split("/")
            states.setdefault(int(index), {})[key] = value
    optimiser.load_state_dict({"state": states, "param_groups": optimiser.state_dict()["param_groups"]})
    return Position(**header["position"])
