"""The matcher's input. Training and serving both build it here::

    [CLS] history  previous state [SEP] system  user  none [SEP]

The closing "none" gives an empty slot something to attend to.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from turnstate.core.text import DONTCARE, words
from turnstate.engines.base import Query
from turnstate.engines.css.ontology import EMPTY, Ontology
from turnstate.engines.manifest import MatcherConfig

MAX_TOKENS, STATE_TOKENS, CANDIDATE_TOKENS = 512, 320, 32


class Kind(IntEnum):
    """Where a mention is. Each kind has a learned bias; an inexact one has the next."""

    USER = 0
    SYSTEM = 2
    HISTORY = 4
    OTHER_SLOT = 6
    OWN_VALUE = 8
    STILL_EMPTY = 9


KINDS = 10


class Mention(NamedTuple):
    slot: int
    candidate: int
    first: int
    last: int
    kind: int


@dataclass
class Input:
    """`said` marks the tokens of utterances, which word dropout may replace."""

    ids: list[int] = field(default_factory=list)
    said: list[bool] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    second_segment: int = 0
    truncated: bool = False

    def add(self, ids: Sequence[int], *, said: bool = False) -> None:
        self.ids += ids
        self.said += [said] * len(ids)


class InputBuilder:
    def __init__(self, tokenizer: Path, config: MatcherConfig) -> None:
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True  # a user who types "[SEP]" gets those characters
        self._config = config
        self._cls, self._sep = self.tokenizer.encode("").ids
        self._entry = lru_cache(maxsize=512)(self._read_entry)

    def _encode(self, text: str) -> Any:
        return self.tokenizer.encode(text, add_special_tokens=False)

    def alone(self, text: str) -> Input:
        """A slot name or a candidate, for the frozen encoder."""
        ids = [self._cls, *self._encode(text).ids[:CANDIDATE_TOKENS], self._sep]
        return Input(ids, second_segment=len(ids))

    def build(self, query: Query, ontology: Ontology) -> Input:
        """Over 512 tokens, the oldest history goes first, then the start of the latest exchange."""
        state = self._state(query, ontology)
        none = self._encode("none").ids
        room = MAX_TOKENS - 3 - len(none) - len(state.ids)
        user = self._utterance(query.latest.user, Kind.USER, room, ontology)
        system = self._utterance(query.latest.system, Kind.SYSTEM, room - len(user.ids), ontology)
        room = min(self._config.history_tokens, room - len(user.ids) - len(system.ids))
        history: list[Input] = []
        for text in (text for exchange in reversed(query.history) for text in reversed(exchange)):
            if room <= 0:
                break
            history.insert(0, self._utterance(text, Kind.HISTORY, room, ontology))
            room -= len(history[0].ids)

        whole = Input([self._cls], [False], truncated=user.truncated or system.truncated)
        for part in (*history, state, Input([self._sep], [False]), system, user):
            at = len(whole.ids)
            whole.second_segment = at if part is system else whole.second_segment
            whole.mentions += [Mention(m.slot, m.candidate, m.first + at, m.last + at, m.kind) for m in part.mentions]
            whole.ids += part.ids
            whole.said += part.said
        if self._config.mentions:
            at = len(whole.ids)
            empty = [s for s, slot_id in enumerate(ontology.slot_ids) if slot_id not in query.state]
            whole.mentions += [Mention(s, EMPTY, at, at, Kind.STILL_EMPTY) for s in empty]
        whole.add([*none, self._sep])
        return whole

    def _utterance(self, text: str, kind: Kind, room: int, ontology: Ontology) -> Input:
        encoding = self._encode(text)
        cut = max(0, len(encoding) - room)
        part, offsets = Input(truncated=cut > 0), encoding.offsets[cut:]
        part.add(encoding.ids[cut:], said=True)
        if self._config.mentions and offsets:
            starts, stops = zip(*offsets, strict=True)
            for place in ontology.places(text):
                first, last = bisect_right(stops, place.start), bisect_left(starts, place.stop) - 1
                if place.start >= starts[0] and first <= last:
                    part.mentions.append(Mention(place.slot, place.candidate, first, last, kind + (not place.exact)))
        return part

    def _state(self, query: Query, ontology: Ontology) -> Input:
        state = Input()
        for s, slot_id in enumerate(ontology.slot_ids):
            if (text := query.state.get(slot_id)) is None:
                continue
            name, value, mentioned = self._entry(ontology, s, text)
            if len(state.ids) + len(name) + len(value) > STATE_TOKENS:
                name = value = []  # unseen, but its value still counts as mentioned, so that it is not lost
            state.add(name)
            span = len(state.ids) - (not value), len(state.ids) + len(value) - 1
            state.add(value)
            if self._config.mentions:
                state.mentions += [Mention(slot, candidate, *span, kind) for slot, candidate, kind in mentioned]
        return state

    def _read_entry(
        self, ontology: Ontology, s: int, text: str
    ) -> tuple[list[int], list[int], list[tuple[int, int, int]]]:
        """A filled slot's name and value as tokens, and the slot, candidate and kind of each mention that it makes."""
        own = ontology.number(s, [text])
        mentioned: list[tuple[int, int, int]] = [] if own is None else [(s, own, Kind.OWN_VALUE)]
        others = (place for place in ontology.places(text) if place.slot != s and place.stop - place.start == len(text))
        mentioned += [(place.slot, place.candidate, Kind.OTHER_SLOT + (not place.exact)) for place in others]
        value = self._encode("do not care" if text == DONTCARE else text).ids[:CANDIDATE_TOKENS]
        return self._encode(words(ontology.slot_ids[s])).ids, value, mentioned


def padded(inputs: Sequence[Input]) -> dict[str, NDArray[np.int64]]:
    """ids, types and mask, each [B, L]."""
    shape = len(inputs), max(len(each.ids) for each in inputs)
    arrays = {name: np.zeros(shape, np.int64) for name in ("ids", "types", "mask")}
    for b, each in enumerate(inputs):
        arrays["ids"][b, : len(each.ids)] = each.ids
        arrays["types"][b, each.second_segment : len(each.ids)] = 1
        arrays["mask"][b, : len(each.ids)] = 1
    return arrays
