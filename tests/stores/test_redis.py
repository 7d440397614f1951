from __future__ import annotations

import signal
import time
from contextlib import closing

import pytest

from tests.support.redis_server import RedisServer
from tests.support.servers import in_process
from turnstate.errors import InputError, UnavailableError
from turnstate.stores import open_store
from turnstate.stores.base import Commit, Recording


@pytest.mark.parametrize("url", ["redis://user:hunter2/x@127.0.0.1:{}", "redis://:hunter2@127.0.0.1:{}?colour=red"])
def test_a_bad_url_is_refused_without_showing_the_password(redis: RedisServer, url: str) -> None:
    with pytest.raises(InputError, match="URL is not usable") as raised:
        open_store(url.format(redis.port))
    assert "hunter2" not in str(raised.value)


def test_a_start_that_fails_says_why(redis: RedisServer) -> None:
    redis.command("CONFIG", "SET", "requirepass", "right")
    open_store(redis.url.replace("//", "//:right@")).close()
    with pytest.raises(UnavailableError, match=r"cannot open the Redis store: .*password") as raised:
        open_store(redis.url.replace("//", "//:hunter2@"))
    assert "hunter2" not in str(raised.value)
    redis.kill()
    with pytest.raises(UnavailableError, match=f"127.0.0.1:{redis.port}"):
        open_store(redis.url)


def test_every_key_of_a_dialogue_expires(redis: RedisServer) -> None:
    with closing(open_store(redis.url)) as store:
        later = time.time() + 3600
        store.commit(Commit("s", None, "t", later, {"a": "1"}, Recording("r", "pizza", later, {"a": "1"})))
    keys = redis.command("KEYS", "*")
    assert isinstance(keys, list)
    assert len(keys) == 5
    assert [key for key in keys if redis.command("TTL", key) == -1] == ["turnstate:format"]


def test_a_restart_between_two_calls_costs_neither(redis: RedisServer) -> None:
    with closing(open_store(redis.url)) as store:
        store.put_schema("pizza", "a", "body")
        redis.kill()
        redis.start()
        assert store.put_schema("pizza", "b", "body") == (2, True)


def test_a_full_redis_refuses_writes_whole_and_still_serves_reads(redis: RedisServer) -> None:
    with closing(open_store(redis.url)) as store:
        store.commit(Commit("s", None, "t1", time.time() + 3600, {"a": "1"}))
    redis.command("CONFIG", "SET", "maxmemory", 1)
    with closing(open_store(redis.url)) as store:
        with pytest.raises(UnavailableError):
            store.commit(Commit("s", "t1", "t2", time.time() + 3600, {"a": "2", "b": "2"}))
        assert store.read("s", ["a", "b"]) == ["1", None]


def test_a_hung_redis_makes_the_service_unready(redis: RedisServer) -> None:
    with in_process(store=redis.url) as client:
        redis.process.send_signal(signal.SIGSTOP)
        assert client.get("/readyz").status_code == 503
        redis.process.send_signal(signal.SIGCONT)
        assert any(client.get("/readyz").status_code == 200 for _ in range(20))
