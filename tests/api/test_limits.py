"""Input that is too large or malformed is refused, and changes nothing."""

from collections.abc import AsyncIterator
from typing import Any

import anyio
import httpx
import pytest
from fastapi.testclient import TestClient

from tests.api.calls import PIZZERIA, ok, opened, refusal, values
from tests.support.servers import in_process

BODIES = {
    "empty": b"",
    "not an object": b"[]",
    "cut short": b'{"user": "hi',
    "not UTF-8": b'{"user": "caf\xe9"}',
    "half a surrogate": rb'{"user": "\ud83d"}',
    "a key twice": b'{"user": "a", "user": "b"}',
    "unknown key": b'{"user": "a", "sytem": "b"}',
    "NaN": b'{"user": "a", "set": {"note": NaN}}',
    "infinite": b'{"user": "a", "set": {"note": 1e999}}',
    "endless digits": b'{"user": "a", "set": {"note": ' + b"9" * 5000 + b"}}",
    "year 1": b'{"user": "a", "now": "0001-01-01T00:00:00+14:00"}',
    "deep": b"[" * 200_000,
}
SCHEMAS = {
    "aliases": "a: &a [x, x]\nb: &b [*a, *a]\nslots: [*b, *b]",
    "deep flow": "[" * 200_000,
    "deep block": "- " * 200_000,
    "control character": "slots: \0",
    "huge pattern": r"slots: [{name: a, pattern: '((\w{100}){100}){100}'}]",
    "many slow patterns": "slots:\n" + "".join(f"- {{name: s{n}, pattern: '\\w{{100}}'}}\n" for n in range(200)),
    "back reference": r"slots: [{name: a, pattern: '(a*)*\1'}]",
    "51 choices": f"slots: [{{name: a, choices: {list(range(51))}}}]",
}


@pytest.mark.parametrize("kind", BODIES)
def test_malformed_turns(client: TestClient, kind: str) -> None:
    talk = opened(client)
    assert refusal(client.post(f"{talk.url}/turns", content=BODIES[kind])) == (422, "invalid_input")
    assert talk.get()["revision"] == 0


@pytest.mark.parametrize("kind", SCHEMAS)
def test_malformed_schemas(client: TestClient, kind: str) -> None:
    assert refusal(client.put("/v1/schemas/a", content=SCHEMAS[kind])) == (422, "invalid_input")


def test_default_limits(client: TestClient) -> None:
    talk = opened(client)
    assert talk.say("é " * 1000)["turn"] == 1
    for response in (
        talk.post("a" * 2001),
        talk.post("hi", system="a" * 2001),
        talk.patch({"note": "a" * 2001}),
        client.put("/v1/schemas/a", json={"slots": [{"name": "a", "description": "a" * 301}]}),
        client.put("/v1/schemas/a", json={"slots": [{"name": f"s{n}"} for n in range(201)]}),
        client.post("/v1/track", json={"schema": PIZZERIA, "turns": [{"user": "hi"}] * 201}),
    ):
        assert refusal(response) == (422, "limit_exceeded")
    assert refusal(talk.post("a" * 1_000_000)) == (413, "too_large")
    assert ok(client.put("/v1/schemas/a", content="#" * 1_000_000 + "\nslots: [{name: a}]"), 201)
    assert refusal(client.put("/v1/schemas/a", content="#" * 16_000_001)) == (413, "too_large")


def test_a_streamed_body_is_not_read_past_the_limit() -> None:
    sent = 0

    async def chunks() -> AsyncIterator[bytes]:
        nonlocal sent
        while sent < 1000:
            sent += 1
            yield b" " * 100

    async def post(app: Any) -> httpx.Response:
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://testserver") as streaming:
            return await streaming.post("/v1/track", content=chunks())

    with in_process(max_body_bytes=1000) as client:
        assert refusal(anyio.run(post, client.app)) == (413, "too_large")
    assert sent == 11


def test_text_stays_text(client: TestClient) -> None:
    note = "Søren \0 <b>'\"%s 🍕"
    talk = opened(client)
    assert values(talk.say(f"note={note}")) == values(talk.get()) == {"note": note}
