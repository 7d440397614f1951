"""A real Redis on a free loopback port, which a test may kill and start again."""

from __future__ import annotations

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
import redis


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class RedisServer:
    process: subprocess.Popen[bytes]

    def __init__(self, program: str, folder: Path) -> None:
        self.port, self._log = free_port(), folder / "redis.log"
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(folder)]
        self._command += ["--save", "", "--appendonly", "yes", "--appendfsync", "always"]

    def start(self) -> None:
        with self._log.open("wb") as out:
            self.process = subprocess.Popen(self._command, stdout=out, stderr=out)
        deadline = time.monotonic() + 120
        while "Ready to accept connections" not in self._log.read_text():
            assert self.process.poll() is None, self._log.read_text()
            assert time.monotonic() < deadline, self._log.read_text()
            time.sleep(0.01)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def command(self, *words: str | int) -> object:
        with redis.Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*words)


@contextmanager
def running_redis(folder: Path) -> Iterator[RedisServer]:
    """Skips the test where neither Redis nor Valkey is installed."""
    if not (program := shutil.which("redis-server") or shutil.which("valkey-server")):
        pytest.skip("redis-server is not installed")
    server = RedisServer(program, folder)
    try:
        server.start()
        yield server
    finally:
        server.kill()
