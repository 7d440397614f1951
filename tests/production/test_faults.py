"""No acknowledged turn is lost or applied twice. `-s` shows the figures; FAULT_SCALE=10 sends ten times more."""

from __future__ import annotations

import os
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.production.helpers import CONNECTION_ERRORS, PATIENCE, call, metric, open_sessions, wait_until
from tests.support.redis_server import RedisServer, running_redis
from tests.support.servers import SCRIPTED, Server, running

SESSIONS = 4 * int(os.environ.get("FAULT_SCALE", "1"))
TURNS = SESSIONS * 60  # fewer in a session than it keeps idempotency keys for, however late a retry comes
CLIENTS, REPLICA = 8, (*SCRIPTED, "0.005")


class Load:
    """Clients that send each turn, under its own idempotency key, until it is acknowledged."""

    def __init__(self, replicas: Sequence[Server], copies: int = 1) -> None:
        self._urls, self._copies = [replica.url for replica in replicas], copies
        self._sessions = [f"s{number}" for number in range(SESSIONS)]
        self._lock = threading.Lock()
        self.acknowledged: set[tuple[str, int, str]] = set()  # session, the turn's number in the reply, utterance
        self.seen: Counter[str] = Counter()

    @contextmanager
    def under_way(self) -> Iterator[None]:
        """The block runs once a quarter of the turns are in. Afterwards the histories are checked."""
        open_sessions(self._urls[0], self._sessions)
        with ThreadPoolExecutor(CLIENTS) as pool:
            sent = [pool.submit(self._send, turn, copy) for turn in range(TURNS) for copy in range(self._copies)]
            wait_until(lambda: len(self.acknowledged) >= TURNS // 4)
            yield
        for each in sent:
            each.result()
        stored = [
            (session, number, turn["user"])
            for session in self._sessions
            for number, turn in enumerate(
                call(self._urls[-1], "GET", f"/v1/sessions/{session}/turns").json()["turns"], 1
            )
        ]
        lost, twice = len(self.acknowledged - set(stored)), len(stored) - len({user for *_, user in stored})
        print(f"\n{len(self.acknowledged)} acknowledged, {lost} lost, {twice} applied twice; {dict(self.seen)}")
        assert len(stored) == TURNS
        assert sorted(self.acknowledged) == sorted(stored)

    def _send(self, turn: int, copy: int) -> None:
        # Two turns in a row go to one session by different replicas, so that they race.
        session, user, deadline = self._sessions[turn // 2 % SESSIONS], f"note={turn}", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            urls = self._urls
            url = urls[(turn + copy) % len(urls)]
            try:
                reply = call(url, "POST", f"/v1/sessions/{session}/turns", {"user": user}, {"Idempotency-Key": user})
            except CONNECTION_ERRORS:
                with self._lock:
                    self.seen["broken"] += 1
                    self._urls = [other for other in self._urls if other != url]  # as a load balancer would
                continue
            with self._lock:
                self.seen["replayed" if reply.headers["idempotent-replayed"] else str(reply.status)] += 1
                if reply.status == 200:
                    self.acknowledged.add((session, reply.json()["turn"], user))
                    return
            assert reply.status in (409, 503), reply.text
            time.sleep(0.02)
        pytest.fail(f"{user} was never acknowledged")


@pytest.fixture(scope="module")
def redis(tmp_path_factory: pytest.TempPathFactory) -> Iterator[RedisServer]:
    with running_redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def pair(redis: RedisServer, tmp_path_factory: pytest.TempPathFactory) -> Iterator[list[Server]]:
    folder = tmp_path_factory.mktemp("replicas")
    with running(REPLICA, folder, store=redis.url) as one, running(REPLICA, folder, store=redis.url) as two:
        yield [one, two]


@pytest.fixture
def doomed(redis: RedisServer, tmp_path: Path) -> Iterator[Server]:
    with running(REPLICA, tmp_path, store=redis.url) as server:
        yield server


@pytest.fixture(autouse=True)
def _empty_store(redis: RedisServer) -> None:
    redis.command("FLUSHDB")


def test_two_replicas_race_on_the_same_sessions_and_the_same_keys(pair: list[Server]) -> None:
    with (load := Load(pair, copies=2)).under_way():
        pass
    races = sum(metric(call(s.url, "GET", "/metrics").text, "turnstate_conflicts_total", kind="retried") for s in pair)
    print(f"{races:.0f} commits lost a race")
    assert races > 0
    assert (load.seen["200"], load.seen["replayed"], load.seen["broken"]) == (TURNS, TURNS, 0)


def test_a_replica_is_killed(pair: list[Server], doomed: Server) -> None:
    with (load := Load([doomed, pair[0]])).under_way():
        doomed.process.kill()
    assert load.seen["broken"] > 0


def test_redis_is_killed(pair: list[Server], redis: RedisServer) -> None:
    with (load := Load(pair)).under_way():
        redis.kill()
        wait_until(lambda: load.seen["503"] >= CLIENTS)
        redis.start()
    assert load.seen["broken"] == 0


def test_a_replica_is_terminated(pair: list[Server], doomed: Server) -> None:
    with (load := Load([doomed, pair[0]])).under_way():
        doomed.process.terminate()
        assert doomed.process.wait(PATIENCE) == 0
    assert load.seen["replayed"] == load.seen["503"] == 0  # every turn that it applied, it also answered
