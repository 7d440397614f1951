"""The published description is current, and the service keeps to it."""

from collections import defaultdict
from typing import Any

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.calls import Talk
from tests.support.servers import ROOT
from turnstate.api import examples, openapi
from turnstate.api.app import routes_only

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
DESCRIPTION = routes_only().openapi()
API = schemathesis.openapi.from_dict(DESCRIPTION)
OPERATIONS = [(method.upper(), path) for path, methods in DESCRIPTION["paths"].items() for method in methods]
REAL = {"id": "order-17", "name": "pizzeria", "version": 1}


def test_the_file_is_not_stale() -> None:
    assert (ROOT / "openapi.yaml").read_text("utf-8") == openapi.as_yaml(routes_only()), (
        "run `turnstate openapi > openapi.yaml`"
    )


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_every_reply_is_documented(client: TestClient, method: str, path: str) -> None:
    operation = API[path][method]
    real = {name: value for name, value in REAL.items() if f"{{{name}}}" in path}

    def send(case: Any) -> int:
        client.put("/v1/schemas/pizzeria", json=examples.SCHEMA)
        if client.put("/v1/sessions/order-17", json=examples.SESSION).status_code == 201:
            Talk(client, "/v1/sessions/order-17").say("count=2")
        sent = case.as_transport_kwargs(base_url="http://testserver")
        body = {"content": sent["data"]} if isinstance(sent.get("data"), str | bytes) else {"json": sent.get("json")}
        headers = {name: value.strip().encode("latin-1") for name, value in sent["headers"].items()}
        response = client.request(method, sent["url"], headers=headers, **body)
        case.validate_response(as_response(response), checks=CHECKS)
        return response.status_code

    content = DESCRIPTION["paths"][path][method.lower()].get("requestBody", {}).get("content")
    example = {"body": content["application/json"]["example"], "media_type": "application/json"} if content else {}
    assert send(operation.Case(path_parameters=real, **example)) < 300
    if not (real or content):
        return

    @settings(
        max_examples=12,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE))
    def generated(case: Any) -> None:
        send(case)
        if real:
            case.path_parameters = real
            send(case)

    generated()


def as_response(response: Any) -> schemathesis.Response:
    headers = defaultdict(list)
    for name, value in response.headers.items():
        headers[name].append(value)
    return schemathesis.Response(response.status_code, headers, response.content, response.request, 0, verify=False)
