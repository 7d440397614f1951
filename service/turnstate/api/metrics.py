"""Prometheus metrics. No label holds anything that a caller sent."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from turnstate.core.messages import TurnResult
from turnstate.core.state import RejectionCode
from turnstate.engines.base import Engine, Job
from turnstate.stores import Store

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_OUTCOMES = ("changed", "unchanged", "replayed", "refused", "overloaded", "failed")


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        own: dict[str, Any] = {"namespace": "turnstate", "registry": self.registry}
        timed: dict[str, Any] = {**own, "buckets": _SECONDS}
        self.requests = Histogram(
            "request_seconds", "Time to answer a request.", ["method", "route", "status"], **timed
        )
        self.queue = Histogram("queue_seconds", "Time that a turn waited for the model.", ["model"], **timed)
        self.inference = Histogram("inference_seconds", "Time to run a batch.", ["model"], **timed)
        self.store = Histogram("store_seconds", "Time in the store.", ["operation"], **timed)
        self.batch = Histogram(
            "batch_size", "Turns in a batch.", ["model"], buckets=(1, 2, 4, 8, 16, 32, 64, 128), **own
        )
        self.turns = Counter("turns", "Turns by outcome.", ["outcome"], **own)
        self.conflicts = Counter(
            "conflicts", "Writes that lost a race: retried here, or refused with 409 or 412.", ["kind"], **own
        )
        self.replays = Counter("replays", "Requests answered from their idempotency key.", **own)
        self.rejected = Counter("rejected_values", "Values that failed a check.", ["code"], **own)
        self.truncated = Counter(
            "truncated_turns", "Turns whose latest exchange was cut to fit the model.", ["model"], **own
        )
        self.accepted = Gauge("queue_depth", "Turn requests accepted and not yet answered.", **own)
        self.capacity = Gauge("queue_capacity", "The most that are accepted at once.", **own)
        self.store_up = Gauge("store_up", "Whether the store answered when last asked.", **own)
        self._info = Gauge(
            "model_info", "The models loaded.", ["model", "kind", "device", "precision", "digest"], **own
        )
        # A series that appears only with its first event hides that event from `rate`.
        for counter, labels in (
            (self.turns, _OUTCOMES),
            (self.rejected, get_args(RejectionCode)),
            (self.conflicts, ("retried", "refused")),
        ):
            for label in labels:
                counter.labels(label)

    def loaded(self, engines: Iterable[Engine]) -> None:
        for info in (engine.info for engine in engines):
            self._info.labels(info.name, info.kind, info.device, info.precision, info.digest[:12]).set(1)
            self.truncated.labels(info.name)

    def ran(self, engine: Engine, jobs: Sequence[Job], waits: Sequence[float], seconds: float) -> None:
        name = engine.info.name
        self.inference.labels(name).observe(seconds)
        self.batch.labels(name).observe(len(jobs))
        self.truncated.labels(name).inc(sum(job.truncated for job in jobs))
        for wait in waits:
            self.queue.labels(name).observe(wait)

    def tracked(self, result: TurnResult) -> None:
        self.turns.labels("changed" if result.changes else "unchanged").inc()
        for rejection in result.rejected:
            self.rejected.labels(rejection.code).inc()


class TimedStore:
    """Stands in for a store, timing each call."""

    def __init__(self, store: Store, metrics: Metrics) -> None:
        self._store, self._metrics = store, metrics

    def __getattr__(self, operation: str) -> Any:
        def timed(*args: Any) -> Any:
            with self._metrics.store.labels(operation).time():
                result = getattr(self._store, operation)(*args)
            if operation == "commit" and not result:
                self._metrics.conflicts.labels("retried").inc()
            return result

        return timed
