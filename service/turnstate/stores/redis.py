"""A store on Redis or Valkey, shared by any number of replicas. Each write is one Lua script, and so atomic."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from turnstate.errors import InputError, TurnstateError, UnavailableError
from turnstate.stores.base import FORMAT, Commit, check_format

# KEYS: a schema's bodies by version (never removed), the digests of its live versions, and every name's latest version.
_PUT_SCHEMA = """
local latest = redis.call('HLEN', KEYS[1])
if redis.call('HGET', KEYS[2], latest) == ARGV[2] then return {latest, 0} end
redis.call('HSET', KEYS[1], latest + 1, ARGV[3])
redis.call('HSET', KEYS[2], latest + 1, ARGV[2])
redis.call('HSET', KEYS[3], ARGV[1], latest + 1)
return {latest + 1, 1}
"""
_DELETE_SCHEMA = """
redis.call('DEL', KEYS[2])
return redis.call('HDEL', KEYS[3], ARGV[1])
"""
# KEYS: the session; then, when recording, the recording and the sorted sets that list it by session and by schema.
_COMMIT = """
local function write(key, fields, expiry)
  for name, value in pairs(cjson.decode(fields)) do
    if value == cjson.null then redis.call('HDEL', key, name) else redis.call('HSET', key, name, value) end
  end
  redis.call('PEXPIREAT', key, expiry)
end
if (redis.call('HGET', KEYS[1], '_tag') or '') ~= ARGV[1] then return 0 end
write(KEYS[1], ARGV[2], ARGV[3])
if KEYS[2] then
  write(KEYS[2], ARGV[4], ARGV[5])
  for i = 3, 4 do
    redis.call('ZADD', KEYS[i], ARGV[5], KEYS[2])
    redis.call('ZREMRANGEBYSCORE', KEYS[i], 0, ARGV[6])
    local last = redis.call('ZRANGE', KEYS[i], -1, -1, 'WITHSCORES')[2]
    if last then redis.call('PEXPIREAT', KEYS[i], last) end
  end
end
return 1
"""
_DELETE = """
if ARGV[1] ~= '' and redis.call('HGET', KEYS[1], '_tag') ~= ARGV[1] then return 0 end
local removed = redis.call('DEL', KEYS[1])
for _, key in ipairs(redis.call('ZRANGE', KEYS[2], 0, -1)) do removed = removed + redis.call('DEL', key) end
redis.call('DEL', KEYS[2])
return removed
"""


def _key(*parts: str) -> str:
    return ":".join(("turnstate", *parts))


def _schema_keys(name: str) -> list[str]:
    return [_key("schema", name), _key("versions", name), _key("schemas")]


def _milliseconds(seconds: float) -> int:
    return int(seconds * 1000)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except redis.RedisError as error:
        # The library's message can quote the command, and with it an utterance.
        raise UnavailableError(f"the store is unavailable ({type(error).__name__})", code="store_unavailable") from None


class RedisStore:
    def __init__(self, url: str) -> None:
        try:
            # No retries: a script whose reply was lost may have run, and running it again would look like a conflict.
            self._redis: Any = redis.Redis.from_url(
                url,
                decode_responses=True,
                socket_timeout=5,
                socket_connect_timeout=1,
                retry=Retry(NoBackoff(), 0),
                max_connections=2**16,
            )
            self._redis.connection_pool.make_connection()  # not yet connected; this is what rejects an unknown option
        except (ValueError, TypeError, redis.RedisError):
            # The library's message can quote a part of the password.
            raise InputError(
                "the store's URL is not usable; write redis://[user:password@]host:port/db, "
                "percent-encode the password, and check any options after `?`"
            ) from None
        self._put_schema, self._delete_schema, self._commit, self._delete = (
            self._redis.register_script(script) for script in (_PUT_SCHEMA, _DELETE_SCHEMA, _COMMIT, _DELETE)
        )
        try:
            self._check_format()
        except TurnstateError:
            self.close()
            raise

    def _check_format(self) -> None:
        try:
            # Read first: a Redis that is out of memory refuses even a SET that would change nothing.
            if (found := self._redis.get(_key("format"))) is None:
                self._redis.set(_key("format"), FORMAT, nx=True)
                found = self._redis.get(_key("format"))
        except redis.RedisError as error:  # no utterance has been sent yet, so the reason can be shown
            raise UnavailableError(f"cannot open the Redis store: {error}", code="store_unavailable") from None
        check_format(int(found))

    def put_schema(self, name: str, digest: str, body: str) -> tuple[int, bool]:
        with _translated():
            version, created = self._put_schema(_schema_keys(name), [name, digest, body])
        return version, bool(created)

    def schema_versions(self, name: str) -> dict[int, str]:
        with _translated():
            return {int(version): digest for version, digest in self._redis.hgetall(_key("versions", name)).items()}

    def schema_body(self, name: str, version: int) -> str | None:
        with _translated():
            body: str | None = self._redis.hget(_key("schema", name), str(version))
        return body

    def list_schemas(self) -> dict[str, int]:
        with _translated():
            return {name: int(version) for name, version in sorted(self._redis.hgetall(_key("schemas")).items())}

    def delete_schema(self, name: str) -> bool:
        with _translated():
            return bool(self._delete_schema(_schema_keys(name), [name]))

    def read(self, session: str, fields: Sequence[str]) -> list[str | None]:
        with _translated():
            return list(self._redis.hmget(_key("session", session), fields)) if fields else []

    def commit(self, commit: Commit) -> bool:
        keys = [_key("session", commit.session)]
        args: list[str | int] = [
            commit.expected or "",
            json.dumps({**commit.fields, "_tag": commit.tag}),
            _milliseconds(commit.expires_at),
        ]
        if recording := commit.recording:
            keys += [
                _key("recording", recording.id),
                _key("recorded-session", commit.session),
                _key("recorded-schema", recording.schema),
            ]
            args += [json.dumps(recording.fields), _milliseconds(recording.expires_at), _milliseconds(time.time())]
        with _translated():
            return bool(self._commit(keys, args))

    def delete(self, session: str, expected: str | None = None) -> bool:
        with _translated():
            return bool(self._delete([_key("session", session), _key("recorded-session", session)], [expected or ""]))

    def recordings(self, schema: str) -> Iterator[dict[str, str]]:
        with _translated():
            for key in self._redis.zrange(_key("recorded-schema", schema), 0, -1):
                if fields := self._redis.hgetall(key):
                    yield fields

    def sweep(self) -> int:
        """Redis frees expired keys by itself."""
        return 0

    def ping(self) -> None:
        with _translated():
            self._redis.ping()

    def close(self) -> None:
        self._redis.close()
