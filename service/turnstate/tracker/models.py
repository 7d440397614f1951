"""The engines that a tracker has, by name and by digest."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from turnstate.core.limits import Limits
from turnstate.core.schema import Schema
from turnstate.core.state import Proposal
from turnstate.core.text import suggest
from turnstate.engines.base import Engine, Job, Query
from turnstate.errors import ConflictError, InputError
from turnstate.tracker.stepping import OwnValues

Runner = Callable[[Engine, Job], list[Proposal]]


def run_now(engine: Engine, job: Job) -> list[Proposal]:
    return engine.run([job])[0]


class Models:
    """The first engine is the default. Of two with one name, the first takes new sessions."""

    def __init__(self, engines: Sequence[Engine], limits: Limits, runner: Runner) -> None:
        self.engines, self._limits, self._runner = list(engines), limits, runner

    def named(self, name: str | None) -> Engine:
        for engine in self.engines:
            if name in (None, engine.info.name):
                return engine
        advice = suggest(name or "", (engine.info.name for engine in self.engines))
        raise InputError(f"no model {(name or '')[:100]!r} is loaded; {advice}", code="unknown_model")

    def pinned(self, name: str, digest: str) -> Engine:
        for engine in self.engines:
            if engine.info.digest == digest:
                return engine
        raise ConflictError(
            f"the session began on {name} ({digest[:12]}), which is not loaded here; "
            "name a `model` in the turn to move it",
            code="model_unavailable",
        )

    def check(self, engine: Engine, schema: Schema, values: OwnValues) -> None:
        if engine.info.kind == "css":
            for slot_id, slot in schema.by_id.items():
                self._limits.check_candidates(slot_id, len(slot.values or ()) + len(values.entries.get(slot_id, ())))
        engine.check(schema, values.entries)

    def predictor(self, engine: Engine) -> Callable[[Query], list[Proposal]]:
        return lambda query: self._runner(engine, engine.prepare(query))
