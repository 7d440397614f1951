"""Load domain packs. Anything that would give a wrong label is an error."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import Any

from turnstate.errors import InputError
from turnstate_training.corpora.files import expecting, find_files, read_yaml
from turnstate_training.synthetic.domain import NON_VALUE, Domain, Slot
from turnstate_training.synthetic.kinds import FAKER_KINDS, FAMILY, comparable

PACKAGED = Path(__file__).parent / "domains"

_SOURCES = ("faker", "values", "choices", "boolean")
_SLOT_KEYS = {"name", "descriptions", "noun", "ask", "say", "implied", *_SOURCES}
_DOMAIN_KEYS = {"service", "description", "openers", "asides", "slots", "combos"}
# The generator puts its own "yes," or "no," before a boolean's clause.
_YES_NO_LEAD = re.compile(r"(?i)(yes,?|yeah,?|no,|nope,?) ")
# A clause of only these words does not show which slot it is about.
_FILLER = re.compile(
    r"it|it's|its|is|that|that's|make|please|the|a|be|would|should|i|i'd|like|want|go|with|let's|do|use|put|say"
    r"|about|around|for|fine|ok|works|need|of|them|just|there|are|we|have|got"
)


def load_domains(path: Path | None = None) -> list[Domain]:
    """The domains of a pack or a folder of packs; by default the packaged ones."""
    domains: dict[str, Domain] = {}
    for file in find_files(path or PACKAGED, "*.yaml", "*.yml"):
        with expecting("a domain pack", file):
            for raw in read_yaml(file):
                domain = _domain(raw, f"{file}, {raw['service']}")
                if domains.setdefault(domain.name, domain) is not domain:
                    raise ValueError(f"the service {domain.name} is defined twice")
    if not domains:
        raise InputError(f"{path}: holds no domain")
    return list(domains.values())


def _domain(raw: dict[str, Any], where: str) -> Domain:
    with expecting("a valid domain", where):
        _check_keys(raw, _DOMAIN_KEYS)
        slots = {item["name"]: _slot(item, f"{where}.{item['name']}") for item in raw["slots"]}
        openers = _strings(raw["openers"])
        if len(slots) != len(raw["slots"]) or len(slots) < 2 or not openers:
            raise ValueError("it needs an opener and at least two slots, each with its own name")
        combos = [(combo, _combo_slots(combo, slots)) for combo in raw.get("combos", [])]
        asides = _strings(raw.get("asides", []))
        domain = Domain(_name(raw["service"]), raw["description"], openers, asides, list(slots.values()), combos)
        _check_openers(domain)
    _disambiguate(domain.slots)
    return domain


def _slot(raw: dict[str, Any], where: str) -> Slot:
    with expecting("a valid slot", where):
        _check_keys(raw, _SLOT_KEYS)
        sources = [source for source in _SOURCES if source in raw]
        if len(sources) != 1:
            raise ValueError(f"it needs exactly one of {', '.join(_SOURCES)}")
        kind = raw["faker"] if "faker" in raw else sources[0]
        if "faker" in raw and kind not in FAKER_KINDS:
            raise ValueError(f"unknown faker kind {kind!r}")
        slot = Slot(
            name=_name(raw["name"]),
            kind=kind,
            descriptions=_strings(raw["descriptions"]),
            nouns=[noun.removeprefix("the ") for noun in _strings(raw.get("noun", []))],
            ask=_strings(raw.get("ask", [])),
            say=_strings(raw.get("say", []), holes=1),
            forms=_forms(kind, raw),
            implied={label: _strings(texts) for label, texts in raw.get("boolean", raw.get("implied", {})).items()},
        )
        _check_slot(slot)
    return slot


def _forms(kind: str, raw: dict[str, Any]) -> dict[str, list[str]]:
    if kind == "values":
        return {value: [value] for value in _strings(raw["values"])}
    if kind == "choices":
        return {label: _strings(texts) or [label] for label, texts in raw["choices"].items()}
    return {"yes": ["yes"], "no": ["no"]} if kind == "boolean" else {}


def _check_slot(slot: Slot) -> None:
    if not slot.descriptions:
        raise ValueError("it needs a description")
    if slot.kind in _SOURCES and len({comparable(label) for label in slot.forms}) < 2:
        raise ValueError("it needs at least two values")
    if unknown := set(slot.implied) - set(slot.forms):
        raise ValueError(f"{min(unknown)!r} is implied but is not a choice")
    if slot.kind == "values" and (vague := [value for value in slot.forms if NON_VALUE.fullmatch(value)]):
        raise ValueError(f"the value {vague[0]!r} reads as no preference")
    if slot.kind == "boolean":
        if not (slot.ask and slot.implied.get("yes") and slot.implied.get("no")):
            raise ValueError("a boolean needs a question, and clauses for both yes and no")
        if led := [text for texts in slot.implied.values() for text in texts if _YES_NO_LEAD.match(text)]:
            raise ValueError(f"{led[0]!r} must stand alone, without a leading yes or no")


def _check_keys(raw: dict[str, Any], allowed: set[str]) -> None:
    if unknown := set(raw) - allowed:
        raise ValueError(f"unknown key {min(unknown)!r}")


def _check_openers(domain: Domain) -> None:
    forms = [text for slot in domain.slots for texts in slot.forms.values() for text in texts if len(text) > 3]
    for opener in domain.openers:
        for text in forms:
            if text.lower() in opener.lower() and re.search(rf"(?i)\b{re.escape(text)}\b", opener):
                raise ValueError(f"the opener {opener!r} states the value {text!r}")


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", text):
        raise ValueError(f"the name {text!r} may hold only letters, digits, _ and -")
    return text


def _strings(raw: object, holes: int = 0) -> list[str]:
    """A list of texts, each with exactly `holes` "{}" and no other braces."""
    if not isinstance(raw, list):
        raise TypeError(f"expected a list, found {raw!r}")
    for text in raw:
        if not (isinstance(text, str) and text.strip()):
            raise ValueError(f"expected text, found {text!r}")
        if not text.count("{}") == text.count("{") == text.count("}") == holes:
            raise ValueError(f"{text!r} must hold {'one {}' if holes else 'no braces'}")
    return [text.strip() for text in raw]


def _combo_slots(combo: str, slots: dict[str, Slot]) -> list[Slot]:
    names = re.findall(r"\{([\w-]+)\}", combo)
    well_formed = names and len(set(names)) == combo.count("{") == combo.count("}")
    if not well_formed or any(name not in slots or slots[name].kind == "boolean" for name in names):
        raise ValueError(f"the combo {combo!r} must name slots that are not boolean, each once")
    return [slots[name] for name in names]


def _disambiguate(slots: list[Slot]) -> None:
    """Set aside the nouns, questions and clauses that would not tell two slots of a domain apart."""
    nouns = Counter(noun for slot in slots for noun in set(slot.nouns))
    asks = Counter(question for slot in slots for question in set(slot.ask))
    says = Counter(clause for slot in slots for clause in set(slot.say))
    families = Counter(FAMILY.get(slot.kind, slot.kind) for slot in slots)
    surfaces = {slot: {comparable(text) for forms in slot.forms.values() for text in forms} for slot in slots}
    users = Counter(text for texts in surfaces.values() for text in texts)
    for slot in slots:
        if slot.forms:
            slot.distinct = not any(text.isdigit() or users[text] > 1 for text in surfaces[slot])
        else:
            family = FAMILY.get(slot.kind, slot.kind)
            slot.distinct = families[family] == 1 and family != "code"
        slot.nouns = [noun for noun in slot.nouns if nouns[noun] == 1] or [slot.name.replace("_", " ")]
        slot.ask = [text for text in slot.ask if asks[text] == 1] or (slot.ask if slot.kind == "boolean" else [])
        if not slot.distinct:
            slot.say = [clause for clause in slot.say if says[clause] == 1 and not _is_filler(clause)]


def _is_filler(clause: str) -> bool:
    return all(_FILLER.fullmatch(word) for word in re.findall(r"[\w']+", clause.lower()))
