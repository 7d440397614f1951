from __future__ import annotations

import json
from pathlib import Path

import pytest

from tests.production.helpers import SCHEMA, GatedEngine, call
from tests.support.servers import SCRIPTED, in_process, running
from turnstate.api.logs import JsonFormatter


def test_the_log_is_json_with_request_ids_and_nothing_that_was_said(tmp_path: Path) -> None:
    key = {"Authorization": "Bearer private"}
    with running(SCRIPTED, tmp_path, log_level="debug", admin_keys="private") as server:
        replies = [
            call(server.url, "PUT", "/v1/schemas/pizza", SCHEMA, key | {"X-Request-Id": "trace-1"}),
            call(server.url, "PUT", "/v1/sessions/private", {"schema": "pizza"}, key | {"X-Request-Id": '"private"'}),
            call(server.url, "POST", "/v1/sessions/private/turns", {"user": "note=private; count=private"}, key),
            call(server.url, "POST", "/v1/sessions/private/turns", {"private": "private"}, key),
            call(server.url, "GET", "/private/private?private"),
        ]
        server.process.terminate()
        assert server.process.wait() == 0
    text = server.log.read_text()
    assert "private" not in text
    lines = [json.loads(line) for line in text.splitlines()]
    logged = {line["request_id"]: line for line in lines if line["message"] == "request"}
    assert [logged[reply.headers["x-request-id"]]["status"] for reply in replies] == [201, 201, 200, 422, 404]
    assert logged["trace-1"]["route"] == "/v1/schemas/{name}"
    assert logged["trace-1"].keys() == {"time", "level", "message", "request_id", "method", "route", "status", "ms"}


def test_a_failure_is_logged_by_type_and_place_but_not_by_message(caplog: pytest.LogCaptureFixture) -> None:
    (engine := GatedEngine()).gate.set()
    with in_process(engine) as client:
        reply = client.post("/v1/track", json={"schema": SCHEMA, "turns": [{"user": "fail anchovies"}]})
    (line,) = [JsonFormatter().format(record) for record in caplog.records if record.levelname == "ERROR"]
    entry = json.loads(line)
    assert (reply.status_code, entry["error"]) == (500, "RuntimeError")
    assert entry["request_id"] in reply.json()["detail"]
    assert "helpers.py" in entry["traceback"][-1]
    assert "anchovies" not in line + reply.text
