"""Start the service, and stop it without dropping what it has accepted."""

from __future__ import annotations

import gc
import ipaddress
import logging
import socket
import time
from pathlib import Path
from types import FrameType

import uvicorn

from turnstate.api.app import create_app
from turnstate.api.service import Service
from turnstate.engines import bundle
from turnstate.errors import InputError
from turnstate.files import located, read_schema
from turnstate.settings import Settings
from turnstate.stores import open_store

log = logging.getLogger("turnstate")
_IDLE_SECONDS = 75  # over a load balancer's usual 60, so that it never reuses a connection just as it is closed here
_FINISH_SECONDS = 60


def build_service(settings: Settings) -> Service:
    """What is quick to check comes first, so that a typo does not wait for a model."""
    schemas = {path: read_schema(Path(path)) for path in settings.schemas}
    for path, schema in schemas.items():
        with located(path):
            settings.check_schema(schema)
            if any(other.name == schema.name and other.digest != schema.digest for other in schemas.values()):
                raise InputError(f"another --schema file is also named {schema.name!r}")
    store = open_store(settings.store)
    models = settings.model or [bundle.default_model(settings.device)]
    service = Service(
        settings, [bundle.load(m, settings.device, settings.precision, settings.threads) for m in models], store
    )
    for schema in schemas.values():
        service.tracker.schemas.put(schema)
    service.tracker.prepare(models)
    return service


class _Server(uvicorn.Server):
    def __init__(self, service: Service, url: str) -> None:
        super().__init__(
            uvicorn.Config(
                create_app(service),
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_keep_alive=_IDLE_SECONDS,
                timeout_graceful_shutdown=_FINISH_SECONDS,
            )
        )
        self._service, self._url, self._stop_at = service, url, float("inf")

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """Ready is announced only here, where a signal already leads to an orderly stop."""
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # what start-up made is never garbage, and scanning it would pause a turn
            infos = [engine.info for engine in self._service.tracker.models.engines]
            models = ", ".join(f"{info.name} ({info.device}, {info.precision})" for info in infos)
            log.info("ready on %s with %s", self._url, models)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Go unready, so that a load balancer turns away, then stop listening. A second signal does not wait."""
        self.force_exit = self.should_exit
        self.should_exit, self._service.draining = self._service.draining, True
        self._stop_at = time.monotonic() + self._service.settings.drain_seconds

    async def on_tick(self, counter: int) -> bool:
        self.should_exit |= time.monotonic() >= self._stop_at
        return await super().on_tick(counter)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(service: Service) -> None:
    settings = service.settings
    listener = _listen(settings.host, settings.port)
    address, port = listener.getsockname()[:2]
    if not (ipaddress.ip_address(address).is_loopback or settings.api_keys or settings.admin_keys):
        log.warning(
            "listening beyond loopback with no key: anyone who can reach the port can read sessions; "
            "set TURNSTATE_API_KEYS"
        )
    _Server(service, f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}").run([listener])
    log.info("stopped")
