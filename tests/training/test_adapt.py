"""`turnstate adapt`: the tutorial with the real generator, and its other paths on tiny backbones."""

from __future__ import annotations

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import httpx
import pytest

from tests.support.backbones import EXAMPLES, Lab
from tests.support.servers import ROOT, SERVE, running
from turnstate import Tracker
from turnstate.errors import InputError
from turnstate.files import read_schema
from turnstate_training import self_training
from turnstate_training.adapt import Outcome, Request, adapt
from turnstate_training.labels import read_labelled
from turnstate_training.train import train

SCHEMA, DIALOGUES = EXAMPLES / "escape_room.yaml", EXAMPLES / "escape_room.jsonl"


def test_the_tutorial_goes_from_a_schema_to_a_served_model(tmp_path: Path) -> None:
    tutorial = (ROOT / "docs/tutorial.md").read_text("utf-8").replace("\\\n", " ").replace("runs/", f"{tmp_path}/")
    adapting = shlex.split(re.search(r"^turnstate adapt .*", tutorial, re.MULTILINE)[0])
    command = [sys.executable, "-m", *adapting, "--minutes", "0.6"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr
    assert re.search(r"joint goal accuracy +[\d.]+ +[\d.]+", done.stdout)
    serving = shlex.split(re.search(r"^turnstate serve (.*--model .*)", tutorial, re.MULTILINE)[1])
    with running([*SERVE, *serving], tmp_path) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        client.put("/v1/sessions/a", json={"schema": "escape_room"})
        reply = client.post("/v1/sessions/a/turns", json={"system": "How many players?", "user": "four"}).json()
    assert (reply["model"], reply["state"]["players"]["value"]) == ("rooms", 4)


@pytest.mark.parametrize(("kind", "labelled"), [("cofundst", None), ("cofundst", DIALOGUES), ("css", DIALOGUES)])
def test_unlabelled_dialogues_teach_either_kind(
    lab: Lab, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, kind: Any, labelled: Path | None
) -> None:
    monkeypatch.setenv("TURNSTATE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(self_training, "_is_sure", lambda result: True)  # a random backbone is sure of nothing
    train(lab.recipe("cofundst-small", "data.dev="), tmp_path / "start")
    outcome = adapt(
        Request(SCHEMA, tmp_path / "mine", labelled, DIALOGUES, kind, str(tmp_path / "start"), minutes=0.05)
    )
    assert (outcome.after is None) == (labelled is None)
    tracker = Tracker.load(tmp_path / "mine")
    assert tracker.models.named("mine").info.kind == kind
    assert tracker.session("escape_room" if kind == "css" else SCHEMA).turn("hello").turn == 1


def test_a_result_that_is_no_better_says_so() -> None:
    before = {"turns": 9, "jga": 50.0, "changes_right": 60.0, "f1": 70.0}
    request = Request(SCHEMA, Path("out"))
    assert "no better" in Outcome(request, before, before).summary()
    assert "no better" not in Outcome(request, before, before | {"jga": 60.0}).summary()


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"player": "4"}, "line 3: turn 1: .*did you mean 'players'"),
        ({"room": "Attic"}, "line 3: turn 1: room is labelled 'Attic'"),
    ],
)
def test_a_bad_label_names_its_line(tmp_path: Path, state: dict[str, str], message: str) -> None:
    good, bad = (json.dumps({"turns": [{"user": "hi", "state": each}]}) for each in ({}, state))
    (tmp_path / "labels.jsonl").write_text(f"{good}\n\n{bad}\n")
    with pytest.raises(InputError, match=message):
        read_labelled(tmp_path / "labels.jsonl", read_schema(SCHEMA))
