"""Picking from the assistant's list by place."""

from __future__ import annotations

import pytest

from turnstate import Tracker
from turnstate.engines.cofundst.lists import items, picked

OFFER = "We have red, green or blue."


@pytest.mark.parametrize(
    ("user", "item"),
    [
        ("The FIRST one", "red"),
        ("2nd please, it's my first time", "green"),
        ("middle", "green"),
        ("the latter, and my last name is Ek", "blue"),
        ("the fourth", None),
        ("not the first", None),
        ("the second cheapest", None),
        ("the one before the last", None),
        ("the first or the third", None),
        ("same as last week", None),
        ("green", None),
    ],
)
def test_a_place_counts_only_when_it_names_one_item(user: str, item: str | None) -> None:
    assert picked(["red", "green", "blue"], OFFER, user) == item


def test_a_word_that_the_assistant_used_is_no_place() -> None:
    assert picked(["standard", "first"], "Standard or first class?", "first") is None


def test_two_items_have_no_middle() -> None:
    assert picked(["a", "b"], "", "the middle one") is None


def test_items_break_at_commas_and_conjunctions_but_not_inside_numbers() -> None:
    text = "It's £1,200, £2.50, or free and easy. OK?"
    parts = [text[item.start : item.stop] for item in items(text)]
    assert parts == [
        "It's £1,200, ",
        "£2.50, or ",
        "free and ",
        "easy. ",
        "OK?",
    ]


@pytest.mark.parametrize(("user", "day"), [("the first", "Monday"), ("the second one", "Friday"), ("last", "Sunday")])
def test_the_shipped_generator_picks_by_place(shipped: Tracker, user: str, day: str) -> None:
    slots = [{"name": "day", "description": "day of the visit", "type": "date"}, {"name": "name"}]
    reply = shipped.session({"name": "visit", "slots": slots}).turn(user, "I can do Monday, Friday or Sunday.")
    assert reply.state["day"].text == day
