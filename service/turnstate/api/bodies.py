"""Request bodies, counted as they stream and parsed by the same readers as files."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from turnstate.core.documents import Document, parse_json, parse_yaml
from turnstate.errors import InputError, TooLargeError

JSON, YAML = "application/json", "application/yaml"


async def read_body(request: Request, limit: int) -> str:
    declared, body = request.headers.get("content-length", ""), bytearray()
    too_large = TooLargeError(f"the body is over the limit of {limit} bytes")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
        return body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the body is not UTF-8 text") from None
    except ClientDisconnect:
        raise InputError("the body was cut short") from None


def parse_schema_body(request: Request, text: str) -> Document:
    """JSON if the content type says so, and otherwise YAML."""
    return parse_json(text) if "json" in request.headers.get("content-type", "").lower() else parse_yaml(text)


def respond(reply: BaseModel, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(reply.model_dump_json(), status, headers, JSON)


def takes(model: type[BaseModel], example: Any, *media_types: str) -> dict[str, Any]:
    """The OpenAPI description of a body."""
    content = {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}, "example": example}
    return {"requestBody": {"required": True, "content": dict.fromkeys(media_types or [JSON], content)}}
