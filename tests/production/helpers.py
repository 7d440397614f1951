"""What an operator would do with curl."""

from __future__ import annotations

import http.client
import json
import shutil
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.scripted import ScriptedEngine
from turnstate.core.state import Proposal
from turnstate.engines.base import Job

SCHEMA = {"name": "pizza", "slots": [{"name": "note"}, {"name": "count", "type": "integer", "max": 20}]}
PATIENCE = 120  # seconds; only a failing test waits this long
CONNECTION_ERRORS = (ConnectionError, http.client.HTTPException)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    text: str
    seconds: float

    def json(self) -> Any:
        return json.loads(self.text)


def call(url: str, method: str, path: str, body: object = None, headers: Mapping[str, str] | None = None) -> Reply:
    """One request on its own connection. The standard library's client leaves the most CPU to the server."""
    started = time.perf_counter()
    with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=PATIENCE)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body).encode(), dict(headers or {}))
        with connection.getresponse() as reply:
            return Reply(reply.status, reply.headers, reply.read().decode(), time.perf_counter() - started)


def open_sessions(url: str, names: Sequence[str]) -> None:
    assert call(url, "PUT", "/v1/schemas/pizza", SCHEMA).status == 201
    for name in names:
        assert call(url, "PUT", f"/v1/sessions/{name}", {"schema": "pizza"}).status == 201


def metric(text: str, name: str, **labels: str) -> float:
    """The sum of the matching samples on a `/metrics` page."""
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = [s.value for s in samples if s.name == name and labels.items() <= s.labels.items()]
    assert values, f"no {name} {labels}"
    return sum(values)


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def program(name: str) -> str:
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


class GatedEngine(ScriptedEngine):
    """Runs nothing until `gate` is set, notes each batch, and fails on an utterance that begins with `fail`."""

    def __init__(self, name: str = "scripted") -> None:
        super().__init__(name)
        self.gate = threading.Event()
        self.batches: list[list[str]] = []

    def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
        self.batches.append(said := [job.query.latest.user for job in jobs])
        assert self.gate.wait(PATIENCE)
        if failing := [user for user in said if user.startswith("fail")]:
            raise RuntimeError(failing[0])
        return super().run(jobs)
