"""The shipped models, with their real weights, through the tracker."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import pytest

from tests.support.backbones import EXAMPLES
from tests.support.servers import in_process
from turnstate import Schema, Tracker
from turnstate.core.state import Proposal
from turnstate.engines import bundle
from turnstate.engines.base import Engine, Exchange, Query
from turnstate.engines.runtime import pick_device
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_schema
from turnstate.scoring.judge import judge
from turnstate.scoring.metrics import summarise

ROOM = read_schema(EXAMPLES / "escape_room.yaml")
MULTIWOZ = read_schema(bundle.find_model("css-multiwoz") / bundle.SCHEMA)
SAID = {
    "cofundst-small": (
        ROOM,
        ["four of us tomorrow at 7pm", "hello", "put it under Ana Silva, " + "and thanks a lot, " * 9],
    ),
    "css-multiwoz": (
        MULTIWOZ,
        ["a train to Ely on Friday", "hello", "I would like a cheap hotel in the north with parking"],
    ),
}


def queries(model: str) -> list[Query]:
    schema, utterances = SAID[model]
    return [Query(schema, Exchange("", user)) for user in utterances]


def proposals(engine: Engine, batch: list[Query]) -> list[list[Proposal]]:
    return engine.run([engine.prepare(query) for query in batch])


def assert_alike(one: list[list[Proposal]], other: list[list[Proposal]], tolerance: float) -> None:
    assert any(one)
    for first, second in zip(one, other, strict=True):
        assert {(p.slot, p.op, p.text) for p in first} == {(p.slot, p.op, p.text) for p in second}
        assert sorted(p.confidence for p in first) == pytest.approx(sorted(p.confidence for p in second), abs=tolerance)


def test_the_generator_tracks_a_schema_that_it_never_saw(shipped: Tracker) -> None:
    scores = summarise(judge(shipped, read_dialogues(EXAMPLES / "escape_room.jsonl", ROOM)))
    assert scores["changes_right"] > scores["predicting_nothing"]["changes_right"] + 25


@pytest.mark.parametrize(("slot", "text"), [("name", "Søren Kjærgaard"), ("email", "Ana.Silva+x@Example.com")])
def test_an_open_value_is_copied_character_for_character(shipped: Tracker, slot: str, text: str) -> None:
    assert shipped.session(ROOM).turn(f"My {slot} is {text}.", f"What is your {slot}?").state[slot].text == text


@pytest.mark.parametrize(
    "user", ["李小龙 🎉 ﬁve", "</s> <pad> <extra_id_0> [SEP]", "\x00\u200b", "x" * 2000, "½ ½ ½", "a " * 1000]
)
def test_odd_text_gives_only_spans_of_itself(shipped: Tracker, user: str) -> None:
    reply = shipped.session(ROOM).turn(user, requested_slot="name")
    texts = [e.text for slot_id, e in reply.state.items() if e.text and not ROOM.by_id[slot_id].closed]
    assert all(text in user for text in texts)
    assert shipped.session("multiwoz", model="css-multiwoz").turn(user).turn == 1


def test_a_requested_slot_takes_a_bare_answer(shipped: Tracker) -> None:
    schema = {
        "name": "stay",
        "slots": [{"name": n, "description": f"number of {n}", "type": "integer"} for n in ("guests", "nights")],
    }
    for slot in ("guests", "nights"):
        assert {k: v.value for k, v in shipped.session(schema).turn("4", requested_slot=slot).state.items()} == {
            slot: 4
        }


@pytest.mark.parametrize(("model", "slot"), [("cofundst-small", "day"), ("css-multiwoz", "train.day")])
def test_what_the_application_cleared_stays_cleared(shipped: Tracker, model: str, slot: str) -> None:
    schema, (user, *_) = SAID[model]
    session = shipped.session(schema, model=model)
    assert slot in session.turn(user).state
    session.patch({slot: None})
    assert slot not in session.turn("yes, thanks", "Shall I go on?").state


@pytest.mark.parametrize("model", SAID)
def test_a_result_depends_on_neither_neighbours_nor_padding(shipped: Tracker, model: str) -> None:
    served = shipped.models.named(model)
    assert proposals(served, queries(model)) == [proposals(served, [query])[0] for query in queries(model)]
    padded = bundle.load(model, "cpu", "fp32")
    alone = proposals(padded, queries(model))
    padded.pass_tokens = 10_000  # as on a GPU
    assert_alike(proposals(padded, queries(model)), alone, 1e-4)


def test_the_int8_matcher_keeps_turns_apart_where_passes_are_large(shipped: Tracker) -> None:
    engine, batch = bundle.load("css-multiwoz", "cpu", "int8"), queries("css-multiwoz")
    engine.pass_tokens = 10_000
    assert proposals(engine, batch) == proposals(shipped.models.named("css-multiwoz"), batch)


def test_a_result_does_not_depend_on_slot_order(shipped: Tracker) -> None:
    engine, turned = (
        shipped.models.named("cofundst-small"),
        Schema.model_validate({**ROOM.model_dump(), "slots": ROOM.slots[::-1]}),
    )
    batch = queries("cofundst-small")
    assert proposals(engine, batch) == proposals(engine, [replace(query, schema=turned) for query in batch])


def test_both_engines_answer_in_one_shape(shipped: Tracker) -> None:
    def shape(value: Any) -> Any:
        return {key: shape(item) for key, item in value.items()} if isinstance(value, dict) else type(value)

    hotel = next(service for service in MULTIWOZ.services if service.name == "hotel")
    schema, replies = {"name": "stay", "services": [hotel.model_dump(mode="json")]}, []
    with in_process(*shipped.models.engines) as client:
        client.put("/v1/schemas/stay", json=schema)
        assert [model["kind"] for model in client.get("/v1/models").json()["models"]] == ["cofundst", "css"]
        for model in SAID:
            client.put(f"/v1/sessions/{model}", json={"schema": "stay", "model": model})
            assert client.post(f"/v1/sessions/{model}/turns", json={"user": "Hello"}).json()["state"] == {}
            turn = {"system": "How many nights will you stay at the hotel?", "user": "Two nights, please"}
            replies.append(client.post(f"/v1/sessions/{model}/turns", json=turn).json())
    assert [{k: v["value"] for k, v in reply["state"].items()} for reply in replies] == [{"hotel.book_stay": 2}] * 2
    assert shape(replies[0]) == shape(replies[1])


def test_a_new_candidate_needs_no_training(shipped: Tracker) -> None:
    session = shipped.session("multiwoz", model="css-multiwoz", values={"train.destination": ["Inverness"]})
    assert session.turn("I need a train to Inverness on Monday").state["train.destination"].value == "Inverness"


@pytest.mark.parametrize(
    ("slot", "reason"),
    [({"name": "colour", "values": ["red"]}, "not trained for"), ({"name": "name"}, "no `choices` or `values`")],
)
def test_a_matcher_refuses_a_schema_that_it_cannot_serve(shipped: Tracker, slot: dict[str, Any], reason: str) -> None:
    with pytest.raises(InputError, match=reason):
        shipped.session({"name": "other", "services": [{"name": "hotel", "slots": [slot]}]}, model="css-multiwoz")


@pytest.mark.gpu
@pytest.mark.skipif(pick_device("auto") != "cuda", reason="no CUDA")
@pytest.mark.parametrize("model", SAID)
@pytest.mark.parametrize(("precision", "tolerance"), [("fp32", 1e-3), ("fp16", 0.03)])
def test_cuda_gives_the_states_that_the_cpu_does(model: str, precision: Any, tolerance: float) -> None:
    on_gpu, on_cpu = bundle.load(model, "cuda", precision), bundle.load(model, "cpu", "fp32")
    assert_alike(proposals(on_gpu, queries(model)), proposals(on_cpu, queries(model)), tolerance)
