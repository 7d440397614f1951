"""Which item of the assistant's list "the second one" is. The model sees that a pick was made, but counts badly."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")
_PLACES = {
    **dict.fromkeys(["first", "1st", "former", "earlier", "earliest", "sooner", "soonest"], 0),
    **dict.fromkeys(["second", "2nd", "middle"], 1),
    **dict.fromkeys(["third", "3rd"], 2),
    **dict.fromkeys(["fourth", "4th"], 3),
    **dict.fromkeys(["last", "latter", "final", "later", "latest"], -1),
}
_PLACE = re.compile(rf"\b(?:{'|'.join(_PLACES)})\b")
# "Not the first", "the second cheapest", "the first two" and "one before the last" name another item.
_INDIRECT = re.compile(
    rf"(?:\bnot|n['’]t|\bbut|\bexcept|\bbefore|\bafter) (?:\w+ )?the {_PLACE.pattern}"
    rf"|{_PLACE.pattern} (?:\w+est|most|least|two|three|but|to|from)\b"
)
_UNRELATED = re.compile(
    rf"\b(?:my|our|your|his|her|their|its|at|a) {_PLACE.pattern}"
    rf"|{_PLACE.pattern} (?:name|night|week|weekend|month|year|floor)\b|(?<!the )(?:first|last) time"
)
_BREAK = re.compile(r"[,;.?!]\s+(?:(?:or|and)\s)?|\s(?:or|and)\s")


def names_a_place(user: str) -> bool:
    return bool(_PLACE.search(user.lower()))


def items(system: str) -> list[range]:
    """The stretches of text that could each be an item, by characters."""
    edges = [0, *(match.end() for match in _BREAK.finditer(system)), len(system)]
    return [range(start, stop) for start, stop in pairwise(edges)]


def picked(listed: Sequence[T], system: str, user: str) -> T | None:
    """The item that the user names by its place, if they name just one."""
    user = _UNRELATED.sub("", user.lower())
    # A word that the assistant used may be a value: "first class", "the 3rd".
    said = set(_PLACE.findall(user)) - set(_PLACE.findall(system.lower()))
    places = {_PLACES[word] for word in said}
    if len(listed) < 2 or len(places) != 1 or _INDIRECT.search(user) or ("middle" in said and len(listed) != 3):
        return None
    return listed[place] if (place := places.pop()) < len(listed) else None
