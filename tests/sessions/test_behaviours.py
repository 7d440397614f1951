"""Faults that are common in dialogue trackers, as far as the service can prevent them.

The engine is scripted. Whether a model understands the same dialogues is scored from benchmarks/data/behaviours.jsonl.
"""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pytest

from tests.api.calls import Talk, opened, refusal, values
from tests.support.scripted import ScriptedEngine
from tests.support.servers import ROOT, in_process
from turnstate.files import read_dialogues
from turnstate.scoring.judge import judge
from turnstate.stores import open_store
from turnstate.tracker import Tracker

DIALOGUES = {dialogue.id: dialogue for dialogue in read_dialogues(ROOT / "benchmarks/data/behaviours.jsonl")}
# For each turn: what the engine proposes, the whole state after it, and any other part of the reply.
CASES: dict[str, list[tuple[str, dict[str, Any], dict[str, Any]]]] = {
    "two-slots-one-type": [
        ("destination=Leeds", {"destination": "Leeds"}, {}),
        ("origin=York", {"origin": "York", "destination": "Leeds"}, {}),
        ("origin=Leeds; destination=York", {"origin": "Leeds", "destination": "York"}, {}),
    ],
    "bare-number": [("nights=4", {"nights": 4}, {}), ("guests=two", {"nights": 4, "guests": 2}, {})],
    "old-answer-is-not-reused": [("bags=3", {"bags": 3}, {}), ("", {"bags": 3}, {"changes": []})],
    "negation": [
        ("", {}, {}),
        ("cuisine=greek; terrace=no", {"cuisine": "greek", "terrace": False}, {}),
        ("cuisine=", {"terrace": False}, {}),
    ],
    "correction": [
        ("party=Six; time=7pm", {"party": 6, "time": "19:00"}, {}),
        ("party=five", {"party": 5, "time": "19:00"}, {}),
        ("time=8:30pm", {"party": 5, "time": "20:30"}, {}),
    ],
    "value-in-wrong-slot": [
        ("name=Priya Nair", {"name": "Priya Nair"}, {}),
        ("email=Morgan Lee at", {"name": "Priya Nair"}, {"changes": []}),
    ],
    "offered-values": [
        ("", {}, {}),
        ("hotel=The Mill", {"hotel": "The Mill"}, {}),
        ("hotel=Quay House", {"hotel": "Quay House"}, {}),
    ],
    "dont-care": [
        ("area=?", {"area": "dontcare"}, {"missing": ["price"]}),
        ("", {"area": "dontcare"}, {"missing": ["price"]}),
    ],
    "ambiguous-time": [("pickup=7", {"pickup": ["07:00", "19:00"]}, {}), ("", {"pickup": "19:00"}, {})],
    "range-over-new-year": [
        ("check_in=30 December; check_out=2 January", {"check_in": "2026-12-30", "check_out": "2027-01-02"}, {})
    ],
}


def schema(**slots: dict[str, Any]) -> dict[str, Any]:
    return {"name": "case", "slots": [{"name": name, **keys} for name, keys in slots.items()]}


@pytest.mark.parametrize("name", DIALOGUES)
def test_right_proposals_give_the_labelled_state(name: str) -> None:
    dialogue = DIALOGUES[name]
    turns = list(zip(dialogue.turns, CASES[name], strict=True))
    engine = ScriptedEngine(script={turn.user: proposed for turn, (proposed, _, _) in turns})
    with in_process(engine) as client:
        talk = opened(client, dialogue.schema_.model_dump(mode="json"))
        for turn, (_, state, rest) in turns:
            reply = talk.say(**turn.model_dump(mode="json", include={"user", "system", "now"}))
            assert values(reply) == state
            assert rest.items() <= reply.items()
    with closing(Tracker([engine])) as tracker:
        assert [judged.wrong for judged in judge(tracker, [dialogue])] == [frozenset()] * len(turns)


def test_an_invalid_change_keeps_the_old_value() -> None:
    with in_process() as client:
        talk = opened(client, schema(tickets={"type": "integer", "min": 1, "max": 8}))
        talk.say("tickets=Three")
        reply = talk.say("tickets=twenty")
    assert values(reply) == {"tickets": 3}
    assert [(r["slot"], r["text"], r["code"]) for r in reply["rejected"]] == [("tickets", "twenty", "out_of_range")]


def test_a_date_is_the_users_own_and_does_not_move_at_midnight() -> None:
    with in_process(ScriptedEngine(script={"At 3pm": "day=Tomorrow; time=3pm"})) as client:
        talk = opened(client, schema(day={"type": "date"}, time={"type": "time"}), timezone="America/Los_Angeles")
        assert values(talk.say("day=Tomorrow", now="2027-03-10T03:30:00Z")) == {"day": "2027-03-10"}
        assert values(talk.say("At 3pm", now="2027-03-10T08:05:00Z")) == {"day": "2027-03-10", "time": "15:00"}


def test_turns_sent_at_once_to_two_workers_are_not_lost(tmp_path: Path) -> None:
    store, slots = f"sqlite:///{tmp_path}/store.db", [f"slot{n}" for n in range(6)]
    engine = ScriptedEngine(seconds=0.02)
    with in_process(engine, store=store) as one, in_process(engine, store=store) as other:
        talks = [opened(one, schema(**{slot: {} for slot in slots})), Talk(other)]

        def send(n: int) -> int:
            while not (response := talks[n % 2].post(f"{slots[n]}=x")).is_success:
                assert refusal(response) == (409, "write_conflict")
            return response.json()["revision"]

        with ThreadPoolExecutor(6) as pool:
            assert sorted(pool.map(send, range(6))) == [1, 2, 3, 4, 5, 6]
        assert values(talks[0].get()) == dict.fromkeys(slots, "x")


def test_a_late_retry_does_not_bring_back_an_old_value() -> None:
    with in_process() as client:
        talk = opened(client, schema(guests={"type": "integer"}))
        first = talk.say("guests=Two", {"Idempotency-Key": "a"})
        talk.say("guests=five", {"Idempotency-Key": "b"})
        assert talk.say("guests=Two", {"Idempotency-Key": "a"}) == first
        assert (values(talk.get()), len(talk.turns())) == ({"guests": 5}, 2)


def test_a_long_session_levels_off(monkeypatch: pytest.MonkeyPatch) -> None:
    connections, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connections.append(connect(*a, **k)) or connections[-1])
    engine, sizes = ScriptedEngine(), []
    with closing(Tracker([engine], open_store("sqlite:///:memory:"))) as tracker:
        session = tracker.session(schema(order_id={}) | {"record_days": 1})
        session.turn("order_id=KX-2291")
        for _ in range(4):
            for _ in range(500):
                session.turn("Still waiting")
            (stored,) = connections[0].execute("SELECT SUM(LENGTH(value)) FROM fields").fetchone()
            sizes.append((stored, len(engine.last_query.history)))
        assert sizes[-1][0] < 1.01 * sizes[0][0]
        assert sizes[-1][1] == sizes[0][1]
        assert engine.last_query.state == {"order_id": "KX-2291"}
        assert (session.get().turn, len(session.turns())) == (2001, 200)


def test_real_world_ids_are_kept_apart() -> None:
    ids = ["ana@example.com", "Ana@example.com", "whatsapp:+15555550100", "whatsapp: 15555550100", "ø ?#&", "x" * 200]
    with in_process() as client:
        talks = [opened(client, schema(city={}), quote(name, safe="@:+")) for name in ids]
        for n, talk in enumerate(talks):
            talk.say(f"city=Oslo {n}")
        sessions = [talk.get() for talk in talks]
    assert [(s["id"], values(s)) for s in sessions] == [(name, {"city": f"Oslo {n}"}) for n, name in enumerate(ids)]
