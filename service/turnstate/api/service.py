"""What the routes share: the tracker, the bounded queue in front of it, keys and readiness."""

from __future__ import annotations

import hashlib
import hmac
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar, cast

from anyio import CapacityLimiter, move_on_after, to_thread
from pydantic import SecretStr
from starlette.requests import HTTPConnection

from turnstate.api.metrics import Metrics, TimedStore
from turnstate.api.problems import status_of
from turnstate.engines.base import Engine
from turnstate.engines.batching import Batcher
from turnstate.errors import ForbiddenError, OverloadedError, TurnstateError, UnauthorizedError, UnavailableError
from turnstate.settings import Settings
from turnstate.stores import Store
from turnstate.tracker import Tracker

log = logging.getLogger("turnstate")
T = TypeVar("T")
_PROBE_SECONDS = 1


def _digests(keys: Sequence[SecretStr]) -> list[bytes]:
    return [hashlib.sha256(key.get_secret_value().encode()).digest() for key in keys]


class Service:
    def __init__(self, settings: Settings, engines: Sequence[Engine], store: Store) -> None:
        self.settings, self.metrics = settings, Metrics()
        self.metrics.loaded(engines)
        self.metrics.capacity.set(settings.max_queue)
        self._batcher = Batcher(settings.batch_tokens, self.metrics.ran)
        self.tracker = Tracker(engines, cast(Store, TimedStore(store, self.metrics)), settings, self._batcher)
        self.draining = False
        self._accepted, self._store_answered = 0, True
        # Turns and probes each have their own threads, so that a full queue starves neither reads nor probes.
        self._turn_threads, self._probe_threads = CapacityLimiter(settings.max_queue), CapacityLimiter(4)
        self._api_keys, self._admin_keys = _digests(settings.api_keys), _digests(settings.admin_keys)

    def authorise(self, request: HTTPConnection, *, admin: bool) -> None:
        if not (self._api_keys or self._admin_keys):
            return
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        given = hashlib.sha256(key.encode("latin-1").strip()).digest()
        is_user, is_admin = (
            sum(hmac.compare_digest(given, k) for k in keys) for keys in (self._api_keys, self._admin_keys)
        )
        if scheme.lower() != "bearer" or not (is_user or is_admin):
            raise UnauthorizedError("send a valid key in the header `Authorization: Bearer KEY`")
        if admin and not is_admin:
            raise ForbiddenError("this needs one of the keys in TURNSTATE_ADMIN_KEYS")

    @contextmanager
    def admitted(self) -> Iterator[None]:
        """Hold a place in the queue, or refuse at once. Only the event loop calls this, so it needs no lock."""
        if self._accepted >= self.settings.max_queue:
            self.metrics.turns.labels("overloaded").inc()
            raise OverloadedError("the queue is full and nothing was changed; send the request again shortly")
        self._accepted += 1
        try:
            with self.metrics.accepted.track_inprogress():
                yield
        except Exception as error:
            self.metrics.turns.labels(
                "refused" if isinstance(error, TurnstateError) and status_of(error) < 500 else "failed"
            ).inc()
            raise
        finally:
            self._accepted -= 1

    async def run_turn(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work, limiter=self._turn_threads)

    async def store_answers(self) -> bool:
        answered = False
        with move_on_after(_PROBE_SECONDS), suppress(UnavailableError):
            await to_thread.run_sync(self.tracker.store.ping, limiter=self._probe_threads, abandon_on_cancel=True)
            answered = True
        self.metrics.store_up.set(answered)
        if answered != self._store_answered:
            log.warning("the store answers again" if answered else "the store does not answer")
            self._store_answered = answered
        return answered

    def close(self) -> None:
        self._batcher.close()
        self.tracker.close()


def service_of(request: HTTPConnection) -> Service:
    service: Service = request.app.state.service
    return service
