"""Generate labelled dialogues from domain packs."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Sequence
from typing import Any

from turnstate.errors import InputError
from turnstate_training.synthetic import moves
from turnstate_training.synthetic.clauses import volunteer
from turnstate_training.synthetic.domain import Domain, Slot
from turnstate_training.synthetic.draft import Draft, ExhaustedError
from turnstate_training.synthetic.kinds import SLOT_TYPES
from turnstate_training.synthetic.values import ValueMaker

_MAX_ATTEMPTS = 200
_GREETING = re.compile(r"h(i|ey|ello)|good|morning", re.IGNORECASE)


def generate(domains: Sequence[Domain], count: int, seed: int = 0) -> Iterator[dict[str, Any]]:
    """`count` dialogues, a fifth of them over two services. A seed repeats under one version of Faker."""
    rng = random.Random(seed)
    make = ValueMaker(rng)
    for number in range(count):
        draft = _finished_draft(domains, rng, make)
        yield {"id": f"synthetic-{seed}-{number}", "schema": _schema(draft), "turns": draft.turns}


def _finished_draft(domains: Sequence[Domain], rng: random.Random, make: ValueMaker) -> Draft:
    for _ in range(_MAX_ATTEMPTS):
        draft = Draft(rng, make, rng.sample(domains, 2 if len(domains) > 1 and rng.random() < 0.2 else 1))
        try:
            _write(draft)
        except ExhaustedError:
            continue
        return draft
    raise InputError("the domain packs have too few distinct values to finish a dialogue; list more under `values`")


def _write(draft: Draft) -> None:
    weights = dict(moves.WEIGHTS)
    for domain in draft.domains:
        draft.domain = domain
        if draft.turns:
            weights[moves.refer] = 35
            _switch_service(draft)
        else:
            _open(draft)
        end = len(draft.turns) + draft.rng.randint(2, 9 if len(draft.domains) == 1 else 5)
        while len(draft.turns) < end and (draft.pick(filled=False) or draft.chance(0.7)):
            exchange = None
            while not exchange:
                (move,) = draft.rng.choices(list(weights), list(weights.values()))
                exchange = move(draft)
            draft.emit(*exchange)
    if draft.chance(0.25):
        draft.emit(draft.system("open"), draft.user("bye"))


def _open(draft: Draft) -> None:
    opener = draft.rng.choice(draft.domain.openers)
    values = volunteer(draft, 3) if draft.chance(0.55) else ""
    text = values if values and len(draft.domains) == 1 and draft.chance(0.25) else draft.join(opener, values)
    if draft.chance(0.15) and not _GREETING.match(text):
        text = f"{draft.user('greeting')}, {text}"
    draft.emit(draft.system("greeting") if draft.chance(0.3) else "", text)


def _switch_service(draft: Draft) -> None:
    opener = draft.rng.choice(draft.domain.openers)
    values = volunteer(draft, 3) if draft.chance(0.55) else ""
    reference = moves.refer(draft, may_ask=False) if draft.chance(0.25) else None
    text = draft.join(opener, values, reference[1] if reference else "")
    draft.emit(draft.system("open"), f"{draft.user('switch')}, {text}")


def _schema(draft: Draft) -> dict[str, Any]:
    """The dialogue's schema, with services, slots and choices in a random order."""
    services = []
    for domain in draft.rng.sample(draft.domains, len(draft.domains)):
        slots = [_slot_schema(draft, slot) for slot in domain.slots if slot not in draft.hidden]
        draft.rng.shuffle(slots)
        services.append({"name": domain.name, "description": domain.description, "slots": slots})
    return services[0] if len(services) == 1 else {"name": "assistant", "services": services}


def _slot_schema(draft: Draft, slot: Slot) -> dict[str, Any]:
    description = slot.name.replace("_", " ") if draft.chance(0.1) else draft.rng.choice(slot.descriptions)
    entry: dict[str, Any] = {"name": slot.name, "description": description}
    if slot.kind == "choices":
        entry["choices"] = draft.rng.sample(list(slot.forms), len(slot.forms))
    elif slot.kind in SLOT_TYPES:
        entry["type"] = SLOT_TYPES[slot.kind]
    if slot.kind in ("past_date", "birth_date"):
        entry["prefer"] = "past"
    return entry
