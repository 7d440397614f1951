"""Constrained decoding for one slot: only its choices, or spans of the row's own text, can come out.

Since every continuation is known in advance, many tokens are scored in one decoder pass and no cache is needed: one
pass settles the slots that keep their value, and usually one more settles the rest.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from turnstate.core.text import find_phrase, words
from turnstate.engines.cofundst import lists
from turnstate.engines.cofundst.prompts import KEEP, NEARNESS, OPERATIONS, Block, Row, Source
from turnstate.engines.cofundst.tokens import END

Prefix = tuple[int, ...]
LOOKAHEAD = (4, 14, 48)  # tokens read ahead in each pass after the first
BRANCHES = 4
LISTED = 1e-3  # an item is one of the slot's options if it is at least this likely, beside the likeliest
PASSED_OVER = 0.003  # weight of an option when the user picked another by its place


@dataclass(frozen=True)
class Candidate:
    """A possible value. `places` are its character ranges in the latest user text, if it was copied from there."""

    text: str
    probability: float
    places: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class _Path:
    """Tokens that may be written in order: a choice, or a source from one of its tokens on."""

    ids: Prefix
    choice: str | None = None
    source: Source | None = None
    start: int = 0
    weight: float = 1

    def place(self, system: str) -> int:
        """Where it begins in the assistant's latest text, or -1."""
        if self.source:
            return self.source.piece.offsets[self.start][0] if self.source.origin == "system" else -1
        found = find_phrase(words(self.choice or ""), system)
        return found.start() if found else -1

    def value(self, length: int) -> str:
        """The value if writing stops after `length` tokens; empty where it may not stop."""
        if self.source is None:
            return self.choice or "" if length == len(self.ids) else ""
        piece = self.source.piece
        return piece.cut(self.start, self.start + length) if piece.edges[self.start + length] else ""


class Search:
    def __init__(self, row: Row, block: Block, keep_threshold: float) -> None:
        self.block, self._row, self._threshold = block, row, keep_threshold
        self.vocabulary = row.vocabulary(block)
        self.operations = [1.0, 0.0, 0.0]
        self._next: dict[Prefix, dict[int, float]] = {}
        self._passes = 0

    @property
    def keeps(self) -> bool:
        return self.operations[KEEP] > self._threshold

    def record(self, prefix: Prefix, logits: NDArray[np.float32]) -> None:
        """`logits` are the operations' and then the vocabulary's. An operation can only come first."""
        logits = logits[len(OPERATIONS) :] if prefix else logits
        odds = np.exp(logits - logits.max())
        probabilities = (odds / odds.sum()).tolist()
        if not prefix:
            self.operations, probabilities = probabilities[: len(OPERATIONS)], probabilities[len(OPERATIONS) :]
        self._next[prefix] = dict(zip(self.vocabulary, probabilities, strict=True))

    def wanted(self) -> list[Prefix]:
        """The prefixes to score in the next pass, each after its own prefixes; none when the search is over."""
        self._passes += 1
        if self._passes == 1:
            return [()]
        if self.keeps or self._passes > len(LOOKAHEAD) + 1:
            return []
        frontier = []
        for path in self._paths:
            *_, (length, probability) = self._walk(path)
            if path.ids[:length] not in self._next:
                frontier.append((probability, length, path))
        best = max(
            [*(c.probability for c in self.candidates()), *(entry[0] for entry in frontier), *self.operations[1:]]
        )
        frontier = sorted((entry for entry in frontier if entry[0] > 0.05 * best), key=lambda entry: -entry[0])
        ahead = LOOKAHEAD[self._passes - 2] * (
            4 if self.block.choices or self.block.slot.type in ("email", "phone") else 1
        )
        longest = list(dict.fromkeys(path.ids[: length + ahead] for _, length, path in frontier))[: BRANCHES * 2]
        firsts = list(dict.fromkeys(ids[0] for ids in longest))[:BRANCHES]
        return list(dict.fromkeys(ids[:n] for ids in longest if ids[0] in firsts for n in range(len(ids) + 1)))

    @cached_property
    def _paths(self) -> list[_Path]:
        if self.block.choices:
            return self._weighed([_Path(self.block.choice_ids(choice), choice) for choice in self.block.choices])
        sources = sorted(self._row.sources, key=lambda source: NEARNESS[source.origin])
        paths = [
            _Path(source.piece.ids[start : start + sum(LOOKAHEAD)], None, source, start)
            for source in sources
            for start in range(len(source.piece))
            if source.piece.edges[start] and self._next[()][source.piece.ids[start]] > 1e-4
        ]
        return sorted(self._weighed(paths), key=lambda path: -path.weight * self._next[()][path.ids[0]])

    def _weighed(self, paths: list[_Path]) -> list[_Path]:
        """If the user picks from the assistant's list by place, the other items count for little."""
        said = {source.origin: source.piece.text for source in self._row.sources}
        system, user = said.get("system", ""), said.get("user", "")
        if not lists.names_a_place(user):
            return paths
        odds = [self._next[()][path.ids[0]] for path in paths]
        least, places = LISTED * max(odds, default=0), [path.place(system) for path in paths]
        likely = {place for place, each in zip(places, odds, strict=True) if each >= least or self.block.choices}
        listed = [item for item in lists.items(system) if any(place in item for place in likely)]
        pick = lists.picked(listed, system, user)
        if pick is None or any(path.choice and path.place(user) >= 0 for path in paths):
            return paths
        weights = [1 if place < 0 or place in pick else PASSED_OVER for place in places]
        # What the others lose goes to the pick, so that its confidence is the model's in there being a change.
        firsts = {path.ids[0]: weight for weight, path in sorted(zip(weights, paths, strict=True), key=itemgetter(0))}
        left = sum(self._next[()][token] * weight for token, weight in firsts.items())
        scale = sum(self._next[()][token] for token in firsts) / (left or 1)
        return [replace(path, weight=weight * scale) for path, weight in zip(paths, weights, strict=True)]

    def _walk(self, path: _Path) -> Iterator[tuple[int, float]]:
        """Each length of the path whose probability is known, with that probability."""
        probability = path.weight
        for length, token in enumerate(path.ids):
            if (following := self._next.get(path.ids[:length])) is None:
                return
            probability *= following[token]
            yield length + 1, probability

    def candidates(self) -> list[Candidate]:
        """The whole values scored so far, likeliest first."""
        scores: dict[str, dict[Prefix, float]] = {}
        texts: dict[str, str] = {}
        places: dict[str, set[tuple[int, int]]] = {}
        for path in self._paths:
            for length, probability in self._walk(path):
                if (following := self._next.get(path.ids[:length])) and (text := path.value(length)):
                    key = text.lower()
                    texts.setdefault(key, text)
                    written = scores.setdefault(key, {})
                    written[path.ids[:length]] = max(probability * following[END], written.get(path.ids[:length], 0))
                    if path.source and path.source.origin == "user":
                        last = path.source.piece.chars(path.start, path.start + length)[1]
                        places.setdefault(key, set()).add((last - len(text), last))
        found = [
            Candidate(texts[key], sum(each.values()), tuple(sorted(places.get(key, ()))))
            for key, each in scores.items()
        ]
        return sorted(found, key=lambda candidate: -candidate.probability)
