"""Bring MultiWOZ's slot names and labels to one spelling.

The rules follow the conventions of TRADE (Wu et al. 2019) and STAR (Ye et al. 2021) without their tables of single
fixes, so a misspelt name stays as it was labelled.
"""

from __future__ import annotations

import re

from turnstate_training.corpora.spans import NUMBER_WORDS

DOMAINS = ("attraction", "hotel", "restaurant", "taxi", "train")

_EMPTY = {"", "none", "not mentioned", "not men", "not mendtioned", "not", "not given", "no mentioned"}
_DONTCARE = re.compile(r"do(es)? ?n[o']?t ?care|any")
_AREAS = ("centre", "north", "south", "east", "west")
_TIME = re.compile(r"(?:(?:after|before|by|at) )?(\d{1,2})(?:[:.,;]? ?(\d\d))? ?(?:([ap])\.? ?m)?\.?")
_RESPELLINGS = [
    (re.compile(rf"\b(?:{pattern})\b"), spelling)
    for pattern, spelling in {
        "guest ?houses?": "guest house",
        "b ?& ?b|b and b|bed & breakfast": "bed and breakfast",
        "theater": "theatre",
        "center": "centre",
        "portugese": "portuguese",
        "archaelogy": "archaeology",
        "anthropogy": "anthropology",
    }.items()
]
# By slot name without its domain.
_ALIASES = {
    "internet": {"free": "yes", "y": "yes", "n": "no"},
    "parking": {"free": "yes", "free parking": "yes", "y": "yes", "n": "no"},
    "pricerange": {"moderately": "moderate", "mode": "moderate", "inexpensive": "cheap"},
    "type": {
        "hotels": "hotel",
        "colleges": "college",
        "museums": "museum",
        "musuem": "museum",
        "concerthall": "concert hall",
        "concert": "concert hall",
        "night club": "nightclub",
        "swimmingpool": "swimming pool",
        "pool": "swimming pool",
        "mutliple sports": "multiple sports",
        "mutiple sports": "multiple sports",
        "sports": "multiple sports",
    },
}


def slot_id(domain: str, name: str) -> str:
    """The schema's id for a slot as any release names it: "leaveAt", "bookday" or "book_day"."""
    return f"{domain}.{re.sub(r'^book_?', 'book_', name.lower())}"


def normalise(slot: str, label: str) -> str | None:
    """A label in its standard spelling, or None if it means that the slot is empty. Alternatives keep their "|"."""
    parts = [_normalise_one(slot.partition(".")[2], part) for part in re.split(r"[|<>]", label)]
    return "|".join(dict.fromkeys(filter(None, parts))) or None


def _normalise_one(name: str, label: str) -> str | None:
    label = " ".join(label.lower().split())
    if label in _EMPTY:
        return None
    if _DONTCARE.fullmatch(label):
        return "dontcare"
    if name in ("leaveat", "arriveby", "book_time"):
        return _time(label)
    label = " ".join(re.sub(r"['\u2019\"()]", "", label).replace("-", " ").replace("/", " and ").split())
    for pattern, spelling in _RESPELLINGS:
        label = pattern.sub(spelling, label)
    if name in ("book_people", "book_stay", "stars"):
        label = re.sub(r" (stars?|nights?|people)$", "", label)
        return str(NUMBER_WORDS.index(label)) if label in NUMBER_WORDS else label
    if name == "area":
        return next((word for word in label.split() if word in _AREAS), None)
    if name in ("day", "book_day"):
        return label.removeprefix("next ")
    return _ALIASES.get(name, {}).get(label, label)


def _time(label: str) -> str:
    """The time as 24-hour HH:MM, or the label as it is if it does not read as one."""
    match = _TIME.fullmatch("12:00" if label == "noon" else label)
    if not match:
        return label
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3] and hour <= 12:
        hour = hour % 12 + (12 if match[3] == "p" else 0)
    return f"{hour % 24:02}:{minute:02}" if hour <= 24 and minute < 60 else label
