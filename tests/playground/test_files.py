"""What the playground's routes serve."""

from __future__ import annotations

from tests.support.servers import ROOT, in_process
from turnstate.core.documents import parse_yaml
from turnstate.files import read_document


def test_the_page_needs_no_key_and_has_a_strict_policy() -> None:
    with in_process(api_keys="key") as http:
        response = http.get("/")
        policy = response.headers["content-security-policy"]
        assert (response.status_code, response.headers["content-type"]) == (200, "text/html; charset=utf-8")
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert not [path for path in http.get("/openapi.json").json()["paths"] if path == "/" or "playground" in path]


def test_only_the_static_files_are_served() -> None:
    with in_process() as http:
        for name in ("none.js", "__init__.py", "..%2F__init__.py", "%2E%2E", "%00.js"):
            assert http.get(f"/playground/{name}").json()["code"] == "not_found"


def test_the_first_schema_is_the_example() -> None:
    with in_process() as http:
        served = parse_yaml(http.get("/playground/escape_room.yaml").text)
    assert served.data == read_document(ROOT / "examples" / "escape_room.yaml").data
