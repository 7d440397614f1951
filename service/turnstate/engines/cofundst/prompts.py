"""The generator's input. Training and serving both build it here.

A row is a context followed by one block for each slot. Every block's positions start right after the context::

    topic: hotel state: taxi time = 5pm; user: ... latest: system: ... user: ...
    question: hotel area, part of town? choices: north | south now: north </s>
    question: hotel nights, length of stay? integer </s>

A routing row has one block for each service, and asks which of them the turn concerns::

    which service? user: ... latest: system: ... user: ...
    question: hotel, find a room? area, nights choices: yes now: open </s>
    question: taxi, order a car? from, to, time choices: yes </s>
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from turnstate.core.schema import Slot
from turnstate.core.text import DONTCARE, find_phrase, words
from turnstate.engines.base import Exchange, Query
from turnstate.engines.cofundst.tokens import END, Encoder, Piece
from turnstate.engines.manifest import GeneratorConfig

KEEP, NO_PREFERENCE, CLEAR = OPERATIONS = range(3)
USER_TOKENS, SYSTEM_TOKENS, STATE_TOKENS, VALUE_TOKENS, TOPIC_TOKENS = 512, 160, 72, 32, 20
ROUTE_HISTORY_TOKENS, ROUTE_NAME_TOKENS = 48, 16
CONCERNED = "yes"
_SERVICE = Slot(name="service", type="boolean")
Origin = Literal["user", "system", "state", "history"]
NEARNESS = {"user": 0, "system": 1, "state": 2, "history": 3}  # of equal spans, the nearest is meant


@dataclass(frozen=True)
class Source:
    """Text that an open value may be copied from. `at` is the index of its first token in the row."""

    piece: Piece
    origin: Origin
    at: int


@dataclass
class Tokens:
    """Token ids under construction, and the sources among them."""

    ids: list[int] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)

    def add(self, piece: Piece, origin: Origin | None = None) -> range:
        start = len(self.ids)
        if origin and piece.ids:
            self.sources.append(Source(piece, origin, start))
        self.ids += piece.ids
        return range(start, len(self.ids))


@dataclass
class Block:
    """One slot's tokens. `question` and `choices` index into them."""

    slot_id: str
    slot: Slot
    tokens: Tokens
    question: range
    choices: dict[str, range]

    def choice_ids(self, choice: str) -> tuple[int, ...]:
        return tuple(self.tokens.ids[i] for i in self.choices[choice])


class Row:
    """One pass of the encoder. `segments` is 0 for the context and n for the n-th block, which begins at `starts`."""

    def __init__(self, context: Tokens, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.ids = list(context.ids)
        self.sources = list(context.sources)
        self.positions = list(range(len(self.ids)))
        self.segments = [0] * len(self.ids)
        self.starts: list[int] = []
        for number, block in enumerate(blocks, 1):
            size = len(block.tokens.ids)
            self.starts.append(len(self.ids))
            self.sources += [Source(s.piece, s.origin, s.at + len(self.ids)) for s in block.tokens.sources]
            self.ids += block.tokens.ids
            self.positions += range(len(context.ids), len(context.ids) + size)
            self.segments += [number] * size

    @cached_property
    def _source_vocabulary(self) -> list[int]:
        return sorted({END, *(token for source in self.sources for token in source.piece.ids)})

    def vocabulary(self, block: Block) -> list[int]:
        """The only tokens that the decoder may write for a slot, sorted. The softmax runs over these."""
        if block.choices:
            return sorted({END, *(token for choice in block.choices for token in block.choice_ids(choice))})
        return self._source_vocabulary


class Prompter:
    def __init__(self, encoder: Encoder, config: GeneratorConfig) -> None:
        self.encoder, self.config = encoder, config
        self._word = encoder.prompt

    def rows(self, query: Query) -> list[Row]:
        """Every tracked slot, one service to a row. Slots go in id order, so the schema's order changes nothing."""
        said = self.said(query, self.config.history_tokens)
        rows = []
        for service, slots in sorted(query.tracked.items()):
            blocks = [self.block(query, service, slot_id, slots[slot_id]) for slot_id in sorted(slots)]
            for chunk in self.chunks(blocks):
                rows.append(Row(self.context(query, service, said, {block.slot_id for block in chunk}), chunk))
        return rows

    def routes(self, query: Query) -> bool:
        """Whether the model was trained to choose among services, and has some to choose from."""
        return self.config.route_threshold is not None and len(query.tracked) > 1

    def routing_rows(self, query: Query) -> list[Row]:
        context = self.routing_context(query)
        blocks = [self.service_block(query, service) for service in sorted(query.tracked)]
        return [Row(context, chunk) for chunk in self.chunks(blocks)]

    def routing_context(self, query: Query) -> Tokens:
        tokens = Tokens()
        tokens.add(self._word("which service?"))
        for piece, origin in self.said(query, min(self.config.history_tokens, ROUTE_HISTORY_TOKENS)):
            tokens.add(piece, origin)
        return tokens

    def service_block(self, query: Query, service: str) -> Block:
        slots = query.schema.by_service[service]
        tokens = Tokens()
        tokens.add(self._word(f"question: {_topic(query, service)}?").head(TOPIC_TOKENS))
        names = ", ".join(words(slots[slot_id].name) for slot_id in sorted(slots))
        asked = range(tokens.add(self._word(names).head(ROUTE_NAME_TOKENS)).stop)
        tokens.add(self._word("choices:"))
        choices = {CONCERNED: tokens.add(self._word(CONCERNED))}
        if not slots.keys().isdisjoint(query.state):
            tokens.add(self._word("now: open" if next(reversed(list(query.state))) in slots else "now: earlier"))
        tokens.ids.append(END)
        return Block(service, _SERVICE, tokens, asked, choices)

    def chunks(self, blocks: list[Block]) -> Iterator[list[Block]]:
        if self.config.layout == "per-slot":
            yield from ([block] for block in blocks)
            return
        passes = -(-sum(len(block.tokens.ids) for block in blocks) // self.config.block_tokens)
        size = -(-len(blocks) // passes)
        yield from (blocks[i : i + size] for i in range(0, len(blocks), size))

    def said(self, query: Query, history_tokens: int) -> list[tuple[Piece, Origin | None]]:
        """The end of the history, then the latest exchange."""
        parts: list[tuple[Piece, Origin | None]] = []
        utterances = (
            (who, text)
            for old in reversed(query.history)
            for who, text in [("user:", old.user), ("system:", old.system)]
        )
        for who, text in utterances:
            if (room := history_tokens - len(self._word(who))) <= 0:
                break
            if piece := self.encoder.encode(text).tail(room):
                parts[:0] = [(self._word(who), None), (piece, "history")]
                history_tokens = room - len(piece)
        if self.config.predicts == "changes":
            parts.append((self._word("latest:"), None))
        if system := self.encoder.encode(query.latest.system).tail(SYSTEM_TOKENS):
            parts += [(self._word("system:"), None), (system, "system")]
        return [*parts, (self._word("user:"), None), (self.encoder.encode(query.latest.user).tail(USER_TOKENS), "user")]

    def context(
        self, query: Query, service: str, said: Sequence[tuple[Piece, Origin | None]], asked: set[str]
    ) -> Tokens:
        tokens = Tokens()
        if self.config.predicts == "changes":
            tokens.add(self._word(f"topic: {_topic(query, service)}").head(TOPIC_TOKENS))
            self._other_state(tokens, query.state, asked)
        else:
            tokens.add(self._word("context:"))
        for piece, origin in said:
            tokens.add(piece, origin)
        return tokens

    def _other_state(self, tokens: Tokens, state: Mapping[str, str], asked: set[str]) -> None:
        """The newest values of slots outside this row, which "the same day" may refer to."""
        limit = len(tokens.ids) + STATE_TOKENS
        lead = "state:"
        for slot_id, text in reversed(list(state.items())):
            if slot_id in asked or text in (DONTCARE, "yes", "no"):
                continue
            name, value = self._word(f"{lead} {words(slot_id)} ="), self.encoder.encode(text)
            if len(tokens.ids) + len(name) + len(value) <= limit:
                tokens.add(name)
                tokens.add(value, "state")
                lead = ""

    def block(self, query: Query, service: str, slot_id: str, slot: Slot) -> Block:
        if self.config.predicts == "state":
            return self.question(slot_id, slot, _paper_question(service, slot), {c: c for c in slot.closed})
        name = words(slot_id)
        about = slot.description.rstrip(".?! ")
        question = f"{name}, {about}?" if about and about.lower() != words(slot.name) else f"{name}?"
        shown = {choice: _as_heard(slot, choice, query.latest) for choice in slot.closed}
        hint = "" if slot.closed or slot.type == "text" else f" {slot.type}"
        return self.question(slot_id, slot, question + hint, shown, query.state.get(slot_id))

    def question(
        self, slot_id: str, slot: Slot, question: str, shown: Mapping[str, str], now: str | None = None
    ) -> Block:
        tokens = Tokens()
        asked = tokens.add(self._word(f"question: {question}"))
        choices: dict[str, range] = {}
        for choice, text in shown.items():
            tokens.add(self._word("|" if choices else "choices:"))
            choices[choice] = tokens.add(self._word(text) or self._word("?"))
        if now == DONTCARE:
            tokens.add(self._word("now: no preference"))
        elif now is not None:
            tokens.add(self._word("now:"))
            value = self.encoder.encode(shown.get(now, now))
            tokens.add(value.head(VALUE_TOKENS), None if shown or len(value) > VALUE_TOKENS else "state")
        tokens.ids.append(END)
        return Block(slot_id, slot, tokens, asked, choices)


def _topic(query: Query, service: str) -> str:
    return ", ".join(filter(None, [words(service), query.schema.service_description(service)]))


def _as_heard(slot: Slot, choice: str, latest: Exchange) -> str:
    """Show a choice in the letter case or by the synonym just used, so that the model has only to recognise it."""
    plain = choice.replace("_", " ").strip() or choice
    if slot.type == "boolean":
        return plain
    if said := find_phrase(plain, latest.user):
        return said[0]
    for entry, others in slot.synonyms.items():
        if slot.catalogue.exact(entry) == choice:
            for other in others:
                if find_phrase(other, latest.user):
                    return other
    return offered[0] if (offered := find_phrase(plain, latest.system)) else plain


def _paper_question(service: str, slot: Slot) -> str:
    """Section 2.1 of the CoFunDST paper."""
    lead = {"time": "what time is the", "integer": "how many"}.get(slot.type, "what is the")
    return f"{lead} {words(slot.name)} of the {words(service)} that the user is interested in?"
