"""Where sessions and the schema registry live."""

from __future__ import annotations

from turnstate.errors import InputError
from turnstate.stores.base import Store
from turnstate.stores.sqlite import SqliteStore

__all__ = ["Store", "open_store"]


def open_store(url: str) -> Store:
    """`sqlite:///relative.db`, `sqlite:////absolute.db`, `sqlite:///:memory:`, `redis://...` or `rediss://...`."""
    if url.startswith("sqlite:///") and (path := url.removeprefix("sqlite:///")):
        return SqliteStore(path)
    if url.startswith(("redis://", "rediss://", "unix://")):
        from turnstate.stores.redis import RedisStore  # slow to import

        return RedisStore(url)
    raise InputError("the store must be a URL such as sqlite:///turnstate.db or redis://localhost:6379/0")
