"""Opening a session, its turns, and the application's writes."""

from typing import Any

import pytest
from fastapi.testclient import TestClient

from tests.api.calls import PIZZERIA, ok, opened, refusal, values
from tests.support.scripted import ScriptedEngine

TRIP = {
    "name": "trip",
    "services": [
        {"name": "hotel", "slots": [{"name": "city", "required": True}, {"name": "nights", "required": True}]},
        {"name": "taxi", "slots": [{"name": "time", "type": "time", "required": True}]},
    ],
}


def test_opening(client: TestClient) -> None:
    talk = opened(client, set={"count": 2})
    first = talk.get()
    assert (first["revision"], first["turn"], first["model"], first["missing"]) == (0, 0, "scripted", ["size"])
    assert first["state"]["count"]["source"] == "app"
    talk.say("count=3")
    assert values(ok(client.put(talk.url, json={"set": {"count": 2}, "schema": "pizzeria"}))) == {"count": 3}
    assert refusal(client.put(talk.url, json={"schema": "pizzeria"})) == (409, "session_exists")
    created = client.post("/v1/sessions", json={"schema": "pizzeria"})
    assert ok(client.get(created.headers["location"]))["id"] == ok(created, 201)["id"]


@pytest.mark.parametrize(
    ("name", "options", "code"),
    [
        ("x" * 201, {}, "invalid_session_id"),
        ("a%0Ab", {}, "invalid_session_id"),
        ("s", {"timezone": "Europe"}, "invalid_input"),
        ("s", {"locale": "xx-YY"}, "invalid_input"),
        ("s", {"model": "large"}, "unknown_model"),
        ("s", {"services": ["taxi"]}, "unknown_service"),
        ("s", {"set": {"count": 50}}, "out_of_range"),
        ("s", {"values": {"room": ["a"]}}, "unknown_slot"),
        ("s", {"values": {"size": ["huge"]}}, "invalid_input"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refused_opening_leaves_no_session(client: TestClient, name: str, options: dict[str, Any], code: str) -> None:
    client.put("/v1/schemas/pizzeria", json=PIZZERIA)
    assert refusal(client.put(f"/v1/sessions/{name}", json={"schema": "pizzeria", **options})) == (422, code)
    assert refusal(client.get(f"/v1/sessions/{name}")) == (404, "session_not_found")


def test_the_reply_to_a_turn(client: TestClient) -> None:
    talk = opened(client)
    size = talk.say("size=big~0.98")["state"]["size"]
    assert size == {
        "status": "filled",
        "value": "large",
        "text": "large",
        "confidence": 0.98,
        "source": "model",
        "turn": 1,
    }
    reply = talk.say("day=tomorrow; pizza=?; count=fifty; size=; dip=no; gym=yes", now="2027-03-09T12:00:00Z")
    assert values(reply) == {"day": "2027-03-10", "pizza": "dontcare", "dip": False}
    assert (reply["state"]["day"]["text"], reply["state"]["pizza"]["text"]) == ("tomorrow", None)
    assert [tuple(change.values()) for change in reply["changes"]] == [
        ("size", "clear", size),
        ("day", "set", None),
        ("pizza", "dontcare", None),
        ("dip", "set", None),
    ]
    assert reply["rejected"] == [
        {"slot": "count", "text": "fifty", "code": "out_of_range", "reason": "above the maximum, 20"}
    ]
    assert (reply["revision"], reply["turn"], reply["missing"]) == (2, 2, ["size"])
    assert talk.get() == reply | {"changes": [], "rejected": []}
    assert talk.turns()[1]["state"] == {"day": ["tomorrow", "2027-03-10"], "pizza": "dontcare", "dip": "no"}


def test_a_null_field_is_an_absent_one(client: TestClient) -> None:
    talk = opened(client, timezone=None, set=None)
    assert values(talk.say("count=2", system=None, set=None, values=None, now=None)) == {"count": 2}


def test_another_spelling_is_no_change(client: TestClient) -> None:
    talk = opened(client)
    talk.say("count=two; note=Søren")
    assert talk.say("count=2; note=søren; day=")["changes"] == []


@pytest.mark.parametrize(
    ("answer", "script", "expected"),
    [
        ("in the evening", "", "19:00"),
        ("pm", "time=pm", "19:00"),
        ("Not the evening, the morning", "", "07:00"),
        ("7 in the morning", "time=7", "07:00"),
        ("Make it 8 in the evening", "time=8", "20:00"),
        ("Any time in the evening is fine", "time=?", "dontcare"),
        *[
            (other, "", ["07:00", "19:00"])
            for other in ["Good evening", "I am hungry", "One night", "morning or evening"]
        ],
    ],
)
def test_what_settles_a_time(
    client: TestClient, engine: ScriptedEngine, answer: str, script: str, expected: object
) -> None:
    talk, engine.script = opened(client), {answer: script}
    assert talk.say("time=7")["state"]["time"]["status"] == "ambiguous"
    reply = talk.say(answer)
    assert (values(reply), reply["rejected"]) == ({"time": expected}, [])


def test_min_confidence_of_a_slot_overrides_the_schemas(client: TestClient) -> None:
    slots = [{"name": "a"}, {"name": "b", "min_confidence": 0}]
    talk = opened(client, {"name": "careful", "min_confidence": 0.8, "slots": slots})
    assert values(talk.say("a=x~0.8; b=y~0.1")) == {"a": "x", "b": "y"}
    for doubtful in ("a=z~0.7", "a=~0.7", "a=?~0.7"):
        reply = talk.say(doubtful)
        assert (values(reply)["a"], reply["rejected"][0]["code"]) == ("x", "low_confidence")


def test_patch_types_its_values(client: TestClient) -> None:
    talk = opened(client, locale="de-DE")
    writes = {"count": "two", "tip": 1.234, "time": "10:30", "dip": False, "note": 7, "size": {"status": "dontcare"}}
    reply = ok(talk.patch(writes))
    assert values(reply) == writes | {"count": 2, "note": "7", "size": "dontcare"}
    assert (reply["revision"], reply["turn"], reply["missing"]) == (1, 0, [])


@pytest.mark.parametrize(
    ("writes", "code"),
    [
        ({"count": 21}, "out_of_range"),
        ({"count": True}, "wrong_type"),
        ({"count": 2.5}, "wrong_type"),
        ({"count": [2]}, "invalid_input"),
        ({"pizza": "Margarita"}, "not_in_catalogue"),
        ({"day": ""}, "wrong_type"),
        ({"cuont": None}, "unknown_slot"),
    ],
)
def test_writes_are_all_or_nothing(client: TestClient, writes: dict[str, Any], code: str) -> None:
    talk = opened(client)
    before = talk.get()
    assert refusal(talk.patch({"note": "x", **writes})) == (422, code)
    assert refusal(talk.post("size=big", set={"note": "x", **writes})) == (422, code)
    assert (talk.get(), talk.turns()) == (before, [])


def test_the_model_sees_writes_and_not_the_history_they_overrule(client: TestClient, engine: ScriptedEngine) -> None:
    talk = opened(client)
    talk.say("count=2")
    assert values(talk.say("note=b", set={"note": "a", "size": "small"})) == {"size": "small", "count": 2, "note": "b"}
    assert (engine.last_query.state["note"], len(engine.last_query.history)) == ("a", 1)
    talk.patch({"count": None})
    talk.say("4", requested_slot="count")
    query = engine.last_query
    assert ("count" in query.state, query.history, query.latest.system) == (False, (), "What is the number of pizzas?")
    assert refusal(talk.post("4", requested_slot="guests")) == (422, "unknown_slot")


def test_values_last_until_replaced_and_belong_to_one_session(client: TestClient) -> None:
    talk, other = opened(client, values={"pizza": ["Diavola"]}), opened(client, name="other")
    assert values(talk.say("pizza=diavolla")) == {"pizza": "Diavola"}
    assert other.say("pizza=Diavola")["rejected"][0]["code"] == "not_in_catalogue"
    assert values(talk.say("pizza=margarita")) == {"pizza": "Margherita"}
    assert talk.say("pizza=Diavola", values={"pizza": ["Funghi"]})["rejected"]
    talk.undo()
    assert values(talk.say("pizza=Diavola")) == {"pizza": "Diavola"}


def test_services_in_play(client: TestClient) -> None:
    talk = opened(client, TRIP)
    assert talk.get()["missing"] == []
    assert talk.say("hotel.city=Oslo")["missing"] == ["hotel.nights"]
    reply = talk.say("hotel.nights=2; taxi.time=7", services=["taxi"])
    assert (list(reply["state"]), reply["missing"]) == (["hotel.city", "taxi.time"], ["taxi.time"])
    assert talk.say("evening", services=["hotel"])["changes"] == []
    assert talk.say("taxi.time=8pm")["changes"] == []
    assert talk.say("taxi.time=8pm", services=[])["missing"] == ["hotel.nights"]


def test_undo_goes_twenty_deep(client: TestClient) -> None:
    talk = opened(client)
    replies = [talk.say(f"note={n}") for n in range(22)]
    for steps in range(1, 21):
        reply = ok(talk.undo())
        assert (reply["state"], reply["turn"], reply["revision"]) == (
            replies[21 - steps]["state"],
            22 - steps,
            22 + steps,
        )
    assert refusal(talk.undo()) == (409, "nothing_to_undo")
    assert [turn["user"] for turn in talk.turns()] == ["note=0", "note=1"]


def test_track_agrees_with_a_session_and_stores_nothing(client: TestClient) -> None:
    turns = [{"user": "count=two; day=4/5", "now": "2027-03-10T12:00:00Z"}, {"user": "count=99", "set": {"day": None}}]
    options = {"set": {"note": "x"}, "locale": "en-GB"}
    inline = ok(client.post("/v1/track", json={"schema": PIZZERIA, "turns": turns, **options}))
    assert values(inline["turns"][0]) == {"count": 2, "day": "2027-05-04", "note": "x"}
    assert ok(client.get("/v1/schemas")) == {"schemas": []}
    talk = opened(client, **options)
    assert ok(client.post("/v1/track", json={"schema": "pizzeria", "turns": turns, **options})) == inline
    for turn, tracked in zip(turns, inline["turns"], strict=True):
        assert tracked.items() <= talk.say(**turn).items()


def test_what_is_not_there(client: TestClient) -> None:
    talk = opened(client)
    assert client.delete(talk.url).status_code == 204
    for response in (
        talk.post("hi"),
        talk.patch({}),
        talk.undo(),
        client.get(f"{talk.url}/turns"),
        client.delete(talk.url),
    ):
        assert refusal(response) == (404, "session_not_found")
    assert refusal(client.get("/v2")) == (404, "not_found")
    assert refusal(client.get("/v1/track")) == (405, "method_not_allowed")
