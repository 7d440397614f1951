"""The service, in this process or in its own on a free loopback port."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient

from tests.support.scripted import ScriptedEngine
from turnstate.api.app import create_app
from turnstate.api.service import Service
from turnstate.engines.base import Engine
from turnstate.settings import Settings
from turnstate.stores import open_store

ROOT = Path(__file__).parents[2]
SCRIPTED = (sys.executable, "-m", "tests.support.scripted_server")
SERVE = (sys.executable, "-m", "turnstate", "serve")


def in_process(*engines: Engine, store: str = "sqlite:///:memory:", **settings: Any) -> TestClient:
    """Use it in a `with` block."""
    return TestClient(create_app(Service(Settings(**settings), engines or [ScriptedEngine()], open_store(store))))


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen[bytes]
    log: Path


@contextmanager
def running(command: Sequence[str], folder: Path, **settings: object) -> Iterator[Server]:
    """`settings` become TURNSTATE_ variables. The store is SQLite in `folder` unless they name another."""
    settings = {"port": 0, "store": f"sqlite:///{folder / 'store.db'}", **settings}
    env = os.environ | {f"TURNSTATE_{name.upper()}": str(value) for name, value in settings.items()}
    log = folder / f"server-{time.monotonic_ns()}.log"
    with log.open("wb") as out, subprocess.Popen(command, cwd=ROOT, env=env, stdout=out, stderr=out) as process:
        try:
            deadline = time.monotonic() + 300
            while not (ready := re.search(r"ready on (http://\S+)", log.read_text())):
                assert process.poll() is None, log.read_text()
                assert time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield Server(ready[1], process, log)
        finally:
            process.kill()
