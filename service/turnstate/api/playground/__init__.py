"""The playground: one static page that calls the public API."""

from __future__ import annotations

from importlib.resources import files
from pathlib import PurePath

from fastapi import APIRouter, HTTPException, Response

router = APIRouter(include_in_schema=False)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache", "Referrer-Policy": "no-referrer"}
# Not `mimetypes`, whose answer for .js depends on the host, and browsers refuse a module of the wrong type.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".yaml": "text/plain",
}
_FILES = {file.name: file for file in (files(__name__) / "static").iterdir()}


@router.api_route("/", methods=["GET", "HEAD"])
def page() -> Response:
    return asset("index.html")


@router.api_route("/playground/{name}", methods=["GET", "HEAD"])
def asset(name: str) -> Response:
    media_type = _MEDIA_TYPES.get(PurePath(name).suffix)
    if name not in _FILES or media_type is None:
        raise HTTPException(404)
    return Response(_FILES[name].read_bytes(), headers=_HEADERS, media_type=media_type)
