"""What is kept, for how long, and what a delete leaves behind."""

import json
import time
from pathlib import Path
from typing import Any

import httpx
import pytest
from fastapi.testclient import TestClient

from tests.api.calls import PIZZERIA, Talk, ok, opened, refusal, values
from tests.support.servers import SCRIPTED, in_process, running
from turnstate.core.schema import Schema
from turnstate.files import read_dialogues

RECORDED = PIZZERIA | {"record_days": 7}
EXPORT = "/v1/schemas/pizzeria/dialogues"
HOUR = 3600


class Clock:
    ahead = 0


@pytest.fixture
def clock(monkeypatch: pytest.MonkeyPatch) -> Clock:
    clock, real = Clock(), time.time
    monkeypatch.setattr(time, "time", lambda: real() + clock.ahead)
    return clock


def on_disk(folder: Path) -> bytes:
    return b"".join(path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm"))


def exported(client: TestClient) -> list[Any]:
    return [json.loads(line) for line in client.get(EXPORT).raise_for_status().text.splitlines()]


def test_only_writes_extend_a_sessions_life(client: TestClient, clock: Clock) -> None:
    talk = opened(client)
    clock.ahead = 23 * HOUR
    expiry = talk.say("count=2", {"Idempotency-Key": "k"})["expires_at"]
    clock.ahead = 46 * HOUR
    talk.say("count=2", {"Idempotency-Key": "k"})
    client.put(talk.url, json={"schema": "pizzeria"})
    assert talk.get()["expires_at"] == expiry
    clock.ahead = 48 * HOUR
    assert refusal(talk.post("hi")) == (404, "session_not_found")
    assert (opened(client).get()["state"], talk.turns()) == ({}, [])


def test_expired_sessions_are_freed_without_being_read(tmp_path: Path, clock: Clock) -> None:
    store = f"sqlite:///{tmp_path}/store.db"
    with in_process(store=store, sweep_seconds=0.02) as client:
        opened(client).say("note=swordfish")
        assert b"swordfish" in on_disk(tmp_path)
        clock.ahead, deadline = 25 * HOUR, time.monotonic() + 60
        while b"swordfish" in on_disk(tmp_path):
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_delete_leaves_no_utterance(tmp_path: Path) -> None:
    with in_process(store=f"sqlite:///{tmp_path}/store.db") as client:
        talk, other = opened(client, RECORDED, values={"note": ["swordfish"]}), opened(client, RECORDED, "other")
        for n in range(25):
            talk.say(f"note={'swordfish ' * 7 * n}", {"Idempotency-Key": str(n)})
            other.say("note=haddock")
        talk.undo()
        assert b"swordfish" in on_disk(tmp_path)
        assert client.delete(talk.url).status_code == 204
        assert b"swordfish" not in on_disk(tmp_path)
        assert [dialogue["session"] for dialogue in exported(client)] == ["other"]


def test_nothing_is_recorded_unless_the_schema_asks(client: TestClient) -> None:
    assert refusal(client.get(EXPORT)) == (404, "schema_not_found")
    opened(client).say("count=2")
    assert exported(client) == []


def test_a_recording_holds_corrections_and_reads_as_a_dialogue_file(client: TestClient, tmp_path: Path) -> None:
    talk = opened(client, RECORDED)
    talk.say("size=big~0.6")
    talk.say("count=two")
    talk.patch({"count": 3})
    talk.say("count=9")
    talk.undo()
    (dialogue,) = exported(client)
    assert (dialogue["corrected"], dialogue["confidence"], dialogue["turns"][1]["corrected"]) == (True, 0.6, ["count"])
    (tmp_path / "d.jsonl").write_bytes(client.get(EXPORT).content)
    (read,) = read_dialogues(tmp_path / "d.jsonl", Schema.model_validate(RECORDED))
    assert [turn.state for turn in read.turns] == [{"size": ["large"]}, {"size": ["large"], "count": ["3"]}]
    talk.undo()
    assert exported(client)[0]["corrected"] is False


def test_a_recording_outlives_its_session_until_deleted_or_expired(client: TestClient, clock: Clock) -> None:
    for name in ("s", "other"):
        opened(client, RECORDED, name).say("count=2")
    clock.ahead = 48 * HOUR
    assert len(exported(client)) == 2
    assert client.delete("/v1/sessions/s").status_code == 204
    assert len(exported(client)) == 1
    clock.ahead = 8 * 24 * HOUR
    assert exported(client) == []


def test_what_was_acknowledged_survives_a_kill(tmp_path: Path) -> None:
    key = {"Idempotency-Key": "k"}
    with (
        running(SCRIPTED, tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client,
    ):
        reply = opened(client).say("count=2", key)
        server.process.kill()
    with in_process(store=f"sqlite:///{tmp_path}/store.db") as client:
        talk = Talk(client)
        assert values(talk.get()) == {"count": 2}
        assert talk.say("count=2", key) == reply
        assert ok(talk.undo())["state"] == {}
