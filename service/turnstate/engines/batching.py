"""Run turns from many sessions together, one batch at a time."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from turnstate.core.state import Proposal
from turnstate.engines.base import PASS_TOKENS, Engine, Job
from turnstate.errors import UnavailableError

log = logging.getLogger("turnstate")
DEFAULT_TOKENS = {"cpu": 1024, "cuda": PASS_TOKENS["cuda"]}
# Given a batch, the seconds that each job waited, and the seconds that the batch ran.
Observer = Callable[[Engine, Sequence[Job], Sequence[float], float], None]


@dataclass(eq=False)
class _Waiting:
    engine: Engine
    job: Job
    since: float = field(default_factory=time.perf_counter)
    result: Future[list[Proposal]] = field(default_factory=Future)


class Batcher:
    """Takes whatever is waiting, up to a budget of padded tokens, and never waits for more.

    A turn that finds the engines idle runs on its caller's thread, which spares two hand-overs.
    """

    def __init__(self, tokens: int | None, observe: Observer) -> None:
        self._tokens, self._observe = tokens, observe
        self._waiting: deque[_Waiting] = deque()
        self._changed = threading.Condition()
        self._closed = self._busy = False
        self._thread = threading.Thread(target=self._work, name="batcher", daemon=True)
        self._thread.start()

    def __call__(self, engine: Engine, job: Job) -> list[Proposal]:
        entry = _Waiting(engine, job)
        with self._changed:
            if self._closed:
                raise UnavailableError("the service is shutting down", code="draining")
            if alone := not (self._busy or self._waiting):
                self._busy = True
            else:
                self._waiting.append(entry)
        if alone:
            self._run_and_release([entry])
        return entry.result.result()

    def close(self) -> None:
        """Finish what is waiting, then stop."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while batch := self._take():
            self._run_and_release(batch)

    def _take(self) -> list[_Waiting]:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy and (self._waiting or self._closed))
            self._busy = bool(self._waiting)
            batch: list[_Waiting] = []
            rows = width = 0
            for entry in [entry for entry in self._waiting if entry.engine is self._waiting[0].engine]:
                rows, width = rows + entry.job.rows, max(width, entry.job.width)
                if batch and rows * width > (self._tokens or DEFAULT_TOKENS[entry.engine.info.device]):
                    break
                batch.append(entry)
                self._waiting.remove(entry)
            return batch

    def _run_and_release(self, batch: list[_Waiting]) -> None:
        try:
            self._run(batch)
        finally:
            with self._changed:
                self._busy = False
                if self._waiting or self._closed:
                    self._changed.notify()

    def _run(self, batch: list[_Waiting]) -> None:
        engine, jobs, started = batch[0].engine, [entry.job for entry in batch], time.perf_counter()
        try:
            results = list(zip(batch, engine.run(jobs), strict=True))
        except Exception as error:
            if len(batch) == 1:
                batch[0].result.set_exception(error)
                return
            for entry in batch:  # one turn's failure must not be its neighbours'
                self._run([entry])
            return
        try:
            self._observe(engine, jobs, [started - entry.since for entry in batch], time.perf_counter() - started)
        except Exception:  # the batch's turns must still get their results
            log.exception("a batch was not measured")
        for entry, proposals in results:
            entry.result.set_result(proposals)
