"""Labelled turns as generator examples, varied a little at every draw."""

from __future__ import annotations

import json
import random
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from turnstate.core.dialogue import Dialogue, LabelledTurn, same_label
from turnstate.core.schema import Schema, Slot
from turnstate.core.values import Context
from turnstate.engines.base import Exchange, Query
from turnstate.engines.cofundst.prompts import KEEP, Block, Prompter, Row
from turnstate.errors import InputError
from turnstate.files import located, parse_dialogue, read_lines
from turnstate.scoring.judge import label_context
from turnstate_training.cofundst.answers import find_answer
from turnstate_training.cofundst.batches import Answer, Example
from turnstate_training.cofundst.routing_examples import routing_example
from turnstate_training.cofundst.variation import closed, mistaken, undescribed, varied
from turnstate_training.recipe import GeneratorTraining
from turnstate_training.turns import exchanges, is_plain, usable_turns

Labels = dict[str, list[str]]
Changes = dict[str, list[str] | None]  # None clears a slot
LONGEST_HISTORY, FEW_SLOTS = 128, 3


class DialogueExamples:
    """The labelled turns of one file. A line is parsed only when it is needed."""

    def __init__(
        self,
        path: Path,
        schema: Schema | None,
        idle: float,
        prompter: Prompter,
        settings: GeneratorTraining,
        plain: float = 1,
    ) -> None:
        self._path, self._schema, self._prompter, self._settings = path, schema, prompter, settings
        self._lines = dict(read_lines(path))
        self._dialogue = lru_cache(maxsize=2000)(self._parse)
        self._turns: list[tuple[int, int]] = []
        rng = random.Random(0)
        for number, line in self._lines.items():
            try:
                states: list[object] = [turn.get("state") for turn in json.loads(line)["turns"]]
            except (ValueError, LookupError, TypeError, AttributeError):
                self._parse(number)  # names what is wrong with the line
                raise
            self._turns += [
                (number, index)
                for index in usable_turns(states, idle, rng)
                if plain == 1 or rng.random() < plain or not is_plain(self._dialogue(number), index)
            ]
        if not self._turns:
            raise InputError(f"{path}: no labelled turns")

    def __len__(self) -> int:
        return len(self._turns)

    def _parse(self, number: int) -> Dialogue:
        with located(f"{self._path}, line {number}"):
            return parse_dialogue(self._lines[number], number, self._schema)

    def draw(self, index: int, rng: random.Random, progress: float) -> Example:
        number, position = self._turns[index]
        dialogue = self._dialogue(number)
        turn, schema = dialogue.turns[position], dialogue.schema_
        assert schema is not None
        before, after = _state_before(dialogue.turns[:position]), turn.state or {}
        changed = {slot_id for slot_id in {*before, *after} if not same_label(before.get(slot_id), after.get(slot_id))}
        changed -= turn.set.keys()
        before = {k: v for k, v in {**before, **{k: after.get(k, []) for k in turn.set}}.items() if v}
        if self._settings.undescribed and rng.random() < self._settings.undescribed:
            schema = undescribed(schema)
        case = str.lower if rng.random() < 0.12 else str
        *history, latest = (Exchange(e.system, case(e.user)) for e in exchanges(dialogue, position))
        query = Query(schema, latest, history, {k: _shown(schema.by_id[k], v) for k, v in before.items()})
        # A dialogue with one service teaches routing too, among other dialogues' services, but less often.
        routing = self._settings.routing * (1 if len(schema.by_service) > 1 else self._settings.lone_routing)
        if changed and self._prompter.config.route_threshold is not None and rng.random() < routing:
            others = [self._dialogue(rng.choice(self._turns)[0]).schema_ or schema for _ in range(rng.randint(3, 4))]
            return routing_example(self._prompter, query, changed, others, rng)

        service = _pick_service(schema, changed, turn, rng)
        short = progress < self._settings.short_until
        picked = self._pick_slots(schema.by_service[service], changed, rng, short=short)
        neighbour = self._dialogue(self._turns[max(0, index - position - 1)][0])
        state = {k: v for k, v in query.state.items() if k in picked or k not in schema.by_service[service]}
        changes = {slot_id: after.get(slot_id) for slot_id in changed}
        slots = {}
        for slot_id, slot in picked.items():
            old, new = before.get(slot_id), after.get(slot_id, [])
            if self._settings.closing and rng.random() < self._settings.closing:
                slot = closed(slot_id, slot, [*(old or [])[:1], *new[:1]], neighbour, rng)
            if not old and slot_id in changed and rng.random() < self._settings.mistaken:
                old = mistaken(slot_id, slot, new, neighbour, rng)
            if old:
                state[slot_id] = _shown(slot, old)
            slots[slot_id] = slot
        query = replace(query, state=state)

        window = self._window(schema, rng, short=short)
        blocks = [self._prompter.block(query, service, k, varied(slot, rng)) for k, slot in slots.items()]
        chunks = list(self._prompter.chunks(blocks))
        blocks = rng.choices(chunks, [1 + 3 * any(block.slot_id in changed for block in chunk) for chunk in chunks])[0]
        return self._answered(query, service, blocks, window, changes, label_context(dialogue, position))

    def _window(self, schema: Schema, rng: random.Random, *, short: bool) -> int:
        """How many tokens of history to show."""
        window = self._prompter.config.history_tokens
        if rng.random() >= (0.9 if short else 0.5):
            return window
        # Where there are several services, the history may be all that says which is meant.
        bare = short and len(schema.by_service) == 1 and rng.random() < self._settings.no_history
        return 0 if bare else min(window, self._settings.short_history)

    def _answered(
        self, query: Query, service: str, blocks: list[Block], window: int, changes: Changes, context: Context
    ) -> Example:
        """The row with its answers. It looks further back than `window` only if that finds a value."""
        examples = []
        for tokens in (window, window + 48, LONGEST_HISTORY):
            said = self._prompter.said(query, tokens)
            row = Row(self._prompter.context(query, service, said, {block.slot_id for block in blocks}), blocks)
            answers = [
                find_answer(row, b, changes[b.slot_id], context) if b.slot_id in changes else Answer(KEEP)
                for b in blocks
            ]
            examples.append(Example(row, answers))
            if all(answers):
                break
        return min(examples, key=lambda example: example.answers.count(None))

    def _pick_slots(
        self, slots: dict[str, Slot], changed: set[str], rng: random.Random, *, short: bool
    ) -> dict[str, Slot]:
        wanted = [slot_id for slot_id in slots if slot_id in changed]
        if wanted and len(slots) > 2 and rng.random() < 0.06:
            wanted.remove(rng.choice(wanted))  # a value with no slot to go to must be left alone
        rest = [slot_id for slot_id in slots if slot_id not in changed]
        if short or rng.random() < self._settings.few_slots:
            # The row's size is drawn first. Were it to follow from the changes, the model would count instead of read.
            size = rng.randint(1, 2 * self._settings.unchanged + 1 if short else FEW_SLOTS)
            # Slots of the same type as a changed one are the ones to tell apart, so they come up more often.
            kinds = {(slots[slot_id].type, bool(slots[slot_id].closed)) for slot_id in wanted}
            odds = {k: rng.random() * (2 if (slots[k].type, bool(slots[k].closed)) in kinds else 1) for k in rest}
            rest = sorted(rest, key=odds.__getitem__, reverse=True)[: max(0, size - len(wanted))]
        return {slot_id: slots[slot_id] for slot_id in wanted + rest} or slots


def _state_before(turns: list[LabelledTurn]) -> Labels:
    """The state after `turns`, oldest change first, as the tracker orders it."""
    state: Labels = {}
    for turn in turns:
        now = turn.state or {}
        kept = {slot_id: now[slot_id] for slot_id, label in state.items() if same_label(label, now.get(slot_id))}
        state = kept | now
    return state


def _pick_service(schema: Schema, changed: set[str], turn: LabelledTurn, rng: random.Random) -> str:
    """Mostly the service being talked about; sometimes another, which must learn to stay still."""
    services = schema.by_service
    active = [name for name, slots in services.items() if changed & slots.keys()]
    active = active or [name for name in turn.services or () if name in services]
    others = [name for name in services if name not in active]
    return rng.choice(others if others and (not active or rng.random() < 0.18) else active)


def _shown(slot: Slot, labels: list[str]) -> str:
    return (slot.catalogue.exact(labels[0]) if slot.closed else None) or labels[0]
