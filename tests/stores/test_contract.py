"""What every store must do."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import TYPE_CHECKING

import pytest

from tests.support.servers import in_process
from turnstate.errors import StoreVersionError, UnavailableError
from turnstate.stores import Store, open_store
from turnstate.stores.base import FORMAT, Commit, Fields, Recording

if TYPE_CHECKING:
    from tests.stores.conftest import Backend

HOUR = 3600


def write(
    store: Store,
    expected: str | None,
    tag: str,
    fields: Fields,
    *,
    session: str = "s",
    life: float = HOUR,
    recording: Recording | None = None,
) -> bool:
    return store.commit(Commit(session, expected, tag, time.time() + life, fields, recording))


def recorded(name: str, fields: Fields, *, schema: str = "pizza", life: float = HOUR) -> Recording:
    return Recording(name, schema, time.time() + life, fields)


def test_a_schema_gets_a_new_version_only_when_it_changes(store: Store) -> None:
    assert [store.put_schema("pizza", d, f"body {d}") for d in "aaba"] == [(1, True), (1, False), (2, True), (3, True)]
    store.put_schema("bus", "a", "other")
    assert store.schema_versions("pizza") == {1: "a", 2: "b", 3: "a"}
    assert list(store.list_schemas().items()) == [("bus", 1), ("pizza", 3)]
    assert [store.schema_body("pizza", version) for version in (2, 4)] == ["body b", None]


def test_a_deleted_schema_keeps_its_bodies_and_its_numbers(store: Store) -> None:
    store.put_schema("pizza", "a", "body")
    assert [store.delete_schema("pizza"), store.delete_schema("pizza")] == [True, False]
    assert (store.list_schemas(), store.schema_versions("pizza"), store.schema_body("pizza", 1)) == ({}, {}, "body")
    assert store.put_schema("pizza", "a", "body") == (2, True)
    assert store.schema_versions("pizza") == {2: "a"}


def test_a_commit_needs_the_current_tag(store: Store) -> None:
    assert not write(store, "t0", "t1", {"a": "early"})
    assert write(store, None, "t1", {"a": "1", "b": "2"})
    assert not write(store, None, "t2", {"a": "again"})
    assert not write(store, "t0", "t2", {"a": "stale"}, recording=recorded("r", {"a": "stale"}))
    assert write(store, "t1", "t2", {"b": None, "c": "3"})
    assert store.read("s", ["c", "b", "a"]) == ["3", None, "1"]
    assert store.read("s", []) == []
    assert list(store.recordings("pizza")) == []


@pytest.mark.parametrize("text", ["", "null", "007", "a\x00b\r\n'\"\\/%*{x}", "naïve 🍕", "x" * 2_000_000], ids=len)
def test_text_comes_back_as_it_went_in(store: Store, text: str) -> None:
    session = "whatsapp:+1 555'; *é"
    assert write(store, None, "t", {"a": text}, session=session, recording=recorded("r", {"a": text}))
    assert store.read(session, ["a"]) == [text]
    assert list(store.recordings("pizza")) == [{"a": text}]


def test_racing_writers_lose_no_update(backend: Backend, store: Store) -> None:
    def add_ten(_: int) -> None:
        with closing(open_store(backend.url)) as own:
            added = 0
            while added < 10:
                (seen,) = own.read("s", ["count"])
                following = str(int(seen or "") + 1)
                added += write(own, seen, following, {"count": following})

    write(store, None, "0", {"count": "0"})
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_ten, range(4)))
    assert store.read("s", ["count"]) == ["40"]


def test_an_expired_session_is_gone_and_its_id_starts_afresh(store: Store) -> None:
    write(store, None, "t1", {"old": "1"})
    write(store, "t1", "t2", {}, life=0.05)
    time.sleep(0.1)
    assert store.read("s", ["old"]) == [None]
    assert not write(store, "t2", "t3", {"new": "late"})
    assert write(store, None, "u1", {"new": "2"})
    assert store.read("s", ["old", "new"]) == [None, "2"]


def test_a_sweep_spares_the_living(store: Store) -> None:
    write(store, None, "t", {"a": "1"}, session="dead", life=-1)
    write(store, None, "t", {"a": "2"}, session="alive")
    store.sweep()
    assert [store.read(name, ["a"]) for name in ("dead", "alive")] == [[None], ["2"]]
    assert not store.delete("dead")


def test_a_recording_outlives_its_session_and_is_listed_by_schema(store: Store) -> None:
    write(store, None, "t1", {"a": "1"}, recording=recorded("r1", {"turn:1": "x", "turn:2": "y"}))
    write(store, "t1", "t2", {}, life=-1, recording=recorded("r1", {"turn:2": None, "turn:3": "z"}))
    write(store, None, "t", {"a": "1"}, session="other", recording=recorded("r2", {"turn:1": "w"}, schema="bus"))
    store.sweep()
    assert list(store.recordings("pizza")) == [{"turn:1": "x", "turn:3": "z"}]
    assert list(store.recordings("bus")) == [{"turn:1": "w"}]


def test_a_later_write_does_not_revive_an_expired_recording(store: Store) -> None:
    write(store, None, "t1", {"a": "1"}, recording=recorded("r", {"turn:1": "x"}, life=0.05))
    time.sleep(0.1)
    assert list(store.recordings("pizza")) == []
    write(store, "t1", "t2", {}, recording=recorded("r", {"turn:2": "y"}))
    assert list(store.recordings("pizza")) == [{"turn:2": "y"}]


def test_delete_removes_every_recording_made_under_the_id(store: Store) -> None:
    write(store, None, "t", {"a": "1"}, life=-1, recording=recorded("r1", {"turn:1": "x"}))
    write(store, None, "u", {"a": "2"}, recording=recorded("r2", {"turn:1": "y"}))
    assert not store.delete("s", "stale")
    assert len(list(store.recordings("pizza"))) == 2
    assert [store.delete("s", "u"), store.delete("s")] == [True, False]
    assert (store.read("s", ["a"]), list(store.recordings("pizza"))) == ([None], [])


def test_delete_finds_a_recording_whose_session_has_expired(store: Store) -> None:
    write(store, None, "t", {"a": "1"}, life=-1, recording=recorded("r", {"turn:1": "x"}))
    assert store.delete("s")
    assert list(store.recordings("pizza")) == []


def test_a_newer_format_is_refused_and_left_alone(backend: Backend, store: Store) -> None:
    backend.set_format(FORMAT + 1)
    for _ in range(2):
        with pytest.raises(StoreVersionError, match=f"format {FORMAT + 1}.*upgrade turnstate"):
            open_store(backend.url)


def test_an_outage_is_an_error_and_heals(backend: Backend, store: Store) -> None:
    write(store, None, "t1", {"a": "1"})
    with backend.outage():
        for call in (store.ping, lambda: store.read("s", ["a"]), lambda: write(store, "t1", "t2", {"a": "secret"})):
            with pytest.raises(UnavailableError) as raised:
                call()
            assert "secret" not in str(raised.value)
    store.ping()
    assert write(store, "t1", "t2", {"b": "2"})
    assert store.read("s", ["a", "b"]) == ["1", "2"]


def test_an_outage_is_503_and_unready_until_it_ends(backend: Backend, caplog: pytest.LogCaptureFixture) -> None:
    with in_process(store=backend.url) as client:
        client.put("/v1/schemas/pizza", json={"slots": [{"name": "size"}]})
        client.put("/v1/sessions/s", json={"schema": "pizza"})
        with backend.outage():
            for reply in (client.post("/v1/sessions/s/turns", json={"user": "size=small"}), client.get("/readyz")):
                assert (reply.status_code, reply.json()["code"]) == (503, "store_unavailable")
                assert reply.headers["retry-after"] == "1"
            assert client.get("/healthz").status_code == 200
            assert "turnstate_store_up 0.0" in client.get("/metrics").text
        assert client.post("/v1/sessions/s/turns", json={"user": "size=large"}).json()["turn"] == 1
        assert any(client.get("/readyz").status_code == 200 for _ in range(20))
    assert caplog.messages.index("the store does not answer") < caplog.messages.index("the store answers again")


def test_two_replicas_serve_one_session(backend: Backend) -> None:
    with in_process(store=backend.url) as one, in_process(store=backend.url) as two:
        one.put("/v1/schemas/pizza", json={"slots": [{"name": "size"}], "record_days": 1})
        two.put("/v1/sessions/s", json={"schema": "pizza"})
        first, repeat = (
            client.post("/v1/sessions/s/turns", json={"user": "size=small"}, headers={"Idempotency-Key": "k"})
            for client in (one, two)
        )
        assert (repeat.json(), repeat.headers["idempotent-replayed"]) == (first.json(), "true")
        two.post("/v1/sessions/s/turns", json={"user": "size=large"})
        assert one.post("/v1/sessions/s/undo").json()["state"]["size"]["value"] == "small"
        assert [turn["user"] for turn in two.get("/v1/schemas/pizza/dialogues").json()["turns"]] == ["size=small"]
        assert one.delete("/v1/sessions/s").status_code == 204
        assert (two.get("/v1/sessions/s").status_code, two.get("/v1/schemas/pizza/dialogues").text) == (404, "")
