"""The FastAPI application."""

from __future__ import annotations

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from http import HTTPStatus

import anyio
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from turnstate.api import openapi, playground, schema_routes, session_routes, status_routes
from turnstate.api.middleware import Observed
from turnstate.api.problems import problem, status_of
from turnstate.api.service import Service, service_of
from turnstate.core.documents import explain
from turnstate.errors import TurnstateError, UnavailableError

log = logging.getLogger("turnstate")


def routes_only() -> FastAPI:
    """The routes with no service behind them, which is enough to describe the API."""
    app = FastAPI(
        title="turnstate",
        version="1",
        summary="Dialogue state tracking: a schema in, typed slot values out.",
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        lifespan=_lifespan,
        exception_handlers={TurnstateError: _refused, HTTPException: _unrouted, RequestValidationError: _malformed},
    )
    for module in (session_routes, schema_routes, status_routes, playground):
        app.include_router(module.router)
    app.openapi = cache(partial(openapi.describe, app))  # type: ignore[method-assign]
    return app


def create_app(service: Service) -> FastAPI:
    """The service is closed when the application shuts down."""
    app = routes_only()
    app.state.service = service
    app.add_middleware(Observed, metrics=service.metrics)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    service: Service = app.state.service
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(_sweep, service)
        yield
        tasks.cancel_scope.cancel()
    service.close()


async def _sweep(service: Service) -> None:
    while True:
        try:
            await anyio.to_thread.run_sync(service.tracker.store.sweep)
        except UnavailableError as error:
            log.warning("expired sessions were not swept: %s", error)
        await anyio.sleep(service.settings.sweep_seconds)


async def _refused(request: Request, error: TurnstateError) -> Response:
    if error.code in ("write_conflict", "stale_etag"):
        service_of(request).metrics.conflicts.labels("refused").inc()
    if (status := status_of(error)) == HTTPStatus.INTERNAL_SERVER_ERROR:
        log.error("%s", error)
    return problem(status, error.code, str(error))


async def _unrouted(request: Request, error: HTTPException) -> Response:
    code = HTTPStatus(error.status_code).name.lower()
    return problem(error.status_code, code, "no route takes this method and path; /docs lists them", error.headers)


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    return problem(422, "invalid_input", explain(error.errors()))
