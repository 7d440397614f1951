"""Models, probes and metrics."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from turnstate.api.access import USER
from turnstate.api.problems import documented
from turnstate.api.service import service_of
from turnstate.engines.base import ModelInfo
from turnstate.errors import UnavailableError

router = APIRouter(tags=["status"])


class ModelList(BaseModel):
    models: list[ModelInfo]


class Health(BaseModel):
    status: str = "ok"


@router.get("/v1/models", dependencies=[USER], responses=documented(401))
async def list_models(request: Request) -> ModelList:
    """The first is the default."""
    return ModelList(models=[engine.info for engine in service_of(request).tracker.models.engines])


@router.get("/healthz")
async def healthz() -> Health:
    """The process is alive."""
    return Health()


@router.get("/readyz", responses=documented(503))
async def readyz(request: Request) -> Health:
    """The models are warm, the store answers, and the service is not shutting down."""
    service = service_of(request)
    if service.draining:
        raise UnavailableError("the service is shutting down", code="draining")
    if not await service.store_answers():
        raise UnavailableError("the store does not answer", code="store_unavailable")
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """In Prometheus' text format."""
    service = service_of(request)
    await service.store_answers()
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
