"""Sessions and turns."""

from __future__ import annotations

from typing import Annotated, Any
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, RootModel

from turnstate.api import examples
from turnstate.api.access import USER
from turnstate.api.bodies import JSON, read_body, respond, takes
from turnstate.api.problems import documented
from turnstate.api.service import service_of
from turnstate.core.dialogue import Turn, Write
from turnstate.core.documents import parse_json
from turnstate.core.messages import SessionReply, SessionRequest, TrackRequest, TurnResult
from turnstate.errors import InputError
from turnstate.tracker.journal import Conditions, Replayed

router = APIRouter(prefix="/v1", tags=["sessions"], dependencies=[USER], responses=documented(401, 404, 422, 503))
Id = Annotated[str, Path(description="1 to 200 printable characters without `/`.", examples=["order-17"])]

_IF_MATCH = {
    "name": "If-Match",
    "in": "header",
    "schema": {"type": "string"},
    "description": "Refuse with 412 unless this is still the ETag.",
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
    "description": "A repeat with the same key gets the first reply, and changes nothing.",
}
_CONDITIONAL = {"parameters": [_IF_MATCH, _KEY]}
_SESSION = {
    "model": SessionReply,
    "description": "The session",
    "headers": {"ETag": {"schema": {"type": "string"}}},
    "content": {JSON: {"example": examples.REPLY}},
}
_WRITE = {200: _SESSION} | documented(409, 412, 413)


class StatePatch(RootModel[dict[str, Write]]):
    """Slot id to a value, to null, or to `{"status": "dontcare"}`."""


class History(BaseModel):
    turns: list[dict[str, Any]]


class Tracked(BaseModel):
    turns: list[TurnResult]


def _conditions(request: Request) -> Conditions:
    key = request.headers.get("idempotency-key")
    if key is not None and not 0 < len(key) <= 255:
        raise InputError("an Idempotency-Key is 1 to 255 characters")
    return Conditions(request.headers.get("if-match"), key)


async def _text(request: Request) -> str:
    return await read_body(request, service_of(request).settings.max_body_bytes)


def _session(request: Request, reply: SessionReply, *, created: bool = False) -> Response:
    headers = {"ETag": reply.etag}
    if created:
        headers["Location"] = f"/v1/sessions/{quote(reply.id, safe='')}"
    if isinstance(reply, Replayed):
        service_of(request).metrics.replays.inc()
        headers["Idempotent-Replayed"] = "true"
    return respond(reply, 201 if created else 200, headers)


async def _open(request: Request, session_id: str | None) -> Response:
    text, sessions = await _text(request), service_of(request).tracker.sessions
    reply, created = await to_thread.run_sync(lambda: sessions.open(session_id, parse_json(text).to(SessionRequest)))
    return _session(request, reply, created=created)


# Routes are tried in order, so the busiest comes first.
@router.post(
    "/sessions/{id}/turns", responses=_WRITE | documented(429), openapi_extra=takes(Turn, examples.TURN) | _CONDITIONAL
)
async def post_turn(id: Id, request: Request) -> Response:
    """Track one exchange."""
    service, text = service_of(request), await _text(request)
    with service.admitted():
        conditions = _conditions(request)
        reply = await service.run_turn(lambda: service.tracker.sessions.turn(id, parse_json(text).to(Turn), conditions))
    if isinstance(reply, Replayed):
        service.metrics.turns.labels("replayed").inc()
    else:
        service.metrics.tracked(reply)
    return _session(request, reply)


@router.post(
    "/sessions",
    status_code=201,
    responses={201: _SESSION} | documented(409, 413),
    openapi_extra=takes(SessionRequest, examples.SESSION),
)
async def create_session(request: Request) -> Response:
    """Open a session under a new id. To retry safely, choose the id and use PUT."""
    return await _open(request, None)


@router.put(
    "/sessions/{id}",
    status_code=201,
    responses={200: _SESSION, 201: _SESSION} | documented(409, 413),
    openapi_extra=takes(SessionRequest, examples.SESSION),
)
async def put_session(id: Id, request: Request) -> Response:
    """Open a session. The same request again is 200 and resets nothing; a different one is 409."""
    return await _open(request, id)


@router.get("/sessions/{id}", responses={200: _SESSION})
def get_session(id: Id, request: Request) -> Response:
    """Reading does not extend a session's life."""
    return _session(request, service_of(request).tracker.sessions.get(id))


@router.delete("/sessions/{id}", status_code=204, responses=documented(412), openapi_extra={"parameters": [_IF_MATCH]})
def delete_session(id: Id, request: Request) -> None:
    """Remove the session, its utterances and any recording made under its id."""
    service_of(request).tracker.sessions.delete(id, _conditions(request))


@router.get("/sessions/{id}/turns")
def get_turns(id: Id, request: Request) -> History:
    """The history, in the dialogue format."""
    return History(turns=service_of(request).tracker.sessions.turns(id))


@router.patch("/sessions/{id}/state", responses=_WRITE, openapi_extra=takes(StatePatch, examples.PATCH) | _CONDITIONAL)
async def patch_state(id: Id, request: Request) -> Response:
    """Write slots: all of them, or none."""
    text, sessions = await _text(request), service_of(request).tracker.sessions
    reply = await to_thread.run_sync(
        lambda: sessions.patch(id, parse_json(text).to(StatePatch).root, _conditions(request))
    )
    return _session(request, reply)


@router.post("/sessions/{id}/undo", responses=_WRITE, openapi_extra=_CONDITIONAL)
def undo(id: Id, request: Request) -> Response:
    """Go back to before the last write not yet undone, history included."""
    return _session(request, service_of(request).tracker.sessions.undo(id, _conditions(request)))


@router.post(
    "/track", response_model=Tracked, responses=documented(413, 429), openapi_extra=takes(TrackRequest, examples.TRACK)
)
async def track(request: Request) -> Response:
    """Track a whole dialogue, and store nothing."""
    service, text = service_of(request), await _text(request)

    def run() -> list[TurnResult]:
        body = parse_json(text).to(TrackRequest)
        service.settings.check_track(len(body.turns))
        return service.tracker.track(body)

    with service.admitted():
        results = await service.run_turn(run)
    for result in results:
        service.metrics.tracked(result)
    return respond(Tracked(turns=results))
