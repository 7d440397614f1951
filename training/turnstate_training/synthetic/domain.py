"""A domain and its slots, as the generator sees them."""

from __future__ import annotations

import re
from dataclasses import dataclass

from turnstate_training.synthetic.kinds import PERSONAL

NON_VALUE = re.compile(r"(?i)(any\w*|either|whatever|none|no|nothing|not|flexible|unsure|unknown|don'?t ?care)(\b|_)")


@dataclass(eq=False)
class Slot:
    """A slot with every way of asking for it and giving it."""

    name: str
    kind: str  # a faker kind, "values", "choices" or "boolean"
    descriptions: list[str]
    nouns: list[str]
    ask: list[str]
    say: list[str]
    forms: dict[str, list[str]]  # label -> surface forms
    implied: dict[str, list[str]]  # label -> whole clauses
    distinct: bool = False  # its value alone shows which slot is meant

    @property
    def closed(self) -> bool:
        """Whether the label is one of a fixed set, not a span of the text."""
        return self.kind in ("choices", "boolean")

    @property
    def optional(self) -> bool:
        """Whether "no preference" is sensible and cannot be read as one of the slot's own values."""
        texts = [text for label, forms in self.forms.items() for text in (label, *forms)]
        return self.kind not in PERSONAL and not (self.kind == "choices" and any(map(NON_VALUE.match, texts)))


@dataclass
class Domain:
    """One service of a pack."""

    name: str
    description: str
    openers: list[str]
    asides: list[str]
    slots: list[Slot]
    combos: list[tuple[str, list[Slot]]]  # a sentence, and the slots it sets
