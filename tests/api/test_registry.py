"""Schemas by name and version."""

from fastapi.testclient import TestClient

from tests.api.calls import PIZZERIA, ok, opened, refusal, values

URL = "/v1/schemas/pizzeria"
SMALLER = {"name": "pizzeria", "slots": [{"name": "note"}]}


def test_only_a_change_makes_a_version(client: TestClient) -> None:
    assert ok(client.put(URL, json=PIZZERIA), 201) == {"name": "pizzeria", "version": 1}
    assert ok(client.put(URL, json=ok(client.get(URL))))["version"] == 1
    assert ok(client.put(URL, json=SMALLER), 201)["version"] == 2
    assert ok(client.put(URL, content="slots:\n- {name: note, type: text}"))["version"] == 2
    assert ok(client.get(f"{URL}/versions/1")) == PIZZERIA | {"version": 1}
    assert ok(client.get("/v1/schemas")) == {"schemas": [{"name": "pizzeria", "version": 2}]}
    for version in (0, 3, 10**30):
        assert refusal(client.get(f"{URL}/versions/{version}")) == (404, "schema_not_found")
    assert ok(client.post("/v1/sessions", json={"schema": "pizzeria", "version": 1}), 201)["schema"]["version"] == 1


def test_a_session_keeps_its_version_and_numbers_are_not_reused(client: TestClient) -> None:
    talk = opened(client)
    client.put(URL, json=SMALLER)
    assert client.delete(URL).status_code == 204
    for response in (client.get(URL), client.delete(URL), client.post("/v1/sessions", json={"schema": "pizzeria"})):
        assert refusal(response) == (404, "schema_not_found")
    assert values(talk.say("count=2")) == {"count": 2}
    assert ok(client.put(URL, json=SMALLER), 201)["version"] == 3


def test_a_bad_schema_is_explained_and_not_stored(client: TestClient) -> None:
    problem = ok(client.put(URL, content="slots:\n- name: a\n  requierd: true"), 422)
    assert problem["detail"] == "slots[0].requierd (line 3): unknown key 'requierd'; did you mean 'required'?"
    assert refusal(client.put("/v1/schemas/other", json=PIZZERIA)) == (422, "invalid_input")
    assert ok(client.post("/v1/validate", content="name: a\nslots: [{name: b, choices: [no]}]"))["slots"] == [
        {"name": "b", "choices": ["no"]}
    ]
    assert ok(client.get("/v1/schemas")) == {"schemas": []}
