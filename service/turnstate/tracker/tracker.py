"""The library's entry point."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from turnstate.conversation import SchemaLike, Session, schema_or_name
from turnstate.core.dialogue import Dialogue, Turn, Writes
from turnstate.core.documents import Document
from turnstate.core.limits import Limits
from turnstate.core.messages import SessionRequest, TrackRequest, TurnResult
from turnstate.core.schema import Schema, Slot
from turnstate.core.state import Proposal
from turnstate.core.values import fits
from turnstate.engines import bundle
from turnstate.engines.base import Engine, Query
from turnstate.engines.manifest import Precision
from turnstate.engines.runtime import DeviceChoice
from turnstate.errors import NotFoundError
from turnstate.files import located, read_schema
from turnstate.stores import Store, open_store
from turnstate.tracker.history import recorded_dialogues
from turnstate.tracker.models import Models, Runner, run_now
from turnstate.tracker.registry import Registry
from turnstate.tracker.sessions import Sessions
from turnstate.tracker.stepping import OwnValues, Snapshot, Stepper

MEMORY = "sqlite:///:memory:"
_WARM_VALUES = {"date": "Friday 5 May", "time": "half past six", "number": "a couple", "phone": "202 555 0100"}
_WARM_UP = Schema.model_validate({"name": "booking", "slots": [{"name": "day", "type": "date"}]})


def _at_once(engine: Engine, query: Query) -> list[Proposal]:
    return run_now(engine, engine.prepare(query))


class Tracker:
    """Track dialogues in this process. Safe to share between threads."""

    def __init__(
        self,
        engines: Sequence[Engine],
        store: Store | None = None,
        limits: Limits | None = None,
        runner: Runner = run_now,
    ) -> None:
        self.store, self.limits = open_store(MEMORY) if store is None else store, limits or Limits()
        self.models = Models(engines, self.limits, runner)
        self.schemas = Registry(self.store, self.limits)
        self.sessions = Sessions(self.store, self.schemas, self.models, self.limits)

    @classmethod
    def load(
        cls,
        *models: str | Path,
        device: DeviceChoice = "auto",
        precision: Precision | None = None,
        threads: int | None = None,
        store: str = MEMORY,
    ) -> Self:
        """Models are shipped names or folders; the first is the default. Without `store`, sessions are in memory."""
        models = models or (bundle.default_model(device),)
        tracker = cls([bundle.load(model, device, precision, threads) for model in models], open_store(store))
        tracker.prepare(models)
        return tracker

    def prepare(self, models: Sequence[str | Path]) -> None:
        """Warm each engine with one turn, and register a matcher's own schema unless its name is in use."""
        for kind, text in _WARM_VALUES.items():  # the readers compile patterns and load locale data on first use
            fits(Slot.model_validate({"name": kind, "type": kind}), text)
        for model, engine in zip(models, self.models.engines, strict=True):
            schema = _WARM_UP
            if (path := bundle.find_model(model) / bundle.SCHEMA).is_file():
                schema = read_schema(path)
                if not self.store.schema_versions(schema.name):
                    self.schemas.put(schema)
            turn = Turn.model_validate({"user": "Tomorrow, please."})
            Stepper(schema, "UTC", "en-US", OwnValues()).turn(
                Snapshot(), turn, datetime.now(UTC), partial(_at_once, engine)
            )

    def session(self, schema: SchemaLike, *, id: str | None = None, **options: Any) -> Session:
        """Open a session on a file, a mapping or a registered name. `options` are those of the session route."""
        self.store.sweep()
        found = schema_or_name(schema)
        if not isinstance(found, str):
            options["version"], found = self.schemas.put(found)[0].version, found.name
        reply, _ = self.sessions.open(id, Document({"schema": found, **options}).to(SessionRequest))
        return Session(self.sessions, reply.id)

    def track(self, request: TrackRequest, *, now: datetime | None = None) -> list[TurnResult]:
        """Run a whole dialogue and store nothing. `now` stands in for the clock."""
        schema = self.schemas.find(request.schema_)[1] if isinstance(request.schema_, str) else request.schema_
        self.limits.check_schema(schema)
        for number, turn in enumerate(request.turns, 1):
            with located(f"turn {number}"):
                self.limits.check_turn(turn)
                self.limits.check_writes(turn.set)
        self.limits.check_writes(request.set)
        now = now or datetime.now(UTC)
        engine = self.models.named(request.model)
        stepper = Stepper(schema, request.timezone, request.locale, OwnValues())
        began = next((turn.now for turn in request.turns[:1] if turn.now), now)
        snapshot = stepper.write(Snapshot(), Writes.model_validate({"set": request.set}), began)
        results = []
        for number, turn in enumerate(request.turns, 1):
            with located(f"turn {number}"):
                stepper = replace(stepper, values=stepper.values.replaced(schema, turn.values))
                engine = engine if turn.model is None else self.models.named(turn.model)
                if number == 1 or turn.values or turn.model is not None:
                    self.models.check(engine, schema, stepper.values)
                after, rejected = stepper.turn(snapshot, turn, turn.now or now, self.models.predictor(engine))
            results.append(stepper.result(snapshot, after, rejected))
            snapshot = after
        return results

    def replay(self, dialogue: Dialogue, now: datetime) -> list[TurnResult]:
        """`track` for a dialogue from a file."""
        fields = {
            "schema": dialogue.schema_,
            "turns": dialogue.turns,
            "timezone": dialogue.timezone,
            "locale": dialogue.locale,
        }
        with located(f"dialogue {dialogue.id}"):
            return self.track(Document(fields).to(TrackRequest), now=now)

    def recordings(self, schema: str) -> Iterator[dict[str, Any]]:
        """The dialogues kept under a schema's `record_days`."""
        if self.store.schema_body(schema, 1) is None:  # a deleted schema's recordings can still be had
            raise NotFoundError(f"no schema {schema[:100]!r} was ever registered", code="schema_not_found")
        return recorded_dialogues(self.store.recordings(schema))

    def close(self) -> None:
        self.store.close()
