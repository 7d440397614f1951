"""The schema registry."""

from __future__ import annotations

import json
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel

from turnstate.api import examples
from turnstate.api.access import ADMIN, USER
from turnstate.api.bodies import JSON, YAML, parse_schema_body, read_body, respond, takes
from turnstate.api.problems import documented
from turnstate.api.service import service_of
from turnstate.core.messages import SchemaVersion
from turnstate.core.schema import Schema, Service, Slot
from turnstate.errors import InputError

router = APIRouter(prefix="/v1", tags=["schemas"], responses=documented(401, 404, 422, 503))
Name = Annotated[str, Path(examples=["pizzeria"])]
_BODY = takes(Schema, examples.SCHEMA, JSON, YAML)
_LINES = "application/jsonl"


class SchemaList(BaseModel):
    schemas: list[SchemaVersion]


class StoredSchema(SchemaVersion):
    """A schema as it was registered, with its version."""

    description: str = ""
    slots: list[Slot] | None = None
    services: list[Service] | None = None
    min_confidence: float | None = None
    record_days: float | None = None


@router.put(
    "/schemas/{name}",
    dependencies=[ADMIN],
    status_code=201,
    response_model=SchemaVersion,
    responses={200: {"model": SchemaVersion, "description": "Nothing changed"}} | documented(403, 413),
    openapi_extra=_BODY,
)
async def put_schema(name: Name, request: Request) -> Response:
    """Register a schema, in JSON or YAML. A changed one gets the next version; open sessions keep theirs."""
    service = service_of(request)
    text = await read_body(request, service.settings.max_schema_bytes)

    def put() -> Response:
        document = parse_schema_body(request, text)
        if isinstance(document.data, dict):
            document.data.setdefault("name", name)
            document.data.pop("version", None)  # so that what GET gave can be sent back
        if (schema := document.to(Schema)).name != name:
            raise InputError(
                f"the schema is named {schema.name!r}, and the path says {name[:100]!r}; make them the same"
            )
        version, created = service.tracker.schemas.put(schema)
        return respond(version, 201 if created else 200)

    return await to_thread.run_sync(put)


@router.post("/validate", dependencies=[USER], response_model=Schema, responses=documented(413), openapi_extra=_BODY)
async def validate_schema(request: Request) -> Response:
    """Check a schema and give it back as JSON. Stores nothing."""
    settings = service_of(request).settings
    text = await read_body(request, settings.max_body_bytes)
    schema = await to_thread.run_sync(lambda: parse_schema_body(request, text).to(Schema))
    settings.check_schema(schema)
    return Response(schema.model_dump_json(exclude_defaults=True), media_type=JSON)


@router.get("/schemas", dependencies=[USER])
def list_schemas(request: Request) -> SchemaList:
    """Each schema's latest version."""
    return SchemaList(schemas=service_of(request).tracker.schemas.latest())


@router.get("/schemas/{name}", dependencies=[USER], response_model=StoredSchema)
def get_schema(name: Name, request: Request) -> Response:
    """The latest version."""
    return _stored(*service_of(request).tracker.schemas.find(name))


@router.get("/schemas/{name}/versions/{version}", dependencies=[USER], response_model=StoredSchema)
def get_schema_version(name: Name, version: Annotated[int, Path(examples=[1])], request: Request) -> Response:
    """A version never changes."""
    return _stored(*service_of(request).tracker.schemas.find(name, version))


def _stored(version: SchemaVersion, schema: Schema) -> Response:
    return JSONResponse(version.model_dump() | schema.model_dump(mode="json", exclude_defaults=True))


@router.delete("/schemas/{name}", dependencies=[ADMIN], status_code=204, responses=documented(403))
def delete_schema(name: Name, request: Request) -> None:
    """Open sessions go on, and version numbers are never reused."""
    service_of(request).tracker.schemas.delete(name)


_EXPORT: dict[int | str, dict[str, Any]] = {200: {"description": "One dialogue a line", "content": {_LINES: {}}}}


@router.get(
    "/schemas/{name}/dialogues", dependencies=[ADMIN], response_class=Response, responses=_EXPORT | documented(403)
)
def export_dialogues(name: Name, request: Request) -> Response:
    """The dialogues recorded under the schema's `record_days`."""
    dialogues = service_of(request).tracker.recordings(name)
    return StreamingResponse(
        (json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in dialogues), media_type=_LINES
    )
