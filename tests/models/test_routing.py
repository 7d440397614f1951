"""Choosing the services that a turn concerns, before reading their slots."""

from __future__ import annotations

from pathlib import Path

import pytest

from tests.support.backbones import Lab
from turnstate import Schema, Tracker
from turnstate.engines import bundle
from turnstate.engines.base import Exchange, Query
from turnstate.engines.cofundst.engine import Generator
from turnstate_training.train import train

DAY = {"name": "day", "description": "day of the visit", "type": "date"}
PEOPLE = {"name": "people", "description": "how many are coming", "type": "integer"}
CENTRE = Schema.model_validate(
    {
        "name": "leisure_centre",
        "services": [
            {"name": "pool", "description": "book a swim", "slots": [DAY, PEOPLE]},
            {"name": "cafe", "description": "reserve a table", "slots": [DAY, PEOPLE]},
            {"name": "squash", "description": "hire a court", "slots": [DAY, PEOPLE]},
        ],
    }
)


def services_read(engine: Generator, query: Query) -> list[str]:
    (rows,) = engine.slot_rows([engine.prepare(query)])
    return [row.blocks[0].slot_id.split(".")[0] for row in rows]


def test_only_the_services_that_a_turn_concerns_are_read(shipped: Tracker) -> None:
    engine = shipped.models.named("cofundst-small")
    assert services_read(engine, Query(CENTRE, Exchange("", "a squash court on Friday, please"))) == ["squash"]
    both = Query(CENTRE, Exchange("", "Book the pool for Monday, and a table in the cafe for Tuesday"))
    assert services_read(engine, both) == ["cafe", "pool"]


def test_a_bare_answer_goes_to_the_service_in_hand(shipped: Tracker) -> None:
    session = shipped.session(CENTRE)
    session.turn("I'd like to swim on Friday")
    session.turn("I also need a table in the cafe on Saturday", "Your swim is booked. Anything else?")
    state = session.turn("three", "For how many?").state
    assert {slot_id: entry.text for slot_id, entry in state.items()} == {
        "pool.day": "Friday",
        "cafe.day": "Saturday",
        "cafe.people": "three",
    }


def test_named_services_limit_the_choice(shipped: Tracker) -> None:
    engine, said = shipped.models.named("cofundst-small"), Exchange("", "a squash court on Friday, please")
    assert services_read(engine, Query(CENTRE, said, services=["pool"])) == ["pool"]
    assert "squash" not in services_read(engine, Query(CENTRE, said, services=["pool", "cafe"]))


@pytest.mark.parametrize(("threshold", "count"), [("", 3), ("0", 3), ("1", 1)], ids=["no routing", "all", "likeliest"])
def test_the_threshold_decides_how_many_are_read(lab: Lab, tmp_path: Path, threshold: str, count: int) -> None:
    train(lab.recipe("cofundst-small", "steps=0", "data.dev=", f"model.route_threshold={threshold}"), tmp_path / "run")
    bundle.build(tmp_path / "run", tmp_path / "bundle", "fp32")
    assert len(services_read(bundle.load(tmp_path / "bundle", "cpu"), Query(CENTRE, Exchange("", "Friday")))) == count
