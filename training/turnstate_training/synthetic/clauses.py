"""The clauses from which turns are built. Those that give a value also queue its label."""

from __future__ import annotations

import re

from turnstate_training.synthetic.domain import Slot
from turnstate_training.synthetic.draft import DONTCARE, Draft
from turnstate_training.synthetic.kinds import comparable
from turnstate_training.synthetic.phrases import fill

YES_NO = re.compile(r"(yes|yeah|yep|no|nope|nah|ok|okay|sure|great|fine|perfect|thanks|cool)\b", re.IGNORECASE)


def wording(draft: Draft, slot: Slot, value: object, by_noun: bool = False) -> str:
    """A clause that gives `value` for the slot."""
    if by_noun or not slot.say or draft.chance(0.12):
        return draft.user("by_noun", slot, v=value)
    return fill(draft.rng.choice(slot.say), value)


def clause(draft: Draft, slot: Slot, by_noun: bool = False) -> str:
    """Set a slot with a self-contained clause."""
    value = draft.put(slot)
    if slot.implied.get(value.label) and (slot.kind == "boolean" or (not by_noun and draft.chance(0.3))):
        return draft.rng.choice(slot.implied[value.label])
    if slot not in draft.state and draft.chance(0.05):
        return draft.user("repair", c=wording(draft, slot, draft.draw(slot, value), by_noun), v=value)
    return wording(draft, slot, value, by_noun)


def volunteer(draft: Draft, most: int) -> str:
    """Give up to `most` unset slots, or a combo; empty when none is left."""
    combos = [c for c in draft.domain.combos if not any(s in draft.state or s in draft.updates for s in c[1])]
    if combos and most > 1 and draft.chance(0.45):
        template, slots = draft.rng.choice(combos)
        return fill(template, **{s.name: draft.put(s) for s in slots})
    parts = []
    for _ in range(draft.rng.randint(1, most)):
        if slot := draft.pick(filled=False):
            if slot.optional and slot.kind != "boolean" and draft.chance(0.07):
                draft.put(slot, DONTCARE)
                parts.append(draft.user("dontcare_noun", slot))
            else:
                parts.append(clause(draft, slot))
    return draft.join(*parts) if parts else ""


def correction(draft: Draft, slot: Slot, explicit: bool = False) -> str:
    """Replace a slot's value; `explicit` when a pending question could claim a loosely worded one."""
    old, roll = draft.state[slot], draft.rng.random()
    if slot.kind == "boolean" or old is DONTCARE or (roll < 0.3 and not explicit):
        return draft.user("correct_clause", c=clause(draft, slot, explicit))
    new = draft.put(slot)
    if roll < 0.4 and slot.distinct and not explicit and draft.domain is draft.domains[0]:
        return draft.user("correct_bare", v=new)
    if roll < 0.7 and sum(comparable(v.text) == comparable(old.text) for v in draft.state.values()) == 1:
        return draft.user("correct_contrast", v=new, old=old)
    return draft.user("correct_noun", slot, v=new, old=old)


def question(draft: Draft, slot: Slot) -> str:
    """The assistant's question for a slot."""
    if slot.kind == "boolean" or (slot.ask and draft.chance(0.88)):
        return draft.rng.choice(slot.ask)
    return draft.system("ask_noun", slot)


def answer(draft: Draft, slot: Slot) -> str:
    """Set a slot in reply to its question."""
    if slot.kind == "boolean":
        label = draft.put(slot).label
        implied = draft.rng.choice(slot.implied[label])
        return draft.rng.choices(
            [draft.user(label), f"{draft.user(label + '_lead')}, {implied}", implied], [65, 20, 15]
        )[0]
    if draft.chance(0.22):
        return clause(draft, slot)
    value = draft.put(slot)
    if draft.chance(0.08):
        return draft.user("repair", c=draft.draw(slot, value), v=value)
    return draft.user("answer", v=value) if draft.chance(0.4) else str(value)


def aside(draft: Draft) -> str:
    """A question that can be read as neither an answer nor consent."""
    asides = [a for a in draft.domain.asides if a.endswith("?") and not YES_NO.match(a)]
    return draft.rng.choice(asides) if asides and draft.chance(0.6) else draft.user("query")
