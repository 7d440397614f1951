"""What can be done to a stored session."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache, partial
from typing import Any

from turnstate.core.dialogue import Turn, Write, Writes
from turnstate.core.documents import StrictModel
from turnstate.core.limits import Limits
from turnstate.core.messages import SessionReply, SessionRequest
from turnstate.errors import ConflictError, InputError, PreconditionError
from turnstate.stores import Store
from turnstate.tracker import history
from turnstate.tracker.journal import (
    ATTEMPTS,
    UNDO_DEPTH,
    Conditions,
    Edit,
    Head,
    Journal,
    Position,
    StaleError,
    Undo,
    digest,
    not_found,
)
from turnstate.tracker.models import Models
from turnstate.tracker.registry import Registry
from turnstate.tracker.stepping import OwnValues, Snapshot, Stepper

NO_CONDITIONS = Conditions()


def _canonical(kind: str, request: StrictModel) -> str:
    return kind + json.dumps(request.model_dump(mode="json", exclude_defaults=True), sort_keys=True)


class Sessions:
    def __init__(self, store: Store, registry: Registry, models: Models, limits: Limits) -> None:
        self._store, self._registry, self._models, self._limits = store, registry, models, limits
        self._journal = Journal(store, limits)
        self._stored_values = lru_cache(maxsize=128)(self._read_values)

    def open(self, session_id: str | None, request: SessionRequest) -> tuple[SessionReply, bool]:
        """The session, and whether it is new."""
        session_id = secrets.token_hex(12) if session_id is None else session_id
        if not (0 < len(session_id) <= 200 and session_id.isprintable() and "/" not in session_id):
            raise InputError("a session id is 1 to 200 printable characters without '/'", code="invalid_session_id")
        self._limits.check_writes(request.set)
        opened_with = digest(_canonical("open", request))
        for _ in range(ATTEMPTS):
            if existing := self._journal.find(session_id):
                if existing.opened_with != opened_with:
                    raise ConflictError(
                        "the session is open with other settings; delete it, or use another id", code="session_exists"
                    )
                return self._view(session_id, existing), False
            version, schema = self._registry.find(request.schema_, request.version)
            engine = self._models.named(request.model)
            values = OwnValues().replaced(schema, request.values)
            self._models.check(engine, schema, values)
            stepper = Stepper(schema, request.timezone, request.locale, values)
            snapshot = stepper.write(Snapshot(), request, datetime.now(UTC))
            name, fields = self._keep(values)
            head = Head(
                uid=secrets.token_hex(8),
                opened_with=opened_with,
                schema_version=version,
                schema_digest=schema.digest,
                record_days=schema.record_days,
                timezone=request.timezone,
                locale=request.locale,
                position=Position(
                    snapshot=snapshot, model=engine.info.name, model_digest=engine.info.digest, values=name
                ),
            )
            if self._journal.create(session_id, head, fields):
                return head.reply(session_id, stepper.result(Snapshot(), snapshot)), True
        raise StaleError("the session was being opened and deleted by others; send the request again")

    def get(self, session_id: str) -> SessionReply:
        return self._view(session_id, self._journal.head(session_id))

    def turns(self, session_id: str) -> list[dict[str, Any]]:
        last = self._journal.head(session_id).position.snapshot.turn
        names = [f"turn:{n}" for n in range(max(0, last - self._limits.history_turns) + 1, last + 1)]
        return [json.loads(text) for text in self._store.read(session_id, names) if text]

    def delete(self, session_id: str, conditions: Conditions = NO_CONDITIONS) -> None:
        if conditions.if_match is None:
            if not self._store.delete(session_id):
                raise not_found(session_id)
            return
        conditions.check(head := self._journal.head(session_id))
        if not self._store.delete(session_id, head.etag):
            raise PreconditionError("the session has just changed; read it again for its ETag")

    def turn(self, session_id: str, turn: Turn, conditions: Conditions = NO_CONDITIONS) -> SessionReply:
        self._limits.check_turn(turn)
        self._limits.check_writes(turn.set)
        return self._journal.write(
            session_id, _canonical("turn", turn), conditions, partial(self._turn, session_id, turn)
        )

    def patch(
        self, session_id: str, values: Mapping[str, Write], conditions: Conditions = NO_CONDITIONS
    ) -> SessionReply:
        self._limits.check_writes(values)
        writes = Writes.model_validate({"set": values})
        return self._journal.write(
            session_id, _canonical("patch", writes), conditions, partial(self._patch, session_id, writes)
        )

    def undo(self, session_id: str, conditions: Conditions = NO_CONDITIONS) -> SessionReply:
        return self._journal.write(session_id, "undo", conditions, partial(self._undo, session_id))

    def _turn(self, session_id: str, turn: Turn, head: Head) -> Edit:
        old, schema = head.position, self._registry.pinned(head.schema_version, head.schema_digest)
        engine = (
            self._models.pinned(old.model, old.model_digest) if turn.model is None else self._models.named(turn.model)
        )
        values = self._own_values(session_id, head).replaced(schema, turn.values)
        if turn.model is not None or turn.values:
            self._models.check(engine, schema, values)
        stepper = Stepper(schema, head.timezone, head.locale, values)
        now = stepper.local(turn.now or datetime.now(UTC))
        snapshot, rejected = stepper.turn(old.snapshot, turn, now, self._models.predictor(engine))
        result = stepper.result(old.snapshot, snapshot, rejected)
        name, fields = self._keep(values) if turn.values else (old.values, {})
        position = Position(snapshot=snapshot, model=engine.info.name, model_digest=engine.info.digest, values=name)
        return Edit(position, result, {f"turn:{snapshot.turn}": (None, history.turn_record(turn, now, result))}, fields)

    def _patch(self, session_id: str, writes: Writes, head: Head) -> Edit:
        old, stepper = head.position, self._stepper(head, self._own_values(session_id, head))
        snapshot = stepper.write(old.snapshot, writes, datetime.now(UTC))
        result = stepper.result(old.snapshot, snapshot)
        turns: dict[str, tuple[str | None, str | None]] = {}
        if snapshot.turn and result.changes:
            last = self._journal.field(session_id, f"turn:{snapshot.turn}")
            turns[f"turn:{snapshot.turn}"] = last, history.corrected(last, result)
        return Edit(old.model_copy(update={"snapshot": snapshot}), result, turns)

    def _undo(self, session_id: str, head: Head) -> Edit:
        if not head.undos:
            raise ConflictError(f"there is no write left to undo; the last {UNDO_DEPTH} can be", code="nothing_to_undo")
        undo = Undo.model_validate_json(self._journal.field(session_id, f"undo:{head.undos[-1][0]}"))
        result = self._stepper(head, OwnValues()).result(head.position.snapshot, undo.position.snapshot)
        return Edit(undo.position, result, {name: (None, text) for name, text in undo.turns.items()}, undoes=True)

    def _view(self, session_id: str, head: Head) -> SessionReply:
        snapshot = head.position.snapshot
        return head.reply(session_id, self._stepper(head, OwnValues()).result(snapshot, snapshot))

    def _stepper(self, head: Head, values: OwnValues) -> Stepper:
        return Stepper(
            self._registry.pinned(head.schema_version, head.schema_digest), head.timezone, head.locale, values
        )

    def _keep(self, values: OwnValues) -> tuple[str | None, dict[str, str | None]]:
        """The name of the field for `values`, and the write that stores them."""
        if not values.entries:
            return None, {}
        text = json.dumps(values.entries, ensure_ascii=False)
        name = f"values:{digest(text)}"
        return name, {name: text}

    def _own_values(self, session_id: str, head: Head) -> OwnValues:
        name = head.position.values
        return OwnValues() if name is None else self._stored_values(session_id, name)

    def _read_values(self, session_id: str, name: str) -> OwnValues:
        return OwnValues(json.loads(self._journal.field(session_id, name)))
