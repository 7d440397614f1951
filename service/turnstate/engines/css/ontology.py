"""Each slot's candidates, and the places where a text mentions them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnstate.core.catalogue import Catalogue, resolve
from turnstate.core.schema import Schema
from turnstate.core.text import DONTCARE, fold, words
from turnstate.core.values import Context, readings

EMPTY, NO_PREFERENCE, FIRST_VALUE = 0, 1, 2  # every slot's candidates begin with these two
_LONGEST = 8  # words in a mention
_STEM = 8  # characters by which a run of words is seen to begin no mention
_WORD = re.compile(r"\d+(?:[:.]\d+)*|[^\W\d_]+[+#]*")
_TYPED = {
    "integer": re.compile(
        r"\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|zero|couple|single|myself|just me)\b",
        re.I,
    ),
    "time": re.compile(
        r"\b(?:\d{1,2}(?:[:.]\d\d)?\s?[ap]\.?m\b|\d{1,2}[:.]?\d\d\b|\w+ o'clock|noon|midday|midnight)", re.I
    ),
}


class Place(NamedTuple):
    """A mention, by characters. It is `exact` unless it is a synonym, another form or another spelling."""

    slot: int
    candidate: int
    start: int
    stop: int
    exact: bool


class Ontology:
    """Slots are in id order. A slot's candidates are "none", "do not care", then its choices or values."""

    def __init__(self, schema: Schema, own: Mapping[str, Sequence[str]]) -> None:
        self.slot_ids = sorted(schema.by_id)
        self._slots = [schema.by_id[slot_id] for slot_id in self.slot_ids]
        self.candidates: list[list[str]] = []
        self._catalogues: list[Catalogue] = []
        self._numbers: list[dict[str, int]] = []
        self._index: dict[str, dict[tuple[int, int], bool]] = defaultdict(dict)
        self._typed: dict[tuple[str, object], list[tuple[int, int]]] = defaultdict(list)
        for s, (slot_id, slot) in enumerate(zip(self.slot_ids, self._slots, strict=True)):
            catalogue = Catalogue(slot.closed or (*(slot.values or ()), *own.get(slot_id, ())), slot.synonyms)
            numbers = {entry: c for c, entry in enumerate(catalogue.entries, FIRST_VALUE)}
            self.candidates.append(["none", "do not care", *catalogue.entries])
            self._catalogues.append(catalogue)
            self._numbers.append(numbers)
            for entry, c in numbers.items():
                # A boolean is brought up by its slot's name ("parking"), not by the word "yes".
                others = (
                    [words(slot.name)]
                    if slot.type == "boolean"
                    else [re.sub(r"(?i)^the ", "", entry), f"{entry}s", f"{entry}ly"]
                )
                for other in others:
                    self._index[fold(other)][s, c] = False
                if slot.type != "boolean":
                    self._index[fold(entry)][s, c] = True
                for value in readings(slot, entry, Context())[:1] if slot.type != "text" else ():
                    self._typed[slot.type, value].append((s, c))
            for entry, synonyms in slot.synonyms.items():
                for synonym in synonyms:
                    self._index[fold(synonym)].setdefault((s, numbers[catalogue.exact(entry) or entry]), False)
        self._stems = {key[:n] for key in self._index for n in range(1, _STEM + 1)}

    def slot_names(self) -> list[str]:
        return [words(slot_id) for slot_id in self.slot_ids]

    def number(self, slot: int, labels: Sequence[str] | None, *, loosely: bool = False) -> int | None:
        """The candidate that a label names, or None if there is none. `loosely` forgives typos."""
        if not labels:
            return EMPTY
        if DONTCARE in labels:
            return NO_PREFERENCE
        catalogue, kind = self._catalogues[slot], self._slots[slot]
        for label in labels:
            if entry := resolve(label, catalogue) if loosely and kind.type == "text" else catalogue.exact(label):
                return self._numbers[slot][entry]
        values = (value for label in labels for value in readings(kind, label, Context())[:1])
        return next((c for value in values for s, c in self._typed.get((kind.type, value), ()) if s == slot), None)

    def text(self, slot: int, candidate: int) -> str | None:
        return (
            None if candidate == EMPTY else DONTCARE if candidate == NO_PREFERENCE else self.candidates[slot][candidate]
        )

    def places(self, text: str) -> Iterator[Place]:
        found = [(fold(match[0]), *match.span()) for match in _WORD.finditer(text)]
        for first, (_, start, _) in enumerate(found):
            key = ""
            for word, _, stop in found[first : first + _LONGEST]:
                key += word
                if key[:_STEM] not in self._stems:
                    break
                for (s, c), exact in self._index.get(key, {}).items():
                    yield Place(s, c, start, stop, exact)
        for kind, pattern in _TYPED.items():
            if slot := next((slot for slot in self._slots if slot.type == kind), None):
                for match in pattern.finditer(text):
                    for value in readings(slot, match[0], Context()):
                        yield from (Place(s, c, *match.span(), False) for s, c in self._typed.get((kind, value), ()))
