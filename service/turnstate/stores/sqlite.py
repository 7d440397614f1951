"""A store in one SQLite file. Several processes on one host may share it."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from turnstate.errors import UnavailableError
from turnstate.stores.base import FORMAT, Commit, Fields, check_format

_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS schemas (
    name TEXT, version INTEGER, digest TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0, body TEXT NOT NULL,
    PRIMARY KEY (name, version));
-- A session has an empty `recording`. A recording of it has its own id there, and its schema's name as `tag`.
CREATE TABLE IF NOT EXISTS owners (
    id INTEGER PRIMARY KEY, session TEXT NOT NULL, recording TEXT NOT NULL, tag TEXT NOT NULL, expires_at REAL NOT NULL,
    UNIQUE (session, recording));
CREATE INDEX IF NOT EXISTS owners_by_expiry ON owners (expires_at);
CREATE TABLE IF NOT EXISTS fields (
    owner INTEGER REFERENCES owners ON DELETE CASCADE, name TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, name));
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_LIVE = "session = ? AND recording = '' AND expires_at > ?"


class SqliteStore:
    def __init__(self, path: str) -> None:
        self._lock = threading.Lock()
        try:
            if path != ":memory:":
                path = str(Path(path).expanduser())
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                if not Path(path).exists():
                    Path(path).touch(0o600)  # it will hold what users said
            self._db = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
            with ExitStack() as on_failure:
                on_failure.callback(self._db.close)
                self._set_up()
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise UnavailableError(f"cannot open the store {path}: {error}", code="store_unavailable") from error

    def _set_up(self) -> None:
        check_format(version := self._db.execute("PRAGMA user_version").fetchone()[0])
        # FULL: an acknowledged turn survives a power cut. secure_delete: deleted utterances are overwritten.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._db.execute(f"PRAGMA {pragma}")
        if version == 0:
            self._db.executescript(_TABLES)

    @contextmanager
    def _use(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                if write:
                    self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.Error as error:
            raise UnavailableError(f"the store is unavailable: {error}", code="store_unavailable") from error

    def put_schema(self, name: str, digest: str, body: str) -> tuple[int, bool]:
        with self._use(write=True) as db:
            query = "SELECT version, digest, deleted FROM schemas WHERE name = ? ORDER BY version DESC LIMIT 1"
            version, latest, deleted = db.execute(query, (name,)).fetchone() or (0, None, 0)
            if latest == digest and not deleted:
                return version, False
            db.execute("INSERT INTO schemas VALUES (?, ?, ?, 0, ?)", (name, version + 1, digest, body))
            return version + 1, True

    def schema_versions(self, name: str) -> dict[int, str]:
        with self._use() as db:
            return dict(db.execute("SELECT version, digest FROM schemas WHERE name = ? AND NOT deleted", (name,)))

    def schema_body(self, name: str, version: int) -> str | None:
        with self._use() as db:
            row = db.execute("SELECT body FROM schemas WHERE name = ? AND version = ?", (name, version)).fetchone()
        return str(row[0]) if row else None

    def list_schemas(self) -> dict[str, int]:
        with self._use() as db:
            return dict(db.execute("SELECT name, MAX(version) FROM schemas WHERE NOT deleted GROUP BY name"))

    def delete_schema(self, name: str) -> bool:
        with self._use(write=True) as db:
            return db.execute("UPDATE schemas SET deleted = 1 WHERE name = ? AND NOT deleted", (name,)).rowcount > 0

    def read(self, session: str, fields: Sequence[str]) -> list[str | None]:
        marks = ",".join("?" * len(fields))
        query = f"SELECT name, value FROM owners JOIN fields ON owner = id WHERE {_LIVE} AND name IN ({marks})"
        with self._use() as db:
            found = dict(db.execute(query, (session, time.time(), *fields)))
        return [found.get(name) for name in fields]

    def commit(self, commit: Commit) -> bool:
        with self._use(write=True) as db:
            if self._tag(commit.session, now := time.time()) != commit.expected:
                return False
            # What has expired under this id may not have been swept yet, and this write must not bring it back.
            db.execute("DELETE FROM owners WHERE session = ? AND expires_at <= ?", (commit.session, now))
            self._write(commit.session, "", commit.tag, commit.expires_at, commit.fields)
            if recording := commit.recording:
                self._write(commit.session, recording.id, recording.schema, recording.expires_at, recording.fields)
            return True

    def _tag(self, session: str, now: float) -> str | None:
        row = self._db.execute(f"SELECT tag FROM owners WHERE {_LIVE}", (session, now)).fetchone()
        return str(row[0]) if row else None

    def _write(self, session: str, recording: str, tag: str, expires_at: float, fields: Fields) -> None:
        ((owner,),) = self._db.execute(
            "INSERT INTO owners VALUES (NULL, ?, ?, ?, ?) ON CONFLICT (session, recording) "
            "DO UPDATE SET tag = excluded.tag, expires_at = excluded.expires_at RETURNING id",
            (session, recording, tag, expires_at),
        )
        for name, value in fields.items():
            if value is None:
                self._db.execute("DELETE FROM fields WHERE owner = ? AND name = ?", (owner, name))
            else:
                self._db.execute("INSERT OR REPLACE INTO fields VALUES (?, ?, ?)", (owner, name, value))

    def delete(self, session: str, expected: str | None = None) -> bool:
        with self._use(write=True) as db:
            if expected is not None and self._tag(session, time.time()) != expected:
                return False
            removed = db.execute("DELETE FROM owners WHERE session = ? RETURNING expires_at", (session,)).fetchall()
        self._scrub()
        return any(expires_at > time.time() for (expires_at,) in removed)

    def _scrub(self) -> None:
        """The write-ahead log still holds what was deleted, until it is emptied."""
        with self._use() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def recordings(self, schema: str) -> Iterator[dict[str, str]]:
        with self._use() as db:
            query = (
                "SELECT recording, session FROM owners "
                "WHERE recording != '' AND tag = ? AND expires_at > ? ORDER BY expires_at"
            )
            owners = db.execute(query, (schema, time.time())).fetchall()
        for owner in owners:
            with self._use() as db:
                query = "SELECT name, value FROM owners JOIN fields ON owner = id WHERE recording = ? AND session = ?"
                fields = dict(db.execute(query, owner))
            if fields:
                yield fields

    def sweep(self) -> int:
        total = 0
        while True:  # in small transactions, so that turns are not held up
            with self._use(write=True) as db:
                query = "DELETE FROM owners WHERE id IN (SELECT id FROM owners WHERE expires_at <= ? LIMIT 100)"
                removed = db.execute(query, (time.time(),)).rowcount
            if not removed:
                break
            total += removed
        if total:
            self._scrub()
        return total

    def ping(self) -> None:
        with self._use() as db:
            db.execute("SELECT 1 FROM owners LIMIT 1").fetchall()

    def close(self) -> None:
        with self._lock:
            self._db.close()
