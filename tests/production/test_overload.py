"""Five times what the engine can do. Run with `-s` for the figures; FAULT_SCALE=10 runs ten times as long."""

from __future__ import annotations

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import pytest

from tests.production.helpers import Reply, call, metric, open_sessions
from tests.support.redis_server import running_redis
from tests.support.servers import SCRIPTED, running

TURN_SECONDS, QUEUE, SESSIONS = 0.05, 32, 50
RATE = 5 / TURN_SECONDS
TURNS = int(RATE * 3 * int(os.environ.get("FAULT_SCALE", "1")))
PROBES = ("/healthz", "/readyz", "/metrics")


def _spread(replies: list[Reply]) -> str:
    times = sorted(1000 * reply.seconds for reply in replies)
    return f"{len(times)}: median {median(times):.1f} ms, p99 {times[len(times) * 99 // 100]:.1f}, max {times[-1]:.1f}"


@pytest.mark.skipif(sys.platform != "linux", reason="process metrics need Linux")
@pytest.mark.parametrize("kind", ["sqlite", "redis"])
def test_overload_is_refused_while_probes_answer_and_memory_stays_level(kind: str, tmp_path: Path) -> None:
    with ExitStack() as stack:
        store = {"store": stack.enter_context(running_redis(tmp_path)).url} if kind == "redis" else {}
        url = stack.enter_context(running([*SCRIPTED, str(TURN_SECONDS)], tmp_path, max_queue=QUEUE, **store)).url
        open_sessions(url, sessions := [f"s{number}" for number in range(SESSIONS)])
        turns, probes, started = [], {path: [] for path in PROBES}, time.monotonic()
        with ThreadPoolExecutor(8 * QUEUE) as clients, ThreadPoolExecutor(QUEUE) as probers:
            for number in range(TURNS):  # on a schedule, whatever the replies do
                time.sleep(max(0, started + number / RATE - time.monotonic()))
                path = f"/v1/sessions/{sessions[number % SESSIONS]}/turns"
                turns.append(clients.submit(call, url, "POST", path, {"user": f"note={number}"}))
                if number % 4 == 0:
                    path = PROBES[number // 4 % len(PROBES)]
                    probes[path].append(probers.submit(call, url, "GET", path))
            rate = TURNS / (time.monotonic() - started)
        stored = sum(call(url, "GET", f"/v1/sessions/{session}").json()["turn"] for session in sessions)

    served, refused = ([turn.result() for turn in turns if turn.result().status == status] for status in (200, 429))
    probed = {path: [probe.result() for probe in probes[path]] for path in PROBES}
    memory = [metric(page.text, "process_resident_memory_bytes") / 1e6 for page in probed["/metrics"]]
    settled = memory[len(memory) // 3 :]
    print(f"\n{kind}: {rate:.0f} turns/s offered\nserved {_spread(served)}\nrefused {_spread(refused)}")
    print(*(f"{path} {_spread(probed[path])}" for path in PROBES), sep="\n")
    print(f"memory {memory[0]:.1f} MB at first, {settled[0]:.1f} a third of the way, {settled[-1]:.1f} at the end")

    assert len(served) + len(refused) == TURNS
    assert stored == len(served)
    assert {reply.headers["retry-after"] for reply in refused} == {"1"}
    assert max(metric(page.text, "turnstate_queue_depth") for page in probed["/metrics"]) <= QUEUE
    # A busy machine delays every request alike. What must hold even there is that only turns wait for the queue.
    idle = os.getloadavg()[0] < 1
    limit = 0.1 if idle else median(reply.seconds for reply in served) - QUEUE * TURN_SECONDS / 4
    for replies in (refused, probed["/healthz"], probed["/readyz"]):
        assert median(reply.seconds for reply in replies) < limit
    assert {reply.status for reply in probed["/healthz"]} == {200}
    assert median(reply.status for reply in probed["/readyz"]) == 200
    assert max(settled) < 1.15 * settled[0]
