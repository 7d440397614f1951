"""Building, finding and checking model folders."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

import pytest

from tests.support.backbones import EXAMPLES, Lab
from turnstate import Tracker
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.base import Exchange, Query
from turnstate.engines.graph import Graph
from turnstate.engines.manifest import MANIFEST
from turnstate.engines.runtime import pick_device, usable_cores
from turnstate.engines.whole_state import Prediction, changes_from
from turnstate.errors import ModelError
from turnstate_training.train import train


@pytest.fixture
def checkpoint(lab: Lab, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Trained on a backbone that is found by its hub name under TURNSTATE_BACKBONES."""
    shutil.copytree(lab.backbone("flan"), tmp_path / "backbones/maker/tiny")
    monkeypatch.setenv("TURNSTATE_BACKBONES", str(tmp_path / "backbones"))
    monkeypatch.setenv("TURNSTATE_CACHE", str(tmp_path / "cache"))
    train(lab.recipe("cofundst-small", "backbone.name=maker/tiny", "steps=0", "data.dev="), tmp_path / "run")
    return tmp_path / "run"


def test_a_second_start_needs_no_backbone(checkpoint: Path, tmp_path: Path) -> None:
    first = bundle.load(checkpoint, "cpu").info
    shutil.rmtree(tmp_path / "backbones")
    assert bundle.load(checkpoint, "cpu").info == first


def test_a_failed_build_leaves_nothing_behind(
    checkpoint: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def full_disk(graph: Graph, path: Path) -> None:
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Graph, "save", full_disk)
    with pytest.raises(ModelError, match="No space left"):
        bundle.load(checkpoint, "cpu")
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


def test_one_model_has_one_digest_at_every_precision(checkpoint: Path) -> None:
    assert len({bundle.load(checkpoint, "cpu", precision).info.digest for precision in ("int8", "fp32")}) == 1


def test_a_corrupt_or_newer_bundle_is_refused(checkpoint: Path, tmp_path: Path) -> None:
    out = tmp_path / "bundle"
    bundle.build(checkpoint, out, "int8")
    (out / "decoder.onnx").write_bytes((out / "decoder.onnx").read_bytes()[:-9])
    with pytest.raises(ModelError, match=r"decoder\.onnx is missing or corrupt"):
        bundle.load(out)
    (out / MANIFEST).write_text(json.dumps({"format": 99}))
    with pytest.raises(ModelError, match="upgrade turnstate"):
        bundle.load(out)


def test_sessions_stay_on_the_model_that_they_began_with(lab: Lab, checkpoint: Path, tmp_path: Path) -> None:
    train(lab.recipe("cofundst-small", "name=adapted", "data.dev="), tmp_path / "adapted")
    store, schema = f"sqlite:///{tmp_path / 'store.db'}", EXAMPLES / "escape_room.yaml"
    Tracker.load(checkpoint, store=store).session(schema, id="early")
    later = Tracker.load(tmp_path / "adapted", checkpoint, store=store)
    assert later.session(schema, id="early").turn("hello").model == "cofundst-small"
    assert later.session(schema).turn("hello").model == "adapted"


@pytest.mark.skipif(pick_device("auto") == "cuda", reason="CUDA is here")
def test_cuda_without_cuda_is_an_error() -> None:
    with pytest.raises(ModelError, match="CUDA is not available"):
        bundle.load("cofundst-small", "cuda")


def test_threads_follow_the_containers_quota(tmp_path: Path) -> None:
    unlimited = usable_cores(tmp_path)
    for text, cores in (("max 100000\n", unlimited), ("150000 100000\n", 1), ("5000 100000\n", 1)):
        (tmp_path / "cpu.max").write_text(text)
        assert usable_cores(tmp_path) == cores


def test_a_whole_state_becomes_changes_that_respect_the_application() -> None:
    schema = Schema.model_validate({"name": "x", "slots": [{"name": name} for name in "abcde"]})
    state = {"a": "Ely", "b": "Ely", "c": "Ely", "d": "Ely", "e": "Ely"}
    query = Query(schema, Exchange("", "make it York"), state=state, pinned=frozenset("cde"))
    texts = {"a": "ely", "b": None, "c": None, "d": "Leeds", "e": "York"}
    changes = changes_from(query, {slot: Prediction(text, 0.9) for slot, text in texts.items()})
    assert [(change.slot, change.op) for change in changes] == [("b", "clear"), ("e", "set")]
