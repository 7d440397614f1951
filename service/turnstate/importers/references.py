"""Reduce a JSON Schema node to plain keywords: follow `$ref`, merge `allOf`, and unwrap nullable unions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from turnstate.errors import InputError
from turnstate.importers.draft import Draft

MAX_NODES = 10_000  # a few references that each point twice at the next can stand for billions


class UnusableError(Exception):
    """The node cannot become a slot. The message says why."""


@dataclass(frozen=True)
class Node:
    """`trail` holds the references that led here. In `keywords`, `type` is a list without null."""

    keywords: dict[str, Any]
    nullable: bool
    trail: frozenset[str]


def is_true(value: Any) -> bool:
    """YAML is read with every scalar as text."""
    return value is True or value == "true"


class Resolver:
    def __init__(self, root: dict[str, Any], draft: Draft) -> None:
        self._root, self._draft, self._visited = root, draft, 0

    def resolve(self, source: Any, where: str, trail: frozenset[str]) -> Node:
        self._visited += 1
        if self._visited > MAX_NODES or len(trail) > 32:
            raise InputError("the references expand too far; import a smaller part of the schema")
        if not isinstance(source, dict) and not is_true(source):
            raise UnusableError("it is not a schema that allows a value")
        own = dict(source) if isinstance(source, dict) else {}
        nullable = is_true(own.pop("nullable", None))
        if "const" in own:
            own["enum"] = [own.pop("const")]
        if "type" in own:
            types = own["type"] if isinstance(own["type"], list) else [own["type"]]
            own["type"] = [str(kind) for kind in types if kind not in (None, "null")]
            nullable |= len(own["type"]) < len(types)
        if isinstance(own.get("enum"), list) and None in own["enum"]:
            own["enum"], nullable = [value for value in own["enum"] if value is not None], True
        parts = []
        if "$ref" in own:
            reference = str(own.pop("$ref"))
            if reference in trail:
                raise UnusableError(f"{reference} contains itself")
            parts.append(self.resolve(self._target(reference), where, trail | {reference}))
        if isinstance(own.get("allOf"), list):
            parts += [self.resolve(part, where, trail) for part in own.pop("allOf")]
        for key in ("anyOf", "oneOf"):
            if isinstance(own.get(key), list) and (union := self._union(own[key], where, trail)):
                del own[key]
                parts.append(union)
        merged: dict[str, Any] = {}
        for keywords in [*(part.keywords for part in parts), own]:
            self._merge(merged, keywords, where)
        return Node(merged, nullable or any(part.nullable for part in parts), trail.union(*(p.trail for p in parts)))

    def _union(self, branches: list[Any], where: str, trail: frozenset[str]) -> Node | None:
        """One branch besides null, or branches that all list values. Any other union stays as it is."""
        nodes = [self.resolve(branch, where, trail) for branch in branches]
        nullable = any(node.nullable for node in nodes)
        nodes = [node for node in nodes if [] not in (node.keywords.get("type"), node.keywords.get("enum"))]
        if len(nodes) == 1:
            return Node(nodes[0].keywords, nullable, nodes[0].trail)
        if nodes and all(isinstance(node.keywords.get("enum"), list) for node in nodes):
            for node in nodes:
                self._draft.unused(f"{where}, in a choice", node.keywords, ("enum", "type"))
            types = dict.fromkeys(kind for node in nodes for kind in node.keywords.get("type", ()))
            values = [value for node in nodes for value in node.keywords["enum"]]
            return Node({"enum": values} | ({"type": list(types)} if types else {}), nullable, trail)
        if nodes and all("properties" in node.keywords for node in nodes) and where:
            raise UnusableError("it is one of several objects")
        return None

    def _merge(self, merged: dict[str, Any], keywords: dict[str, Any], where: str) -> None:
        for key, new in keywords.items():
            old = merged.get(key)
            if key == "properties" and isinstance(old, dict) and isinstance(new, dict):
                new = old | {name: {"allOf": [old[name], one]} if name in old else one for name, one in new.items()}
            elif key == "required" and isinstance(old, list) and isinstance(new, list):
                new = old + new
            elif key == "enum" and isinstance(old, list) and isinstance(new, list):
                new = [value for value in old if value in new]
            elif old not in (None, new) and key not in ("title", "description"):
                self._draft.note(where, f"`{key}` is given more than once; kept the last")
            merged[key] = new

    def _target(self, reference: str) -> Any:
        if reference != "#" and not reference.startswith("#/"):
            raise UnusableError(f"{reference} is not a pointer within this schema")
        node: Any = self._root
        for part in unquote(reference).split("/")[1:]:
            children = {str(index): item for index, item in enumerate(node)} if isinstance(node, list) else node
            key = part.replace("~1", "/").replace("~0", "~")
            if not isinstance(children, dict) or key not in children:
                raise UnusableError(f"{reference} points at nothing")
            node = children[key]
        return node
