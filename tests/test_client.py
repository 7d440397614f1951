"""`turnstate.Client` against the real server, with faults put in between."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace
from typing import Any

import httpx
import pytest

from tests.support.scripted import ScriptedEngine
from tests.support.servers import ROOT, SCRIPTED, running
from turnstate import Client, Session, Tracker, errors
from turnstate.api.problems import STATUSES
from turnstate.core.messages import TrackRequest

EXAMPLE = ROOT / "examples" / "escape_room.yaml"
SLOTS = [{"name": "size", "choices": ["small", "large"]}, {"name": "count", "type": "number"}, {"name": "note"}]
SCHEMA: dict[str, Any] = {"name": "pizza place", "slots": SLOTS}


class Faulty(httpx.HTTPTransport):
    """Each fault spoils one request: "lost" drops the reply after the server has acted, and a response replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self.faults: list[httpx.Response | Exception | str] = []
        self.requests: list[httpx.Request] = []

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.requests.append(request)
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, Exception):
            raise fault
        if isinstance(fault, httpx.Response):
            return fault
        response = super().handle_request(request)
        if fault == "lost":
            response.read()
            raise httpx.ReadTimeout("")
        return response


def problem(status: int, code: str, retry_after: str = "") -> httpx.Response:
    return httpx.Response(status, json={"code": code, "detail": "the detail"}, headers={"Retry-After": retry_after})


@pytest.fixture(scope="module")
def url(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with running(SCRIPTED, tmp_path_factory.mktemp("server"), api_keys="user-key", admin_keys="admin-key") as server:
        yield server.url


@pytest.fixture(autouse=True)
def waits(monkeypatch: pytest.MonkeyPatch) -> list[float]:
    seconds: list[float] = []
    monkeypatch.setattr("turnstate.client.time", SimpleNamespace(sleep=seconds.append))
    monkeypatch.delenv("TURNSTATE_KEY", raising=False)
    return seconds


@pytest.fixture
def wire() -> Faulty:
    return Faulty()


@pytest.fixture
def client(url: str, wire: Faulty) -> Iterator[Client]:
    with Client(url, "admin-key", transport=wire) as client:
        yield client


def play(session: Session) -> list[Any]:
    now = datetime(2027, 3, 10, 23, 30, tzinfo=UTC)
    replies = [
        session.turn("room=Bank Heist; day=tomorrow; players=fifty", "Hello?", now=now),
        session.turn("time=3pm", now=now, set={"name": {"status": "dontcare"}, "room": None}),
        session.patch({"players": 4, "birthday_package": False, "time": None}),
        session.patch({}),
        session.undo(),
        session.get(),
    ]
    return [*(reply.model_dump(exclude={"etag", "expires_at"}) for reply in replies), session.turns()]


def test_a_session_behaves_as_it_does_in_process(client: Client) -> None:
    tracker = Tracker([ScriptedEngine()])
    remote = client.session(EXAMPLE, id="same", timezone="Asia/Tokyo")
    assert play(remote) == play(tracker.session(EXAMPLE, id="same", timezone="Asia/Tokyo"))
    assert remote.state["day"].value == "2027-03-12"
    tracker.close()
    remote.delete()
    with pytest.raises(errors.NotFoundError):
        remote.delete()


def test_track_takes_a_request_or_its_mapping(client: Client) -> None:
    body = {"schema": SCHEMA, "turns": [{"user": "size=large", "now": "2027-03-10T12:00"}], "set": {"count": 2.5}}
    (result,) = client.track(body)
    assert {slot: entry.value for slot, entry in result.state.items()} == {"size": "large", "count": 2.5}
    assert client.track(TrackRequest.model_validate(body)) == [result]
    client.session(SCHEMA)
    assert client.track(body | {"schema": SCHEMA["name"]}) == [result]


def test_a_user_key_opens_a_schema_that_is_already_registered(
    client: Client, url: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    version = client.session(EXAMPLE).get().schema_
    monkeypatch.setenv("TURNSTATE_KEY", "user-key\n")
    with Client(url) as user:
        assert user.session(EXAMPLE).get().schema_ == user.session("escape_room").get().schema_ == version
        with pytest.raises(errors.ForbiddenError):
            user.session(SCHEMA | {"name": "escape_room"})
    with Client(url, "") as keyless, pytest.raises(errors.UnauthorizedError):
        keyless.session("escape_room")


def test_a_changed_schema_gets_the_next_version(client: Client) -> None:
    schemas = [SCHEMA | {"name": "changing", "description": text} for text in ("one", "one", "two")]
    assert [client.session(schema).get().schema_.version for schema in schemas] == [1, 1, 2]


@pytest.mark.parametrize("name", ["a?b=c", "a#b", "100%", "%2F", ".", "..", "a b", "é日本🙂", "wa:+1555", "a\\b"])
def test_odd_ids(client: Client, name: str) -> None:
    session = client.session(SCHEMA, id=name)
    assert session.turn("size=large").id == session.get().id == name
    session.delete()


@pytest.mark.parametrize("name", ["", "a/turns", "a\n", "x" * 201, "\ud800"], ids=ascii)
def test_an_impossible_id_is_refused_before_anything_is_sent(client: Client, wire: Faulty, name: str) -> None:
    with pytest.raises(errors.InputError) as raised:
        client.session(SCHEMA, id=name)
    assert (raised.value.code, wire.requests) == ("invalid_session_id", [])


def test_a_lost_reply_is_not_applied_twice(client: Client, wire: Faulty) -> None:
    client.session(SCHEMA)
    wire.faults = ["lost"]
    session = client.session(SCHEMA["name"])
    assert wire.requests[-1].url == wire.requests[-2].url
    wire.requests.clear()
    writes = [lambda: session.turn("size=large"), lambda: session.patch({"count": 2}), session.undo]
    for revision, write in enumerate(writes, 1):
        wire.faults = ["lost", "lost"]
        assert write().revision == revision
    keys = [request.headers["Idempotency-Key"] for request in wire.requests]
    assert [keys.count(key) for key in dict.fromkeys(keys)] == [3, 3, 3]
    assert (session.get().revision, len(session.turns()), list(session.state)) == (3, 1, ["size"])
    wire.faults = ["lost"]
    session.delete()
    with pytest.raises(errors.NotFoundError):
        session.get()


def test_passing_failures_are_retried_with_backoff(client: Client, wire: Faulty, waits: list[float]) -> None:
    session = client.session(SCHEMA)
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=55), usegmt=True)
    wire.faults = [
        httpx.ConnectError("refused"),
        problem(429, "overloaded", "3"),
        problem(409, "write_conflict"),
        problem(503, "unavailable", later),
    ]
    assert session.turn("size=large").revision == 1
    for wait, (low, high) in zip(waits, [(0.125, 0.25), (3.25, 3.5), (0.5, 1), (10, 57)], strict=True):
        assert low <= wait <= high


def test_retries_end(client: Client, wire: Faulty, waits: list[float]) -> None:
    wire.faults = [httpx.ConnectError("refused")] * 9
    with pytest.raises(errors.UnavailableError, match=r"no reply from http://127.0.0.1:\d+: refused"):
        client.session("any")
    wire.faults = [problem(503, "draining", "3600")]
    with pytest.raises(errors.UnavailableError, match="the detail"):
        client.session("any")
    assert (len(wire.requests), len(waits)) == (6, 4)


@pytest.mark.parametrize(("kind", "status"), [*STATUSES.items(), (errors.ModelError, 500)])
def test_problems_come_back_as_their_errors(url: str, wire: Faulty, kind: type[Exception], status: int) -> None:
    code = "model_error" if status == 500 else "some_code"
    wire.faults = [problem(status, code)]
    with Client(url, retries=0, transport=wire) as client, pytest.raises(errors.TurnstateError) as raised:
        client.session("any")
    assert (type(raised.value), raised.value.code, str(raised.value)) == (kind, code, "the detail")


def test_refusals_are_not_retried_and_change_nothing(client: Client, waits: list[float]) -> None:
    session = client.session(SCHEMA, set={"count": 2})
    with pytest.raises(errors.ConflictError) as conflict:
        client.session(SCHEMA, id=session.id)
    assert conflict.value.code == "session_exists"
    for values in ({"sise": "large"}, {"count": float("nan")}, {"note": "\ud800"}):
        with pytest.raises(errors.InputError):
            session.patch(values)
    assert (session.get().revision, waits) == (0, [])


@pytest.mark.parametrize("status", [200, 302, 404, 500])
def test_a_reply_from_something_else_is_a_clear_error(client: Client, wire: Faulty, status: int) -> None:
    for request in (client.session, client.recordings):
        wire.faults = [httpx.Response(status, text="<html>")]
        with pytest.raises(errors.TurnstateError, match=f"check the URL|answered {status}"):
            request("any")


def test_recordings_keep_unusual_line_separators(client: Client) -> None:
    client.session(SCHEMA | {"name": "kept", "record_days": 1}).turn("one\u2028two\x85three")
    assert [dialogue["turns"][0]["user"] for dialogue in client.recordings("kept")] == ["one\u2028two\x85three"]
    with pytest.raises(errors.NotFoundError):
        client.recordings("never")


def test_a_prefix_in_the_url_is_kept(url: str, wire: Faulty) -> None:
    with Client(f"{url}/prefix", transport=wire) as client, pytest.raises(errors.NotFoundError):
        client.session("any", id="a")
    assert wire.requests[0].url.path == "/prefix/v1/sessions/a"


def test_bad_arguments(url: str) -> None:
    bad: list[dict[str, Any]] = [{"url": "127.0.0.1:8000"}, {"url": "http://a..b"}, {"key": "a\nb"}, {"retries": -1}]
    for arguments in bad:
        with pytest.raises(errors.InputError):
            Client(**{"url": url} | arguments)
    closed = Client(url)
    closed.close()
    with pytest.raises(errors.InputError, match="closed"):
        closed.session("any")


def test_the_client_imports_no_runtime_or_server() -> None:
    code = "import sys; from turnstate import Client; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()
    assert {"httpx", "onnxruntime", "fastapi", "starlette", "torch"}.intersection(modules) == {"httpx"}
