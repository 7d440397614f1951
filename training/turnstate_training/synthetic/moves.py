"""The kinds of turn. A move returns what both sides say, or None when it does not fit the dialogue so far."""

from __future__ import annotations

import re
from collections.abc import Callable

from turnstate_training.synthetic.clauses import YES_NO, answer, aside, clause, correction, question, volunteer, wording
from turnstate_training.synthetic.draft import DONTCARE, Draft, Value
from turnstate_training.synthetic.kinds import FAMILY, PERSONAL, comparable
from turnstate_training.synthetic.phrases import OPEN, PHRASES, fill

Exchange = tuple[str, str]
Move = Callable[[Draft], Exchange | None]

# Such a word in a value would clash with "the second one".
_ORDINAL = re.compile(r"\b(first|second|third|middle|last|1st|2nd|3rd)\b", re.IGNORECASE)
_REPLIES = {"answer": 50, "more": 14, "fix": 7, "other": 7, "dontcare": 9, "unsure": 6, "negate": 5, "aside": 3}


def ask(draft: Draft) -> Exchange | None:
    """The assistant asks for a slot; the user answers, dodges, or talks about another."""
    if not (slot := draft.askable()):
        return None
    prompt, boolean = question(draft, slot), slot.kind == "boolean"
    (how,) = draft.rng.choices(list(_REPLIES), list(_REPLIES.values()))
    if how == "other" and (other := draft.pick(filled=False, test=lambda s: s is not slot and s.kind != "boolean")):
        text = clause(draft, other, by_noun=not other.distinct or other.kind == slot.kind == "values")
        return prompt, f"before that, {text}" if YES_NO.match(text.lstrip(OPEN)) else text
    if how == "dontcare" and slot.optional:
        draft.put(slot, DONTCARE)
        return prompt, draft.user("dontcare_boolean" if boolean else "dontcare")
    if how == "negate" and slot.optional and len(slot.forms) != 2:  # of two choices, "not X" would mean the other
        return prompt, draft.user("negate", v=draft.draw(slot))
    if how in ("unsure", "aside"):
        return prompt, draft.user("unsure") if how == "unsure" else aside(draft)
    text = answer(draft, slot)
    if how == "fix" and (other := draft.pick(filled=True)):
        return prompt, draft.join(text, correction(draft, other, explicit=True))
    return prompt, draft.join(text, volunteer(draft, 2) if how == "more" else "")


def ask_two(draft: Draft) -> Exchange | None:
    """The assistant asks for two slots at once."""
    if not (first := draft.askable()) or not (second := draft.askable(lambda s: s is not first)):
        return None
    questions = f"{question(draft, first)} {question(draft, second)}"
    if draft.chance(0.6):
        a, b = draft.put(first), draft.put(second)
        # A comma would hide where an address ends, and "X, no" reads as a self-repair.
        blurry = "address" in (first.kind, second.kind) or "," in a.text + b.text or b.text == "no"
        return questions, f"{a} and {b}" if blurry else draft.user("pair", a=a, b=b)
    slots = draft.rng.sample([first, second], draft.rng.choice([1, 2, 2]))
    return questions, draft.join(*(clause(draft, s, by_noun=not s.distinct) for s in slots))


def propose(draft: Draft) -> Exchange | None:
    """The assistant proposes a value; the user accepts, rejects or counters it."""
    if not (slot := draft.askable(lambda s: s.kind != "boolean")):
        return None
    value = draft.draw(slot)
    offer = draft.system("offer_known" if slot.kind in PERSONAL else "offer", slot, v=value)
    if draft.chance(0.2):
        draft.emit(offer, aside(draft))
        draft.drawn.add(comparable(value.label))
        if draft.chance(0.25):
            return f"{draft.system('reply')} {draft.system('offer_again', slot, v=value)}", draft.user("unsure")
        offer = f"{draft.system('reply')} {draft.system('offer_again', slot, v=value)}"
    if draft.chance(0.52):
        draft.put(slot, value, typed=False)
        return offer, draft.join(draft.user("accept"), volunteer(draft, 1) if draft.chance(0.25) else "")
    if len(slot.forms) != 2 and draft.chance(0.5):
        return offer, draft.user("reject", v=value)
    return offer, draft.user("counter", old=value, v=draft.put(slot, draft.draw(slot, value)))


def options(draft: Draft) -> Exchange | None:
    """The assistant lists values; the user picks by name or position, or picks none."""
    if not (slot := draft.askable(lambda s: s.kind != "boolean")):
        return None
    values: list[Value] = []
    for _ in range(min(draft.rng.randint(2, 3), len(slot.forms) or 3)):
        values.append(draft.draw(slot, *values))
    glue = "; " if any("," in v.text for v in values) else ", "
    prompt = draft.system("options", slot, list=f"{glue.join(map(str, values[:-1]))} or {values[-1]}")
    index = draft.rng.randrange(len(values))
    if draft.chance(0.1) and len(slot.forms) != len(values) + 1:
        return prompt, draft.user("pick_none")
    if draft.chance(0.45) or any(_ORDINAL.search(v.text) for v in values):
        return prompt, draft.user("pick_name", v=draft.put(slot, values[index]), old=values[index - 1])
    draft.put(slot, values[index], typed=False)
    names = [["first"] * 3 + ["1st"], ["second"] * 3 + ["2nd"], ["third"] * 3 + ["3rd"]][index]
    names += ["last"] * 2 if index == len(values) - 1 else ["middle"] * index
    return prompt, draft.user("pick_position", n=draft.rng.choice(names))


def readback(draft: Draft) -> Exchange | None:
    """The assistant reads values back; the user confirms or corrects one."""
    slots = [
        s
        for s in draft.domain.slots
        if s.kind != "boolean" and s not in draft.hidden and draft.state.get(s, DONTCARE).text
    ]
    if draft.silent or len(slots) < 2:
        return None
    slots = draft.rng.sample(slots, min(len(slots), 4))
    item = draft.rng.choice(PHRASES["system"]["item"])
    prompt = draft.system("readback", list=", ".join(fill(item, noun=s.nouns[0], v=draft.state[s]) for s in slots))
    if draft.chance(0.5):
        return prompt, draft.user("confirm")
    return prompt, (f"{draft.user('fix')}, " if draft.chance(0.7) else "") + correction(draft, draft.rng.choice(slots))


def inform(draft: Draft) -> Exchange | None:
    """The user gives values unasked."""
    return (draft.system("open"), text) if (text := volunteer(draft, 3)) else None


def correct(draft: Draft) -> Exchange | None:
    """The user changes an earlier value."""
    if not (slot := draft.pick(filled=True)):
        return None
    if slot.optional and slot.kind != "boolean" and draft.state[slot] is not DONTCARE and draft.chance(0.1):
        draft.put(slot, DONTCARE)
        return draft.system("open"), f"actually, {draft.user('dontcare_noun', slot)}"
    return draft.system("open"), draft.join(correction(draft, slot), volunteer(draft, 1) if draft.chance(0.2) else "")


def clear(draft: Draft) -> Exchange | None:
    """The user withdraws a value."""
    # "forget the insurance" would mean "no" for a boolean, or for a choice list that has a "none".
    if not (
        slot := draft.pick(
            filled=True, test=lambda s: draft.state[s].text and (not s.closed or (s.kind == "choices" and s.optional))
        )
    ):
        return None
    draft.updates[slot] = (None, False)
    return draft.system("open"), draft.join(draft.user("clear", slot), volunteer(draft, 1) if draft.chance(0.2) else "")


def idle(draft: Draft) -> Exchange | None:
    """The user chats, hesitates or rules a value out."""
    if draft.chance(0.35) and (slot := draft.pick(filled=False)):
        if slot.optional and len(slot.forms) != 2 and draft.chance(0.6):
            return draft.system("open"), draft.user("negate_noun", slot, v=draft.draw(slot))
        return draft.system("open"), draft.user("unsure_noun", slot)
    text = draft.rng.choice(draft.domain.asides) if draft.domain.asides and draft.chance(0.6) else draft.user("chat")
    return draft.system("open"), draft.join(text, volunteer(draft, 1) if draft.chance(0.2) else "")


def refer(draft: Draft, may_ask: bool = True) -> Exchange | None:
    """Copy a value from the first service into the second by referring back to it."""
    first = draft.domains[0]
    sources = [
        s
        for s in first.slots
        if s.kind in PHRASES["same"]
        and draft.state.get(s, DONTCARE).text
        and all(draft.state.get(o) != draft.state[s] for o in draft.domain.slots)
    ]
    if not (
        slot := draft.pick(
            filled=False, test=lambda s: s not in draft.hidden and any(o.kind == s.kind for o in sources)
        )
    ):
        return None
    source = draft.rng.choice([s for s in sources if s.kind == slot.kind])
    kind = draft.rng.choice(PHRASES["same"][slot.kind])
    unique = (
        sum(FAMILY.get(s.kind, s.kind) == FAMILY.get(slot.kind, slot.kind) for s in {*draft.state, *draft.updates}) == 1
    )
    others = [noun for noun in source.nouns if not any(noun in s.nouns for s in draft.domain.slots)]
    if not unique and not others:
        return None
    draft.put(slot, draft.state[source], typed=False)
    asked = may_ask and not draft.silent and draft.chance(0.6)
    prompt = question(draft, slot) if asked else draft.system("open")
    if not unique or (others and draft.chance(0.2)):
        return prompt, draft.user("same_noun", slot, other=draft.rng.choice(others))
    return prompt, draft.user("same_answer", kind=kind) if asked else wording(
        draft, slot, draft.user("same_value", kind=kind)
    )


WEIGHTS: dict[Move, int] = {
    ask: 40,
    ask_two: 6,
    propose: 11,
    options: 7,
    readback: 5,
    inform: 11,
    correct: 10,
    clear: 3,
    idle: 6,
}
