from __future__ import annotations

import re
from collections.abc import Iterator
from unittest.mock import Mock

import pytest
from fastapi.testclient import TestClient

from tests.production.helpers import SCHEMA
from tests.support.servers import in_process
from turnstate.api import server
from turnstate.settings import Settings

ADMIN_ONLY = {("put", "/v1/schemas/x"), ("delete", "/v1/schemas/x"), ("get", "/v1/schemas/x/dialogues")}


@pytest.fixture(scope="module")
def client() -> Iterator[TestClient]:
    with in_process(api_keys="old, new", admin_keys="boss") as opened:
        yield opened


def test_every_api_route_needs_a_key_and_three_need_an_admin(client: TestClient) -> None:
    paths = client.get("/openapi.json").json()["paths"]
    routes = {(m, re.sub(r"\{\w+\}", "x", path)) for path in paths if path.startswith("/v1/") for m in paths[path]}

    def answered(status: int, key: str) -> set[tuple[str, str]]:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return {route for route in routes if client.request(*route, headers=headers).status_code == status}

    assert routes > ADMIN_ONLY
    assert answered(401, "") == routes
    assert (answered(401, "new"), answered(403, "new")) == (set(), ADMIN_ONLY)
    assert answered(401, "boss") == answered(403, "boss") == set()


@pytest.mark.parametrize("header", [b"", b"Bearer", b"Bearer ne", b"Bearer NEW", b"Basic new", b"new", b"Bearer \xff"])
def test_a_wrong_key_is_401(client: TestClient, header: bytes) -> None:
    reply = client.get("/v1/models", headers={b"Authorization": header})
    assert (reply.status_code, reply.headers["www-authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("header", ["Bearer old", "bearer  new", "Bearer boss"])
def test_any_listed_key_works(client: TestClient, header: str) -> None:
    assert client.get("/v1/models", headers={"Authorization": header}).status_code == 200


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/metrics"])
def test_probes_need_no_key(client: TestClient, path: str) -> None:
    assert client.get(path).status_code == 200


@pytest.mark.parametrize(("setting", "status"), [("api_keys", 403), ("admin_keys", 201)])
def test_either_kind_of_key_alone_closes_the_service(setting: str, status: int) -> None:
    with in_process(**{setting: "key"}) as alone:
        assert alone.get("/v1/schemas").status_code == 401
        assert (
            alone.put("/v1/schemas/pizza", json=SCHEMA, headers={"Authorization": "Bearer key"}).status_code == status
        )


@pytest.mark.parametrize(
    ("host", "keys", "warned"),
    [("0.0.0.0", "", True), ("::", "", True), ("0.0.0.0", "key", False), ("127.0.0.1", "", False), ("::1", "", False)],
)
def test_listening_beyond_loopback_with_no_key_warns(
    monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture, host: str, keys: str, warned: bool
) -> None:
    monkeypatch.setattr(server, "_listen", lambda *address: Mock(getsockname=lambda: address))
    monkeypatch.setattr(server, "_Server", Mock())
    server.run(Mock(settings=Settings(host=host, api_keys=keys)))
    assert ("beyond loopback with no key" in caplog.text) == warned
