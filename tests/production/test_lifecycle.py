from __future__ import annotations

import os
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.production.helpers import PATIENCE, call, metric, open_sessions, wait_until
from tests.support.scripted import ScriptedEngine
from tests.support.servers import SCRIPTED, SERVE, running
from turnstate.api import server
from turnstate.engines import bundle
from turnstate.engines.manifest import ADAPTER, Backbone, GeneratorConfig, Manifest
from turnstate.errors import InputError, ModelError
from turnstate.settings import Settings

MEMORY = "sqlite:///:memory:"


def test_a_service_is_built_with_warm_models_and_its_schemas(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    engine = ScriptedEngine()
    monkeypatch.setattr(bundle, "load", load := Mock(return_value=engine))
    (schema := tmp_path / "pizza.yaml").write_text("name: pizza\nslots: [{name: size}]")
    settings = Settings(store=MEMORY, model=[str(tmp_path)], device="cpu", threads=3, TURNSTATE_SCHEMA=[str(schema)])
    with closing(server.build_service(settings)) as service:
        load.assert_called_once_with(str(tmp_path), "cpu", None, 3)
        assert engine.last_query is not None
        assert service.tracker.store.list_schemas() == {"pizza": 1}


def test_a_corrupt_bundle_stops_the_start(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(server, "open_store", Mock())
    (tmp_path / ADAPTER).write_bytes(b"whole")
    bundle.seal(tmp_path, Manifest(name="m", backbone=Backbone(name="b"), model=GeneratorConfig(), precision="int8"))
    (tmp_path / ADAPTER).write_bytes(b"who")
    with pytest.raises(ModelError, match=f"{ADAPTER} is missing or corrupt"):
        server.build_service(Settings(model=[str(tmp_path)], device="cpu"))


def test_a_newer_store_stops_the_start_with_one_line(tmp_path: Path) -> None:
    with closing(sqlite3.connect(tmp_path / "store.db")) as db:
        db.execute("PRAGMA user_version = 99")
    env = os.environ | {"TURNSTATE_STORE": f"sqlite:///{tmp_path}/store.db"}
    result = subprocess.run([*SERVE, "--port", "0"], env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 1
    assert result.stderr == "error: the store has format 99, and this release reads 1; upgrade turnstate\n"


def test_a_port_in_use_stops_the_start() -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match=r"cannot listen .* in use"):
        server.run(Mock(settings=Settings(port=taken.getsockname()[1])))


def test_sigterm_goes_unready_serves_on_and_finishes_what_was_accepted(tmp_path: Path) -> None:
    with running([*SCRIPTED, "0.5"], tmp_path, drain_seconds=3600) as served, ThreadPoolExecutor(3) as pool:
        open_sessions(served.url, "abc")
        assert call(served.url, "GET", "/readyz").status == 200
        served.process.terminate()
        wait_until(lambda: call(served.url, "GET", "/readyz").json().get("code") == "draining")
        assert call(served.url, "GET", "/healthz").status == 200

        def accepted() -> float:
            page = call(served.url, "GET", "/metrics").text
            return metric(page, "turnstate_queue_depth") + metric(page, "turnstate_turns_total")

        turns = [pool.submit(call, served.url, "POST", f"/v1/sessions/{s}/turns", {"user": "note=x"}) for s in "abc"]
        wait_until(lambda: accepted() == 3)
        served.process.terminate()  # ends the drain period
        assert [turn.result().status for turn in turns] == [200] * 3
        assert served.process.wait(PATIENCE) == 0
    assert '"stopped"' in served.log.read_text().splitlines()[-1]
