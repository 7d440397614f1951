"""Write a model folder from a run: the adapter, the manifest, its dev scores and the model card."""

from __future__ import annotations

import json
import logging
import os
import platform
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from safetensors.torch import save_file
from torch import nn

from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.manifest import (
    ADAPTER,
    CARD,
    MANIFEST,
    Calibration,
    GeneratorConfig,
    Manifest,
    MatcherConfig,
    logit,
)
from turnstate.scoring.judge import judge
from turnstate.scoring.metrics import calibration_error, confidences, summarise
from turnstate.tracker import Tracker
from turnstate_training.adapters import adapter_tensors
from turnstate_training.checkpoints import Position
from turnstate_training.model_card import model_card
from turnstate_training.recipe import Recipe

log = logging.getLogger("turnstate")
_FEWEST_TO_CALIBRATE = 30


def hardware() -> str:
    processes = PartialState().num_processes
    if torch.cuda.is_available():
        return f"{processes} x {torch.cuda.get_device_name()}"
    return f"{platform.machine()} CPU" + (f", {processes} processes" if processes > 1 else "")


def earlier_runs(start: Manifest) -> list[dict[str, Any]]:
    """The runs that made a model which training goes on from, oldest first."""
    record = start.training
    if "recipe" not in record:
        return []
    return [*record.get("earlier", ()), {key: record[key] for key in ("tokens", "minutes", "hardware", "recipe")}]


def write_model(
    folder: Path,
    model: nn.Module,
    config: GeneratorConfig | MatcherConfig,
    recipe: Recipe,
    position: Position,
    schema: Schema | None,
    dev: list[Dialogue],
    earlier: Sequence[dict[str, Any]] = (),
) -> Manifest:
    """With `dev` dialogues, also score the model through the serving path and fit its calibration."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=".model-") as scratch:
        fresh = Path(scratch)
        save_file(adapter_tensors(model), fresh / ADAPTER)
        if schema:
            (fresh / bundle.SCHEMA).write_text(schema.model_dump_json(exclude_defaults=True), encoding="utf-8")
        manifest = bundle.seal(fresh, Manifest(name=recipe.name, backbone=recipe.backbone, model=config))
        update = _dev_results(fresh, recipe, position, dev) if dev else {}
        update["training"] = {
            "recipe": recipe.model_dump(mode="json", exclude={"data": {"root"}, "model": {"slots"}, "threads": True}),
            "finished": position.finished,
            "tokens": position.tokens,
            "minutes": round(position.seconds / 60, 1),
            "hardware": hardware(),
            "curve": position.curve,
            "earlier": list(earlier),
        }
        manifest = bundle.seal(fresh, manifest.model_copy(update=update))
        (fresh / CARD).write_text(model_card(manifest), encoding="utf-8")
        for name in (*manifest.files, CARD, MANIFEST):
            os.replace(fresh / name, folder / name)
    return manifest


def _dev_results(checkpoint: Path, recipe: Recipe, position: Position, dev: list[Dialogue]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        bundle.build(checkpoint, Path(scratch, "bundle"), "int8")
        judged = judge(Tracker.load(Path(scratch, "bundle"), device="cpu", threads=recipe.threads), dev)
    scores, pairs = summarise(judged), confidences(judged)
    calibration = fit_calibration(pairs)
    kept = {key: scores[key] for key in ("turns", "jga", "changes_right", "slot_accuracy", "f1")}
    position.curve.append({"tokens": position.tokens, "jga": scores["jga"], "changes_right": scores["changes_right"]})
    log.info("dev: %s", json.dumps(kept))
    kept["calibration_error"] = calibration_error([(calibration(p), right) for p, right in pairs])
    return {"scores": {"dev": kept}, "calibration": calibration}


def fit_calibration(pairs: list[tuple[float, bool]]) -> Calibration:
    """Logistic regression of being right on the raw log-odds, drawn weakly towards changing nothing."""
    if len(pairs) < _FEWEST_TO_CALIBRATE:
        return Calibration()
    features = torch.tensor([[logit(probability), 1] for probability, _ in pairs], dtype=torch.float64)
    right = torch.tensor([float(right) for _, right in pairs], dtype=torch.float64)
    identity = torch.tensor([1.0, 0.0], dtype=torch.float64)
    weights = identity.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        value = (
            nn.functional.binary_cross_entropy_with_logits(features @ weights, right, reduction="sum")
            + (weights - identity).square().sum()
        )
        torch.autograd.backward(value)
        return value

    optimiser.step(loss)
    slope, offset = weights.tolist()
    return Calibration(slope=round(max(slope, 0.01), 4), offset=round(offset, 4))
