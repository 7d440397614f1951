"""The command line and the public names, as a user meets them."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

import pytest

import turnstate
from tests.support.scripted import ScriptedEngine
from tests.support.servers import ROOT
from turnstate import Tracker
from turnstate.stores import open_store

SCHEMA = "examples/escape_room.yaml"


def run(*args: object, typed: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "turnstate", *map(str, args)]
    return subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, text=True, timeout=300, check=False)


def test_the_public_names() -> None:
    assert turnstate.__all__ == [
        "Client",
        "Schema",
        "Session",
        "SessionReply",
        "SlotValue",
        "Tracker",
        "TurnstateError",
    ]
    assert all(getattr(turnstate, name).__name__ == name for name in turnstate.__all__)


def test_chat_shows_the_state() -> None:
    done = run("chat", "--schema", SCHEMA, typed="system: How many players?\nfour\n/undo\n/undo\n")
    assert ["*", "players", "4", "four"] in [line.split()[:4] for line in done.stdout.splitlines()]
    assert "cleared: players" in done.stdout
    assert "no write left to undo" in done.stdout


def test_eval_prints_scores_writes_reports_and_can_fail_a_build(tmp_path: Path) -> None:
    turn = {"user": "hello", "kind": "odd", "state": {"name": "Nobody"}}
    (tmp_path / "one.jsonl").write_text(json.dumps({"turns": [turn]}))
    args = "eval", tmp_path / "one.jsonl", "--schema", SCHEMA
    done = run(
        *args, "--json", "--min-jga", 50, "--errors", tmp_path / "wrong.jsonl", "--report", tmp_path / "report.html"
    )
    assert done.returncode == 1
    assert json.loads(done.stdout).items() >= {"jga": 0, "f1": 0, "turns": 1}.items()
    assert json.loads((tmp_path / "wrong.jsonl").read_text())["slots"]["name"]["expected"] == ["Nobody"]
    assert "Nobody" in (tmp_path / "report.html").read_text()
    table = run(*args)
    assert table.returncode == 0
    assert all(word in table.stdout for word in ("Joint goal accuracy", "Predicting nothing", "odd", "players"))


@pytest.mark.parametrize("command", ["serve", "chat"])
def test_a_typo_in_a_schema_is_one_clear_line(tmp_path: Path, command: str) -> None:
    (tmp_path / "typo.yaml").write_text("name: x\nslots:\n  - name: a\n    choises: [b]\n")
    done = run(command, "--schema", tmp_path / "typo.yaml")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert all(part in done.stderr for part in ("typo.yaml", "choises", "line 4", "did you mean 'choices'"))


def test_recorded_dialogues_come_out_least_confident_first(tmp_path: Path) -> None:
    store = f"sqlite:///{tmp_path / 'store.db'}"
    tracker = Tracker([ScriptedEngine()], open_store(store))
    for user in ("city=Ely~0.9", "city=York~0.3"):
        tracker.session({"name": "trip", "record_days": 1, "slots": [{"name": "city"}]}).turn(user)
    tracker.close()
    done = run("data", "export", "trip", "--store", store, "--least-confident")
    assert [json.loads(line)["turns"][0]["state"] for line in done.stdout.splitlines()] == [
        {"city": "York"},
        {"city": "Ely"},
    ]


def test_data_convert_writes_dialogues(tmp_path: Path) -> None:
    assert run("data", "convert", "synthetic", "--out", tmp_path, "--count", 3).returncode == 0
    assert len((tmp_path / "train.jsonl").read_text("utf-8").splitlines()) == 3
