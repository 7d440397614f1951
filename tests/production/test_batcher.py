from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.production.helpers import SCHEMA, GatedEngine, wait_until
from tests.support.scripted import ScriptedEngine
from turnstate.core.schema import Schema
from turnstate.core.state import Proposal
from turnstate.engines.base import Exchange, Job, Query
from turnstate.engines.batching import Batcher
from turnstate.errors import UnavailableError


def job(user: str, rows: int = 1, width: int = 10) -> Job:
    return Job(Query(Schema.model_validate(SCHEMA), Exchange("", user)), None, rows, width)


def run_queued(tokens: int | None, work: Sequence[tuple[GatedEngine, Job]]) -> list[Future[list[Proposal]]]:
    """Queue all of `work`, in order, behind a turn that is running; then close the batcher."""
    blocker = GatedEngine()
    with ThreadPoolExecutor(len(work) + 1) as pool, closing(Batcher(tokens, lambda *_: None)) as batcher:
        pool.submit(batcher, blocker, job("first"))
        wait_until(lambda: blocker.batches)
        results = []
        for engine, each in work:
            engine.gate.set()
            results.append(pool.submit(batcher, engine, each))
            wait_until(lambda: len(batcher._waiting) == len(results))
        blocker.gate.set()
    return results


@pytest.mark.parametrize(
    ("tokens", "shapes", "batches"),
    [
        (30, [(1, 10)] * 4, ["012", "3"]),
        (100, [(1, 10), (1, 10), (1, 50), (1, 10)], ["01", "23"]),
        (100, [(6, 10), (5, 10), (5, 10)], ["0", "12"]),
        (100, [(1, 10), (50, 50), (1, 10)], ["0", "1", "2"]),
        (None, [(1, 512)] * 3, ["01", "2"]),
    ],
    ids=["full", "padding counts", "rows count", "oversized runs alone", "default"],
)
def test_batches_keep_to_the_budget_in_order_of_arrival(
    tokens: int | None, shapes: list[tuple[int, int]], batches: list[str]
) -> None:
    engine = GatedEngine()
    run_queued(tokens, [(engine, job(str(number), *shape)) for number, shape in enumerate(shapes)])
    assert ["".join(batch) for batch in engine.batches] == batches


def test_each_model_has_its_own_batch_and_each_turn_its_own_result() -> None:
    one, two = GatedEngine("one"), GatedEngine("two")
    results = run_queued(100, [(one, job("note=a")), (two, job("note=b")), (one, job("note=c"))])
    assert (one.batches, two.batches) == ([["note=a", "note=c"]], [["note=b"]])
    assert [result.result()[0].text for result in results] == ["a", "b", "c"]


def test_one_failure_spares_its_neighbours() -> None:
    engine = GatedEngine()
    before, failed, after = run_queued(100, [(engine, job(user)) for user in ("note=a", "fail", "note=b")])
    assert len(engine.batches[0]) == 3
    assert isinstance(failed.exception(), RuntimeError)
    assert (before.result()[0].text, after.result()[0].text) == ("a", "b")


def test_batches_never_overlap_whichever_thread_runs_them() -> None:
    inside = threading.Lock()

    class Alone(ScriptedEngine):
        def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
            assert inside.acquire(blocking=False)
            time.sleep(0.001)
            inside.release()
            return super().run(jobs)

    engine = Alone()
    with closing(Batcher(20, lambda *_: None)) as batcher, ThreadPoolExecutor(3) as pool:
        texts = list(pool.map(lambda n: batcher(engine, job(f"note={n}"))[0].text, range(200)))
    assert texts == [str(n) for n in range(200)]


def test_a_broken_observer_costs_no_turn() -> None:
    with closing(Batcher(None, lambda *_: 1 / 0)) as batcher:
        assert [batcher(ScriptedEngine(), job(f"note={n}"))[0].text for n in "ab"] == ["a", "b"]


def test_a_closed_batcher_refuses() -> None:
    (batcher := Batcher(None, lambda *_: None)).close()
    with pytest.raises(UnavailableError, match="shutting down"):
        batcher(ScriptedEngine(), job("note=a"))
