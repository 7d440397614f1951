"""A session as a store holds it, and the one compare-and-set path by which it changes.

A turn reads and writes a few small fields, however long the session has run:

    head            the session now
    turn:N          the N-th turn, in the dialogue form
    undo:R          the position before revision R
    reply:K         the reply to the request with idempotency key K
    values:D        the session's own catalogues, by digest
"""

from __future__ import annotations

import hashlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from weakref import WeakValueDictionary

from pydantic import BaseModel

from turnstate.core.limits import Limits
from turnstate.core.messages import SchemaVersion, SessionReply, TurnResult
from turnstate.errors import ConflictError, InputError, NotFoundError, PreconditionError
from turnstate.stores.base import Commit, Recording, Store
from turnstate.tracker.stepping import Snapshot

UNDO_DEPTH, REPLIES_KEPT, ATTEMPTS = 20, 100, 4


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


class Position(BaseModel):
    """What an undo puts back."""

    snapshot: Snapshot
    model: str
    model_digest: str
    values: str | None = None  # the field that holds them


class Undo(BaseModel):
    position: Position
    turns: dict[str, str | None]


class Head(BaseModel):
    uid: str
    opened_with: str  # digest of the request, to tell a repeated PUT from a different one
    schema_version: SchemaVersion
    schema_digest: str
    record_days: float | None
    timezone: str
    locale: str
    position: Position
    revision: int = 0
    expires_at: float = 0
    undos: list[tuple[int, str | None]] = []  # revision, and the values field that it needs
    replies: list[str] = []

    @property
    def etag(self) -> str:
        return f'"{self.uid}-{self.revision}"'

    def reply(self, session_id: str, result: TurnResult) -> SessionReply:
        return SessionReply(
            **dict(result),
            id=session_id,
            revision=self.revision,
            turn=self.position.snapshot.turn,
            expires_at=datetime.fromtimestamp(int(self.expires_at), UTC),
            schema_=self.schema_version,
            model=self.position.model,
            etag=self.etag,
        )


@dataclass(frozen=True)
class Edit:
    """A write's outcome. `turns` maps history fields to their old and new text; `fields` holds any others."""

    position: Position
    result: TurnResult
    turns: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)
    fields: dict[str, str | None] = field(default_factory=dict)
    undoes: bool = False


@dataclass(frozen=True)
class Conditions:
    """The `If-Match` and `Idempotency-Key` headers."""

    if_match: str | None = None
    key: str | None = None

    def check(self, head: Head) -> None:
        if self.if_match is not None:
            tags = {tag.strip().removeprefix("W/").strip('"') for tag in self.if_match.split(",")}
            if tags.isdisjoint({"*", head.etag.strip('"')}):
                raise PreconditionError(f"the session is at revision {head.revision} now; read it again for its ETag")


class Stored(BaseModel):
    request: str
    reply: SessionReply


class Replayed(SessionReply):
    """The first reply to a request that has been sent again."""


class Journal:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._guard = threading.Lock()

    def find(self, session_id: str) -> Head | None:
        (text,) = self._store.read(session_id, ["head"])
        return None if text is None else Head.model_validate_json(text)

    def head(self, session_id: str) -> Head:
        if head := self.find(session_id):
            return head
        raise not_found(session_id)

    def create(self, session_id: str, head: Head, fields: dict[str, str | None]) -> bool:
        head.expires_at = time.time() + self._limits.session_ttl
        return self._store.commit(
            Commit(session_id, None, head.etag, head.expires_at, {"head": head.model_dump_json(), **fields})
        )

    def write(
        self, session_id: str, request: str, conditions: Conditions, change: Callable[[Head], Edit]
    ) -> SessionReply:
        """Run `change` on the stored session and commit it, again if another replica got in between."""
        key = None if conditions.key is None else f"reply:{digest(conditions.key)}"
        with self._guard:  # within one process, writers queue, which wastes no inference
            lock = self._locks.setdefault(session_id, threading.Semaphore())
        with lock:
            for _ in range(ATTEMPTS):
                text, *earlier = self._store.read(session_id, ["head", key] if key else ["head"])
                if text is None:
                    raise not_found(session_id)
                if earlier and earlier[0]:
                    return _replay(Stored.model_validate_json(earlier[0]), digest(request))
                old = Head.model_validate_json(text)
                conditions.check(old)
                try:
                    edit = change(old)
                except StaleError:
                    continue
                new, fields = self._advance(old, edit)
                reply = new.reply(session_id, edit.result)
                if key:
                    fields[key] = Stored(request=digest(request), reply=reply).model_dump_json()
                    fields |= dict.fromkeys(old.replies[: -REPLIES_KEPT + 1])
                    new.replies = [*old.replies[-REPLIES_KEPT + 1 :], key]
                fields["head"] = new.model_dump_json()
                if self._store.commit(
                    Commit(
                        session_id, old.etag, new.etag, new.expires_at, fields, self._recording(session_id, new, edit)
                    )
                ):
                    return reply
        raise ConflictError(
            "other writes to this session kept coming first; send the request again", code="write_conflict"
        )

    def field(self, session_id: str, name: str) -> str:
        """A field that the head just read refers to."""
        (text,) = self._store.read(session_id, [name])
        if text is None:
            raise StaleError("the session changed while it was being read; send the request again")
        return text

    def _advance(self, old: Head, edit: Edit) -> tuple[Head, dict[str, str | None]]:
        new = old.model_copy(
            update={
                "position": edit.position,
                "revision": old.revision + 1,
                "expires_at": time.time() + self._limits.session_ttl,
            }
        )
        fields = {name: text for name, (_, text) in edit.turns.items()} | edit.fields
        if edit.undoes:
            new.undos = old.undos[:-1]
        else:
            undo = Undo(position=old.position, turns={name: text for name, (text, _) in edit.turns.items()})
            fields[f"undo:{new.revision}"] = undo.model_dump_json()
            new.undos = [*old.undos, (new.revision, old.position.values)][-UNDO_DEPTH:]
        # Turns are kept a little beyond the limit, so that undoing brings back a full history.
        if (oldest := new.position.snapshot.turn - self._limits.history_turns - UNDO_DEPTH) > 0:
            fields[f"turn:{oldest}"] = None
        return new, fields | dict.fromkeys(_needed(old) - _needed(new))

    def _recording(self, session_id: str, head: Head, edit: Edit) -> Recording | None:
        """A recording is the start of its dialogue, since labels make no sense without what came before."""
        turns = {
            name: text
            for name, (_, text) in edit.turns.items()
            if int(name.removeprefix("turn:")) <= self._limits.history_turns
        }
        if not head.record_days or not turns:
            return None
        about = {
            "session": session_id,
            "uid": head.uid,
            "timezone": head.timezone,
            "locale": head.locale,
            "version": str(head.schema_version.version),
        }
        return Recording(
            head.uid, head.schema_version.name, time.time() + head.record_days * 86_400, {**about, **turns}
        )


class StaleError(ConflictError):
    code = "write_conflict"


def _needed(head: Head) -> set[str]:
    values = {head.position.values, *(name for _, name in head.undos)}
    return {name for name in values if name} | {f"undo:{revision}" for revision, _ in head.undos}


def _replay(stored: Stored, request: str) -> SessionReply:
    if stored.request != request:
        raise InputError(
            "this Idempotency-Key was used for a different request; use a new key", code="idempotency_key_reused"
        )
    return Replayed(**dict(stored.reply))


def not_found(session_id: str) -> NotFoundError:
    return NotFoundError(
        f"no session {session_id[:200]!r}: it was never opened, has expired or was deleted", code="session_not_found"
    )
