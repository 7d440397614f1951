"""A dialogue being written: its state, the changes of the current turn, and the turns so far."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from turnstate_training.synthetic.domain import Domain, Slot
from turnstate_training.synthetic.kinds import comparable
from turnstate_training.synthetic.noise import Noise
from turnstate_training.synthetic.phrases import CLOSE, OPEN, PHRASES, fill
from turnstate_training.synthetic.values import ValueMaker


class ExhaustedError(Exception):
    """No distinct value is left for a slot; the dialogue is started again."""


@dataclass(frozen=True)
class Value:
    """A slot's label and the words for it. It formats as those words, fenced."""

    label: str
    text: str

    def __str__(self) -> str:
        return f"{OPEN}{self.text}{CLOSE}"


DONTCARE = Value("dontcare", "")


class Draft:
    """One dialogue. Changes wait in `updates` until `emit` has noised the text their labels are copied from."""

    def __init__(self, rng: random.Random, make: ValueMaker, domains: list[Domain]) -> None:
        self.rng, self.make, self.domains = rng, make, domains
        self.domain = domains[0]
        self.silent = self.chance(0.15)  # user messages only
        self.noise = Noise(rng)
        # Slots that are talked about but left out of the schema, so that their values are decoys.
        self.hidden: set[Slot] = set()
        for domain in domains:
            if self.chance(0.25):
                self.hidden.update(rng.sample(domain.slots, min(rng.randint(1, 2), len(domain.slots) - 2)))
        self.state: dict[Slot, Value] = {}
        self.updates: dict[Slot, tuple[Value | None, bool]] = {}  # new value, and whether the user typed it
        self.drawn: set[str] = set()
        self.changed = False  # whether the last turn changed the state
        self.turns: list[dict[str, Any]] = []

    def chance(self, p: float) -> bool:
        """True with probability `p`."""
        return self.rng.random() < p

    def user(self, name: str, slot: Slot | None = None, group: str = "user", **fields: object) -> str:
        """A random wording of a generic user phrase."""
        return fill(self.rng.choice(PHRASES[group][name]), noun=self.rng.choice(slot.nouns) if slot else "", **fields)

    def system(self, name: str, slot: Slot | None = None, **fields: object) -> str:
        """A random wording of a generic assistant phrase."""
        return self.user(name, slot, "system", **fields)

    def join(self, *parts: str) -> str:
        """The non-empty parts as one utterance."""
        text, *rest = filter(None, parts)
        for part in rest:
            glue = " " if text[-1] in ".?!" else self.user("join")
            text += glue + (part[0].upper() + part[1:] if glue in (" ", ". ") else part)
        return text

    def pick(self, *, filled: bool, test: Callable[[Slot], object] = bool) -> Slot | None:
        """A slot of the current service that this turn has not touched, with or without a value."""
        slots = [s for s in self.domain.slots if (s in self.state) == filled and s not in self.updates and test(s)]
        return self.rng.choice(slots) if slots else None

    def askable(self, test: Callable[[Slot], object] = bool) -> Slot | None:
        """An empty slot that the assistant can ask about."""
        return None if self.silent else self.pick(filled=False, test=lambda s: s not in self.hidden and test(s))

    def draw(self, slot: Slot, *avoid: Value) -> Value:
        """A value other than `avoid` and the slot's own; a faker value also differs from all others in play."""
        taken = {comparable(v.label) for v in (*avoid, self.state.get(slot, DONTCARE))}
        if not slot.closed:
            taken |= self.drawn | {comparable(v.label) for v in self.state.values()}
        for _ in range(60):
            label = self.rng.choice(list(slot.forms)) if slot.forms else self.make(slot.kind)
            if comparable(label) not in taken:
                self.drawn.add(comparable(label))
                return Value(label, self.rng.choice(slot.forms.get(label, [label])))
        raise ExhaustedError

    def put(self, slot: Slot, value: Value | None = None, typed: bool = True) -> Value:
        """Queue a change. `typed` says that the user writes the value in this turn."""
        value = value or self.draw(slot)
        self.updates[slot] = (value, typed and not slot.closed and value is not DONTCARE)
        return value

    def emit(self, system: str, user: str) -> None:
        """Finish a turn: add noise to the text, then apply the queued changes."""
        system = system[:1].upper() + system[1:]
        if self.turns and self.chance(0.1):
            decoy = self.rng.choice(PHRASES["system"]["decoy"])
            system = re.sub(r"\{(\w+)\}", lambda m: self.make(m[1]), decoy) + " " + system
        if self.turns and self.chance(0.4):
            was_asked = self.turns[-1]["user"].endswith("?") and not self.changed
            system = f"{self.system('reply' if was_asked else 'ack')} {system}"
        unfence = str.maketrans("", "", OPEN + CLOSE)
        user = self.noise.apply(user).translate(unfence)
        for slot, (value, typed) in self.updates.items():
            if value is None:
                del self.state[slot]
            else:
                self.state[slot] = Value(self.noise.case(value.label), self.noise.case(value.text)) if typed else value
        self.changed, self.updates, self.drawn = bool(self.updates), {}, set()
        self.turns.append(
            {"system": "" if self.silent else system.translate(unfence), "user": user, "state": self._labels()}
        )

    def _labels(self) -> dict[str, list[str]]:
        return {
            f"{domain.name}.{slot.name}" if len(self.domains) > 1 else slot.name: [self.state[slot].label]
            for domain in self.domains
            for slot in domain.slots
            if slot in self.state and slot not in self.hidden
        }
