"""What the tracker asks of an engine."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from turnstate.core.schema import Schema, Slot
from turnstate.core.state import Proposal
from turnstate.core.text import words

T = TypeVar("T")
# Padded tokens in one pass. On a CPU one row already fills the cores, so padding would be pure loss.
PASS_TOKENS = {"cpu": 0, "cuda": 32_768}


class Exchange(NamedTuple):
    system: str
    user: str


def spoken(system: str, user: str, requested: Slot | None) -> Exchange:
    """An exchange as the model reads it: a requested slot stands in for a missing question."""
    if system.strip() or requested is None:
        return Exchange(system, user)
    subject = requested.description or words(requested.name)
    return Exchange(f"Yes or no: {subject}?" if requested.type == "boolean" else f"What is the {subject}?", user)


@dataclass(frozen=True)
class Query:
    """One turn to be read.

    `state` maps slot ids to their text or `dontcare`, oldest change first. `pinned` slots were written by the
    application, or settled before `history` begins.
    """

    schema: Schema
    latest: Exchange
    history: Sequence[Exchange] = ()
    state: Mapping[str, str] = field(default_factory=dict)
    services: Sequence[str] | None = None
    values: Mapping[str, Sequence[str]] = field(default_factory=dict)
    pinned: frozenset[str] = frozenset()

    @property
    def tracked(self) -> dict[str, dict[str, Slot]]:
        """Service name to slot id to slot, for the services that this turn may change."""
        groups = self.schema.by_service
        return {name: slots for name, slots in groups.items() if not self.services or name in self.services}


@dataclass(frozen=True)
class Job:
    """A tokenised query. `rows` and `width` give its padded size; `inputs` is the engine's own."""

    query: Query
    inputs: Any
    rows: int
    width: int
    truncated: bool = False


@dataclass(frozen=True)
class ModelInfo:
    name: str
    kind: str
    device: str
    precision: str
    digest: str
    backbone: str


class Engine(Protocol):
    info: ModelInfo

    def check(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> None:
        """Raise `InputError`, with the reason, if this model cannot serve the schema."""

    def prepare(self, query: Query) -> Job:
        """Tokenise. Cheap beside `run`."""

    def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
        """The changes for each job. A job's result does not depend on the others."""


def passes(rows: Sequence[T], length: Callable[[T], int], budget: int) -> Iterator[list[T]]:
    """Rows of like length in groups of at most `budget` padded tokens, or else one at a time."""
    group: list[T] = []
    for row in sorted(rows, key=length):
        if group and (len(group) + 1) * length(row) > budget:
            yield group
            group = []
        group.append(row)
    if group:
        yield group
