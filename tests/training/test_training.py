"""Recipes, the loop, checkpoints and grids, on tiny backbones."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tests.support.backbones import EXAMPLES, Lab
from turnstate import Tracker
from turnstate.engines import bundle
from turnstate.engines.manifest import ADAPTER, CARD, read_manifest
from turnstate.errors import InputError
from turnstate_training import loop
from turnstate_training.checkpoints import STATE
from turnstate_training.grid import run_grid
from turnstate_training.grid_plan import GRIDS, load_plan
from turnstate_training.packaging import fit_calibration
from turnstate_training.recipe import load_recipe, shipped_recipes
from turnstate_training.sampling import mixture
from turnstate_training.train import train


@pytest.mark.parametrize("name", shipped_recipes())
def test_every_recipe_trains_exports_and_serves(lab: Lab, tmp_path: Path, name: str) -> None:
    recipe = lab.recipe(name, "matcher.round_steps=1", "data.labelled=0.2", "data.unlabelled=0.1", "data.dev=")
    assert train(recipe, tmp_path / "run").finished
    bundle.build(tmp_path / "run", tmp_path / "bundle", "int8")
    schema = "escape_room" if recipe.model.kind == "css" else EXAMPLES / "escape_room.yaml"
    reply = Tracker.load(tmp_path / "bundle").session(schema).turn("four of us tomorrow")
    assert (reply.model, reply.turn) == (recipe.name, 1)
    assert "## Recipe" in (tmp_path / "bundle" / CARD).read_text("utf-8")


@pytest.mark.parametrize("name", ["cofundst-small", "cofundst-small-2", "cofundst-paper", "css-paper"])
def test_an_interrupted_run_resumes_exactly(
    lab: Lab, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, name: str
) -> None:
    settings = (
        "steps=4",
        "save_every=2",
        "dropout=0.1",
        "data.dev=",
        "matcher.rounds=1",
        "matcher.round_steps=4",
        "data.unlabelled=0.2",
    )
    recipe = lab.recipe(name, *settings)
    whole = train(recipe, tmp_path / "whole")
    step = loop.Loop._step

    def interrupted(self: loop.Loop, progress: float) -> float:
        if (self.position.stage, self.position.step) == (whole.stage, 3):
            raise KeyboardInterrupt
        return step(self, progress)

    with monkeypatch.context() as patch:
        patch.setattr(loop.Loop, "_step", interrupted)
        with pytest.raises(KeyboardInterrupt):
            train(recipe, tmp_path / "parts")
    assert train(recipe, tmp_path / "parts").tokens == whole.tokens
    torch.testing.assert_close(
        load_file(tmp_path / "parts" / STATE), load_file(tmp_path / "whole" / STATE), atol=0, rtol=0
    )


def test_training_learns_and_scores_itself(lab: Lab, tmp_path: Path) -> None:
    train(
        lab.recipe("css-multiwoz", "steps=60", "batch=8", "score_every=59", "data.dev=multiwoz/train.jsonl"),
        tmp_path / "long",
    )
    train(lab.recipe("css-multiwoz", "steps=0", "data.dev=multiwoz/train.jsonl"), tmp_path / "none")
    trained, untrained = (read_manifest(tmp_path / name) for name in ("long", "none"))
    assert trained.scores["dev"]["f1"] > untrained.scores["dev"]["f1"] + 10
    assert len(trained.training["curve"]) == 2


def test_a_time_budget_saves_and_stops(lab: Lab, tmp_path: Path) -> None:
    position = train(lab.recipe("cofundst-small", "steps=100000", "minutes=0.01"), tmp_path)
    assert 0 < position.step < 100_000
    assert not position.finished
    assert bundle.verified(tmp_path).training["tokens"] == position.tokens


def test_a_model_records_the_runs_that_it_went_on_from(lab: Lab, tmp_path: Path) -> None:
    tokens = [train(lab.recipe("cofundst-small", "data.dev="), tmp_path / "0").tokens]
    for n in (1, 2):
        recipe = lab.recipe("cofundst-small-2", "data.dev=", f"seed={n}", f"init={tmp_path / str(n - 1)}")
        tokens.append(train(recipe, tmp_path / str(n)).tokens)
    assert [run["tokens"] for run in read_manifest(tmp_path / "2").training["earlier"]] == tokens[:2]
    assert f"| {tokens[0]:,} |" in (tmp_path / "2" / CARD).read_text("utf-8")


def test_a_folder_is_never_taken_over(lab: Lab, tmp_path: Path) -> None:
    train(lab.recipe("cofundst-small", "data.dev="), tmp_path / "run")
    with pytest.raises(InputError, match=r"other settings \(seed\)"):
        train(lab.recipe("cofundst-small", "seed=1"), tmp_path / "run")
    with pytest.raises(InputError, match="holds other files"):
        bundle.build(tmp_path / "run", tmp_path / "run", "int8")
    (tmp_path / CARD).write_text("mine")
    with pytest.raises(InputError, match="would overwrite"):
        train(lab.recipe("cofundst-small"), tmp_path)


def test_two_processes_learn_what_one_does(lab: Lab, tmp_path: Path) -> None:
    settings = ["data.dev=", "optimiser.name=adamw", "optimiser.warmup_steps=1"]
    train(lab.recipe("cofundst-small", *settings), tmp_path / "one")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={port}",
    ]
    command = [
        "-m",
        "turnstate",
        "train",
        "cofundst-small",
        "--out",
        str(tmp_path / "two"),
        *lab.overrides("flan"),
        *settings,
    ]
    env = os.environ | {"CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"}
    done = subprocess.run([*launch, *command], env=env, capture_output=True, text=True, timeout=240, check=False)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("finished") == 2
    assert read_manifest(tmp_path / "two").training["hardware"].endswith("2 processes")
    one, two = (load_file(tmp_path / name / ADAPTER) for name in ("one", "two"))
    torch.testing.assert_close(one["head.operations"], two["head.operations"], atol=3e-4, rtol=0)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("optimiser.rat=1", "optimiser.rat.*did you mean 'rate'"),
        ("batch=many", "batch.*integer"),
        ("batch", "key=value"),
    ],
)
def test_a_wrong_override_is_named(override: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        load_recipe("cofundst-small", [override])


def test_a_mixture_keeps_its_weights_and_finishes_each_epoch() -> None:
    picks = [pick for step in range(10) for pick in mixture([30, 5], [3, 1], 4, step, seed=0)]
    assert Counter(picks) == {**{(0, i): 1 for i in range(30)}, **{(1, i): 2 for i in range(5)}}


def test_calibration_corrects_overconfidence() -> None:
    calibration = fit_calibration([(0.99, n < 70) for n in range(100)] + [(0.6, n < 30) for n in range(100)])
    assert calibration(0.99) == pytest.approx(0.7, abs=0.03)
    assert calibration(0.6) == pytest.approx(0.3, abs=0.03)


def test_a_grid_resumes_and_says_what_was_not_run(lab: Lab, tmp_path: Path) -> None:
    overrides = [*lab.overrides("bert"), "data.dev="]
    assert "Out of time" in run_grid("css", tmp_path, overrides, ["BASE/25%/*"], 1e-9, None)
    table = run_grid("css", tmp_path, overrides, ["BASE/25%/[01]"], None, None)
    scores = sorted(tmp_path.glob("runs/BASE/*/*/scores-multiwoz.json"))
    written = [path.stat().st_mtime_ns for path in scores]
    assert f"{sum(json.loads(path.read_text())['jga'] for path in scores) / 2:.2f} ±" in table
    assert "2 seeds (paper 49.20)" in table
    assert "not run (paper 14.06)" in table
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    assert run_grid("css", tmp_path, overrides, ["BASE/25%/[01]"], None, None) == table
    assert [path.stat().st_mtime_ns for path in scores] == written


def test_the_shipped_grid_packages_its_models(lab: Lab, tmp_path: Path) -> None:
    for family, only in (("flan", "cofundst-*"), ("bert", "css-*")):
        run_grid("shipped", tmp_path, [*lab.overrides(family), "data.dev="], [only], None, 1)
    packaged = {path.name: bundle.verified(path).precision for path in (tmp_path / "models").iterdir()}
    assert packaged == {"cofundst-small": None, "cofundst-base": None, "css-multiwoz": None}


@pytest.mark.parametrize("name", sorted(path.stem for path in GRIDS.glob("*.yaml")))
def test_every_cell_of_a_shipped_grid_is_a_valid_recipe(name: str) -> None:
    plan = load_plan(name)
    for cell in plan.cells():
        row = plan.rows[cell.row]
        assert load_recipe(row.recipe, [*row.overrides, *plan.settings[cell.setting]]).backbone.name
        assert row.published.keys() <= plan.columns.keys()
