"""Choices, catalogues, synonyms, bounds and patterns."""

from typing import Any

import pytest

from turnstate.core.catalogue import Catalogue, resolve
from turnstate.core.checks import RejectedError, check
from turnstate.core.schema import MAX_VALUES, Slot
from turnstate.core.values import Context

ENTRIES = Catalogue(
    [
        *["Margherita", "Quattro Formaggi", "Crème Brûlée", "The Larch Inn", "Fish & Chips", "Pharaoh's Tomb", "C++"],
        *["C#", "expensive", "alcoholic drink", "KX-2291", "north wing", "Terminal B", "Austria", "15 kg", "1.5 kg"],
        *["Bath", "Bate", "male doctor", "New York", "5 degrees", "東京"],
    ],
    {"New York": ["NYC", "Big Apple"]},
)


@pytest.mark.parametrize(
    ("heard", "entry"),
    [
        ("margherita", "Margherita"),
        ("margarita", "Margherita"),
        ("a Margheritta", "Margherita"),
        ("quatro formagi", "Quattro Formaggi"),
        ("quattroformagi", "Quattro Formaggi"),
        ("creme brulee", "Crème Brûlée"),
        ("larch inn", "The Larch Inn"),
        ("fish and chips", "Fish & Chips"),
        ("pharoahs tomb", "Pharaoh's Tomb"),
        ("pharoah’s tomb", "Pharaoh's Tomb"),
        ("c#", "C#"),
        ("kx 2291", "KX-2291"),
        ("1.5kg", "1.5 kg"),
        ("15kg", "15 kg"),
        ("nyc", "New York"),
        ("the big appel", "New York"),
        ("nwe york", "New York"),
        ("東京", "東京"),
        *[(other, None) for other in ["inexpensive", "not expensive", "non-alcoholic drink", "female doctor"]],
        *[(other, None) for other in ["KX-2292", "south wing", "Terminal C", "Terminal", "Australia", "-5 degrees"]],
        *[(other, None) for other in ["C", "Batx", "York", "", "?"]],
    ],
)
def test_a_typo_resolves_and_a_different_thing_does_not(heard: str, entry: str | None) -> None:
    assert resolve(heard, ENTRIES) == entry


def test_the_largest_catalogue() -> None:
    catalogue = Catalogue([*(f"Harbour Street {n}" for n in range(MAX_VALUES - 1)), "Quay House"])
    assert resolve("harbor street 77777", catalogue) == "Harbour Street 77777"
    assert resolve("quay huose", catalogue) == "Quay House"
    assert resolve("Harbour Street 100001", catalogue) is None


def outcome(keys: dict[str, Any], text: str, own: Catalogue | None = None) -> object:
    try:
        return check(Slot.model_validate({"name": "it", **keys}), text, Context(), own).values
    except RejectedError as error:
        return error.code


@pytest.mark.parametrize(
    ("keys", "text", "expected"),
    [
        ({"choices": ["small", "large"], "synonyms": {"large": ["big"]}}, "BIG", ["large"]),
        ({"choices": ["small", "large"]}, "medium", "not_in_catalogue"),
        ({"values": ["Margherita"]}, "Hawaiian", ["Hawaiian"]),
        ({"values": ["Margherita"], "strict": True}, "Hawaiian", "not_in_catalogue"),
        ({"type": "integer", "choices": [2, 4]}, "two", [2]),
        ({"type": "number", "choices": [15, 20]}, "1.5", "not_in_catalogue"),
        ({"type": "integer", "min": 1, "max": 20}, "twenty", [20]),
        ({"type": "integer", "min": 1, "max": 20}, "fifty", "out_of_range"),
        ({"type": "integer", "min": 1}, "none", "out_of_range"),
        ({"type": "integer"}, "lots", "wrong_type"),
        ({"type": "time", "min": "10:00"}, "7", ["19:00"]),
        ({"type": "time", "min": "9:00", "max": "17:00"}, "7", "out_of_range"),
        ({"type": "time", "choices": ["10:30", "15:00"]}, "3", ["15:00"]),
        ({"type": "time", "choices": ["10:30", "15:00"]}, "half past ten", ["10:30"]),
        ({"type": "date", "max": "2027-03-10"}, "tomorrow", "out_of_range"),
        ({"type": "boolean", "synonyms": {"yes": ["sure"]}}, "sure", [True]),
        ({"pattern": r"KX-\d{4}"}, "KX-2291", ["KX-2291"]),
        ({"pattern": r"KX-\d{4}"}, "KX-22910", "pattern"),
        ({"pattern": "a|b"}, "ab", "pattern"),
        ({"pattern": "(a+)+"}, "a" * 1999 + "!", "pattern"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_checks(keys: dict[str, Any], text: str, expected: object) -> None:
    assert outcome(keys, text) == expected


def test_a_sessions_entries_add_to_the_schemas() -> None:
    keys, own = {"values": ["Quay House"], "strict": True}, Catalogue(["The Mill"])
    assert outcome(keys, "mill", own) == ["The Mill"]
    assert outcome(keys, "quay huose", own) == ["Quay House"]
