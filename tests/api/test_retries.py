"""ETags, idempotency keys and pinned models."""

from pathlib import Path

from fastapi.testclient import TestClient

from tests.api.calls import Talk, ok, opened, refusal
from tests.support.scripted import ScriptedEngine
from tests.support.servers import in_process


def test_a_stale_etag_refuses_every_write(client: TestClient) -> None:
    talk = opened(client)
    tag = {"If-Match": client.get(talk.url).headers["etag"]}
    fresh = talk.post("count=2", tag).headers["etag"]
    for response in (
        talk.post("count=3", tag),
        talk.patch({}, tag),
        talk.undo(tag),
        client.delete(talk.url, headers=tag),
    ):
        assert refusal(response) == (412, "stale_etag")
    assert talk.say("hi", {"If-Match": f'"other", {fresh}'})["revision"] == 2
    assert client.delete(talk.url, headers={"If-Match": "*"}).status_code == 204
    assert refusal(opened(client).post("count=2", tag)) == (412, "stale_etag")


def test_a_repeat_gets_the_first_reply_even_with_a_stale_etag(client: TestClient) -> None:
    talk = opened(client)
    headers = {"Idempotency-Key": "k", "If-Match": talk.get()["etag"]}
    first = talk.post("tip=2.5; time=7; dip=yes; count=99", headers)
    talk.say("tip=3")
    again = talk.post("tip=2.5; time=7; dip=yes; count=99", headers)
    assert (again.text, again.headers["etag"]) == (first.text, first.headers["etag"])
    assert again.headers["idempotent-replayed"] == "true"
    for response in (talk.post("tip=4", headers), talk.patch({}, headers), talk.undo(headers)):
        assert refusal(response) == (422, "idempotency_key_reused")
    assert talk.get()["revision"] == 2


def test_a_key_belongs_to_its_session_and_to_a_write_that_was_made(client: TestClient) -> None:
    talk, key = opened(client), {"Idempotency-Key": "k"}
    assert refusal(talk.patch({"count": 99}, key)) == (422, "out_of_range")
    assert talk.say("count=1", key)["revision"] == 1
    assert opened(client, name="other").say("count=2", key)["revision"] == 1
    client.delete(talk.url)
    assert opened(client).say("count=3", key)["revision"] == 1
    assert refusal(talk.post("hi", {"Idempotency-Key": "k" * 256})) == (422, "invalid_input")


def test_the_last_hundred_keys_are_kept(client: TestClient) -> None:
    talk = opened(client)
    for n in range(1, 102):
        talk.say("hi", {"Idempotency-Key": str(n)})
    assert talk.say("hi", {"Idempotency-Key": "2"})["revision"] == 2
    assert talk.say("hi", {"Idempotency-Key": "1"})["revision"] == 102


def test_a_session_stays_on_its_model_until_a_turn_moves_it(tmp_path: Path) -> None:
    store, old, new = f"sqlite:///{tmp_path}/store.db", ScriptedEngine("old"), ScriptedEngine("new")
    with in_process(new, old, store=store) as both, in_process(new, store=store) as upgraded:
        assert opened(both, model="old").say("count=2")["model"] == "old"
        talk = Talk(upgraded)
        assert refusal(talk.post("count=3")) == (409, "model_unavailable")
        assert ok(talk.patch({"count": 4}))["revision"] == 2
        assert talk.say("hi", model="new")["model"] == "new"
        assert Talk(both).say("hi")["model"] == "new"
