"""One turn, start to end, with no store: the same for sessions, `/v1/track` and scoring."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from turnstate.core.catalogue import Catalogue
from turnstate.core.dialogue import Turn, Writes
from turnstate.core.messages import TurnResult
from turnstate.core.schema import Schema
from turnstate.core.state import Proposal, Rejection, State
from turnstate.core.updates import Update, changes_between, missing
from turnstate.core.values import Context
from turnstate.engines.base import Exchange, Query, spoken
from turnstate.errors import InputError

RECENT_TURNS, RECENT_CHARS = 20, 3000


class Snapshot(BaseModel):
    """All that the next turn depends on. `recent` is the history that a model may read."""

    state: State = {}
    turn: int = 0
    services: tuple[str, ...] = ()
    recent: tuple[Exchange, ...] = ()


@dataclass(frozen=True)
class OwnValues:
    """A session's own catalogue entries, by slot id."""

    entries: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def catalogues(self) -> dict[str, Catalogue]:
        return {slot_id: Catalogue(entries) for slot_id, entries in self.entries.items()}

    def replaced(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> OwnValues:
        for slot_id in values:
            if schema.slot(slot_id).closed:
                raise InputError(f"{slot_id} is a closed slot, so it takes no `values`")
        return OwnValues({k: v for k, v in {**self.entries, **values}.items() if v}) if values else self


@dataclass(frozen=True)
class Stepper:
    """A dialogue's fixed surroundings."""

    schema: Schema
    timezone: str
    locale: str
    values: OwnValues

    def local(self, moment: datetime) -> datetime:
        zone = ZoneInfo(self.timezone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def write(self, before: Snapshot, writes: Writes, now: datetime, turn: int | None = None) -> Snapshot:
        """Apply what the application says. Once it overrules a value, models no longer see the history behind it."""
        self.schema.check_services(writes.services or ())
        update = self._update(before.state, before.turn if turn is None else turn, now, "")
        update.write(writes.set)
        services = before.services if writes.services is None else tuple(dict.fromkeys(writes.services))
        return Snapshot(
            state=update.state, turn=before.turn, services=services, recent=() if update.overruled else before.recent
        )

    def turn(
        self, before: Snapshot, turn: Turn, now: datetime, predict: Callable[[Query], list[Proposal]]
    ) -> tuple[Snapshot, list[Rejection]]:
        number = before.turn + 1
        requested = None if turn.requested_slot is None else self.schema.slot(turn.requested_slot)
        written = self.write(before, turn, now, number)
        latest = spoken(turn.system, turn.user, requested)
        unseen = before.turn - len(written.recent)
        query = Query(
            self.schema,
            latest,
            written.recent,
            {slot_id: entry.label for slot_id, entry in written.state.items()},
            written.services,
            self.values.entries,
            frozenset(k for k, entry in written.state.items() if entry.source == "app" or entry.turn <= unseen),
        )
        update = self._update(written.state, number, now, turn.user)
        if turn.user.strip():
            tracked = {slot_id for slots in query.tracked.values() for slot_id in slots}
            update.propose(predict(query), turn.requested_slot, tracked)
        recent = [*written.recent, latest][-RECENT_TURNS:]
        while len(recent) > 1 and sum(len(e.system) + len(e.user) for e in recent) > RECENT_CHARS:
            del recent[0]
        return Snapshot(
            state=update.state, turn=number, services=written.services, recent=tuple(recent)
        ), update.rejected

    def result(self, before: Snapshot, after: Snapshot, rejected: Sequence[Rejection] = ()) -> TurnResult:
        return TurnResult(
            state={slot_id: after.state[slot_id] for slot_id in self.schema.by_id if slot_id in after.state},
            changes=changes_between(self.schema, before.state, after.state),
            rejected=list(rejected),
            missing=missing(self.schema, after.state, after.services),
        )

    def _update(self, state: State, turn: int, now: datetime, utterance: str) -> Update:
        return Update(
            self.schema, state, turn, Context(self.local(now).date(), self.locale, utterance), self.values.catalogues
        )
