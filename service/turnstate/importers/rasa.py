"""A Rasa domain, in the 2.x or 3.x form. Each form becomes a service if there are several."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from turnstate.core.text import words
from turnstate.errors import InputError
from turnstate.importers.draft import Draft, Group, mapping

_TYPES = {"text": "text", "categorical": "text", "bool": "boolean", "float": "number"}
_INTERNAL = ("requested_slot", "session_started_metadata")
_FROM_CODE = ("custom", "controlled", "from_trigger_intent")


def recognises(data: Any) -> bool:
    return isinstance(data, dict) and any(isinstance(data.get(key), dict) for key in ("slots", "forms"))


def read(data: dict[str, Any], draft: Draft) -> None:
    domain = _Domain(data, draft)
    forms = {name: domain.required(name, form) for name, form in mapping(data.get("forms"), "forms").items()}
    uses = Counter(name for required in forms.values() for name in required)
    loose = [name for name in domain.slots if name not in uses]
    if len(forms) > 1:
        for form, required in forms.items():
            domain.add(draft.group(f"forms.{form}", form, words(form.removesuffix("_form"))), required, form)
        if loose:
            domain.add(draft.group("slots", "other"), loose, None)
        for name in (name for name, count in uses.items() if count > 1):
            draft.note(f"slots.{name}", "is in several forms; each service now has its own value")
    else:
        group = draft.group("slots", "")
        for form, required in forms.items():
            domain.add(group, required, form)
        domain.add(group, loose, None)
    if unused := len(domain.responses.keys() - domain.asked):
        draft.note("responses", f"left out {unused} that no slot takes its description from")
    draft.unused("domain", data, ("version", "slots", "forms", "responses"))


class _Domain:
    def __init__(self, data: dict[str, Any], draft: Draft) -> None:
        self._draft = draft
        self.slots, self.responses = mapping(data.get("slots"), "slots"), mapping(data.get("responses"), "responses")
        self.asked: set[str] = set()

    def required(self, name: str, form: Any) -> list[str]:
        where = f"forms.{name}"
        form = mapping(form, where)
        if form.keys() & {"required_slots", "ignored_intents"}:
            self._draft.unused(where, form, ["required_slots"])
            form = form.get("required_slots", [])
        if not isinstance(form, list | dict) or not all(isinstance(slot, str) for slot in form):
            raise InputError(f"{where}.required_slots must list the names of slots")
        if isinstance(form, dict) and form:
            self._draft.note(where, "left out the slot mappings; the model fills each slot from its description")
        return list(dict.fromkeys(form))

    def add(self, group: Group, names: list[str], form: str | None) -> None:
        for name in names:
            where = f"slots.{name}"
            source = mapping(self.slots.get(name), where)
            kind = str(source.get("type", "text")).lower()
            if name in _INTERNAL:
                self._draft.note(where, "left out, since it is Rasa's own")
            elif kind == "list":
                self._draft.note(where, "left out, since a slot holds one value and this is a list")
            else:
                if name not in self.slots:
                    self._draft.note(where, "a form requires it but `slots` does not define it; made it text")
                elif kind not in _TYPES:
                    self._draft.note(where, f"the type {source['type']!r} became text")
                fields = self._fields(where, kind, source)
                self._draft.slot(group, where, name, self._question(name, form), required=form is not None, **fields)

    def _fields(self, where: str, kind: str, source: dict[str, Any]) -> dict[str, Any]:
        fields: dict[str, Any] = {"type": _TYPES.get(kind)}
        used = ["type", "mappings"]
        if kind == "categorical":
            used.append("values")
            values = fields["choices"] = source.get("values")
            if isinstance(values, list) and "__other__" in values:
                fields["choices"] = [value for value in values if value != "__other__"]
                self._draft.note(where, "left out the choice '__other__'; a value outside the choices is rejected")
        elif kind == "float":
            used += ["min_value", "max_value"]
            fields |= {"min": source.get("min_value"), "max": source.get("max_value")}
            if fields["min"] is not None or fields["max"] is not None:
                self._draft.note(where, "a value outside the bounds is now rejected; in Rasa they only scale a feature")
        if rules := source.get("mappings"):
            if isinstance(rules, list) and all(isinstance(r, dict) and r.get("type") in _FROM_CODE for r in rules):
                self._draft.note(where, "was not filled from the user's words, and now will be; remove it if unwanted")
            else:
                self._draft.note(where, "left out `mappings`; the model fills the slot from its description")
        self._draft.unused(where, source, used)
        return fields

    def _question(self, name: str, form: str | None) -> str:
        for response in [f"utter_ask_{form}_{name}"] * (form is not None) + [f"utter_ask_{name}"]:
            variations = self.responses.get(response)
            for variation in variations if isinstance(variations, list) else ():
                if isinstance(variation, dict) and isinstance(text := variation.get("text"), str):
                    self.asked.add(response)
                    if variations != [{"text": text}]:
                        self._draft.note(f"responses.{response}", "kept only the first text")
                    return re.sub(r"\{(\w+)\}", lambda match: words(match[1]), text)
        self._draft.note(f"slots.{name}", "has no `utter_ask_` response; write a description, since the model reads it")
        return words(name)
