from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.redis_server import RedisServer, running_redis
from turnstate.stores import Store, open_store


@dataclass(frozen=True)
class Backend:
    """A store's URL, and the things that can happen to it behind the service's back."""

    url: str
    set_format: Callable[[int], object]
    outage: Callable[[], AbstractContextManager[None]]


def _sqlite(path: Path) -> Backend:
    def execute(statement: str) -> None:
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    @contextmanager
    def outage() -> Iterator[None]:
        execute("ALTER TABLE owners RENAME TO away")
        yield
        execute("ALTER TABLE away RENAME TO owners")

    return Backend(f"sqlite:///{path}", lambda number: execute(f"PRAGMA user_version = {number}"), outage)


def _redis(server: RedisServer) -> Backend:
    @contextmanager
    def outage() -> Iterator[None]:
        server.kill()
        yield
        server.start()

    return Backend(server.url, lambda number: server.command("SET", "turnstate:format", number), outage)


@pytest.fixture
def redis(tmp_path: Path) -> Iterator[RedisServer]:
    with running_redis(tmp_path) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def backend(request: pytest.FixtureRequest, tmp_path: Path) -> Backend:
    return _sqlite(tmp_path / "store.db") if request.param == "sqlite" else _redis(request.getfixturevalue("redis"))


@pytest.fixture
def store(backend: Backend) -> Iterator[Store]:
    with closing(open_store(backend.url)) as opened:
        yield opened
