"""A running service, with the same shape as `Tracker`."""

from __future__ import annotations

import json
import os
import random
import secrets
import time
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from turnstate import __version__, errors
from turnstate.conversation import SchemaLike, Session, schema_or_name
from turnstate.core.dialogue import Turn, Write, Writes
from turnstate.core.documents import Document
from turnstate.core.messages import SchemaVersion, SessionReply, SessionRequest, TrackRequest, TurnResult
from turnstate.core.schema import Schema

__all__ = ["Client"]

Reply = TypeVar("Reply", bound=BaseModel)

_ERRORS: dict[int, type[errors.TurnstateError]] = {
    401: errors.UnauthorizedError,
    403: errors.ForbiddenError,
    404: errors.NotFoundError,
    409: errors.ConflictError,
    412: errors.PreconditionError,
    413: errors.TooLargeError,
    422: errors.InputError,
    429: errors.OverloadedError,
    502: errors.UnavailableError,  # this and 504 are a proxy's way to report a connection error
    503: errors.UnavailableError,
    504: errors.UnavailableError,
}
_FIRST_WAIT, _LONGEST_BACKOFF, _LONGEST_WAIT = 0.25, 8, 60  # seconds


class Client:
    """Track dialogues over HTTP. Safe to share between threads.

    `key` defaults to TURNSTATE_KEY. `timeout` is in seconds, for each attempt. A request that meets a connection error,
    an overloaded or unavailable service, or a write conflict is sent again up to `retries` times, and applies once.
    """

    def __init__(
        self,
        url: str,
        key: str | None = None,
        *,
        timeout: float | None = 60,
        retries: int = 4,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        if retries < 0:
            raise errors.InputError("`retries` must be 0 or more")
        headers = _headers(os.environ.get("TURNSTATE_KEY", "") if key is None else key)
        self._http = httpx.Client(base_url=_base(url), headers=headers, timeout=timeout, transport=transport)
        self._wire = _Wire(self._http, retries)

    def session(self, schema: SchemaLike, *, id: str | None = None, **options: Any) -> Session:
        """Open a session on a file, a mapping, or a registered name. `options` are those of the session route.

        A file or mapping is registered if it differs from the latest version, and only that needs an admin key.
        """
        session_id = secrets.token_hex(12) if id is None else id
        path, found = _session_path(session_id), schema_or_name(schema)
        name = found if isinstance(found, str) else found.name
        body = _plain(Document({"schema": name, **options}).to(SessionRequest))
        if not isinstance(found, str):
            body["version"] = self._version_of(found)
        _read(self._wire.send("PUT", path, body), SessionReply)
        return Session(_Sessions(self._wire), session_id)

    def track(self, request: TrackRequest | Mapping[str, Any]) -> list[TurnResult]:
        """Run a whole dialogue and store nothing. A mapping is the body of the track route."""
        checked = request if isinstance(request, TrackRequest) else Document(dict(request)).to(TrackRequest)
        schema = checked.schema_ if isinstance(checked.schema_, str) else _plain(checked.schema_)
        body = {"schema": schema, **_plain(checked, exclude={"schema_"})}
        return _read(self._wire.send("POST", "v1/track", body), _Tracked).turns

    def recordings(self, schema: str) -> Iterator[dict[str, Any]]:
        """The dialogues kept under a schema's `record_days`. Needs an admin key."""
        response = self._wire.send("GET", f"{_schema_path(schema)}/dialogues")
        try:
            return iter([json.loads(line) for line in response.content.splitlines()])
        except ValueError:
            raise _foreign(response) from None

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def _version_of(self, schema: Schema) -> int:
        path, body = _schema_path(schema.name), _plain(schema)
        try:
            latest = self._wire.send("GET", path)
        except errors.NotFoundError:
            pass
        else:
            version = _read(latest, SchemaVersion).version
            if latest.json() == {**body, "version": version}:
                return version
        return _read(self._wire.send("PUT", path, body), SchemaVersion).version


class _Tracked(BaseModel):
    turns: list[TurnResult]


class _History(BaseModel):
    turns: list[dict[str, Any]]


class _Sessions:
    """The `Backend` of a remote session."""

    def __init__(self, wire: _Wire) -> None:
        self._wire = wire

    def get(self, session_id: str) -> SessionReply:
        return _read(self._wire.send("GET", _session_path(session_id)), SessionReply)

    def turn(self, session_id: str, turn: Turn) -> SessionReply:
        return self._write("POST", session_id, "turns", _plain(turn))

    def patch(self, session_id: str, values: Mapping[str, Write]) -> SessionReply:
        body = _plain(Document({"set": dict(values)}).to(Writes)).get("set", {})
        return self._write("PATCH", session_id, "state", body)

    def undo(self, session_id: str) -> SessionReply:
        return self._write("POST", session_id, "undo", None)

    def turns(self, session_id: str) -> list[dict[str, Any]]:
        return _read(self._wire.send("GET", f"{_session_path(session_id)}/turns"), _History).turns

    def delete(self, session_id: str) -> None:
        self._wire.send("DELETE", _session_path(session_id))

    def _write(self, method: str, session_id: str, route: str, body: Any) -> SessionReply:
        path = f"{_session_path(session_id)}/{route}"
        return _read(self._wire.send(method, path, body, {"Idempotency-Key": secrets.token_hex(16)}), SessionReply)


class _Wire:
    """One logical request, however many attempts it takes."""

    def __init__(self, http: httpx.Client, retries: int) -> None:
        self._http, self._retries = http, retries

    def send(
        self, method: str, path: str, body: Any = None, headers: Mapping[str, str] | None = None
    ) -> httpx.Response:
        if self._http.is_closed:
            raise errors.InputError("the client is closed; make a new one", code="client_closed")
        content = None if body is None else json.dumps(body)
        request = self._http.build_request(method, path, content=content, headers=headers)
        attempt, maybe_applied = 0, False
        while True:
            error: errors.TurnstateError
            try:
                response = self._http.send(request)
            except httpx.RequestError as cause:
                reason = str(cause) or type(cause).__name__
                error = errors.UnavailableError(f"no reply from {_place(request)}: {reason}", code="unreachable")
                error.__cause__, asked = cause, 0.0
            else:
                # After a delete whose reply was lost, "not found" is the outcome that was asked for.
                if response.is_success or (method == "DELETE" and maybe_applied and response.status_code == 404):
                    return response
                error, asked = _problem(response), _retry_after(response)
            if not _passing(error) or attempt == self._retries or asked > _LONGEST_WAIT:
                raise error
            maybe_applied |= isinstance(error, errors.UnavailableError)
            time.sleep(asked + min(_FIRST_WAIT * 2 ** min(attempt, 16), _LONGEST_BACKOFF) * random.uniform(0.5, 1))
            attempt += 1


def _passing(error: errors.TurnstateError) -> bool:
    return isinstance(error, errors.UnavailableError | errors.OverloadedError) or error.code == "write_conflict"


def _retry_after(response: httpx.Response) -> float:
    text = response.headers.get("retry-after", "")
    if text.isdecimal():
        return float(text)
    try:
        return max((parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds(), 0)
    except (ValueError, TypeError):
        return 0


class _Problem(BaseModel):
    code: str
    detail: str


def _problem(response: httpx.Response) -> errors.TurnstateError:
    kind = _ERRORS.get(response.status_code, errors.TurnstateError)
    try:
        problem = _Problem.model_validate_json(response.content)
    except ValidationError:
        return kind(f"{_place(response.request)} answered {response.status_code} {response.reason_phrase}")
    own = {error.code: error for error in (errors.ModelError, errors.StoreVersionError)}  # these share status 500
    return own.get(problem.code, kind)(problem.detail, code=problem.code)


def _read(response: httpx.Response, model: type[Reply]) -> Reply:
    try:
        return model.model_validate_json(response.content)
    except ValidationError:
        raise _foreign(response) from None


def _foreign(response: httpx.Response) -> errors.TurnstateError:
    return errors.TurnstateError(
        f"the reply from {_place(response.request)} is not a turnstate reply; check the URL", code="bad_reply"
    )


def _place(request: httpx.Request) -> str:
    """Without a password or a session id, since errors get logged."""
    return f"{request.url.scheme}://{request.url.netloc.decode()}"


def _plain(model: BaseModel, exclude: set[str] | None = None) -> dict[str, Any]:
    # Not pydantic's JSON, which writes NaN as null, and null clears a slot.
    plain: dict[str, Any] = json.loads(
        json.dumps(model.model_dump(exclude_defaults=True, exclude=exclude), default=_iso)
    )
    return plain


def _iso(value: Any) -> str:
    if not hasattr(value, "isoformat"):
        raise errors.InputError(f"a {type(value).__name__} cannot be sent as JSON")
    return str(value.isoformat())


def _base(url: str) -> httpx.URL:
    try:
        base = httpx.URL(url)
        base.host.encode("idna")  # otherwise an empty label fails later, in the resolver
        if base.scheme in ("http", "https") and base.host and not base.query:
            return base
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise errors.InputError("the service's URL must look like http://127.0.0.1:8000")


def _headers(key: str) -> dict[str, str]:
    headers = {"Content-Type": "application/json", "User-Agent": f"turnstate/{__version__}"}
    if key := key.strip():
        if not (key.isascii() and key.isprintable()):
            raise errors.InputError("a key is printable ASCII; check `key` or TURNSTATE_KEY")
        headers["Authorization"] = f"Bearer {key}"
    return headers


def _session_path(session_id: str) -> str:
    return f"v1/sessions/{_segment(session_id, 'a session id', 200, 'invalid_session_id')}"


def _schema_path(name: str) -> str:
    return f"v1/schemas/{_segment(name, 'a schema name', 100, 'invalid_input')}"


def _segment(text: str, what: str, longest: int, code: str) -> str:
    # Checked here because a slash, even escaped, would reach another route.
    if not (0 < len(text) <= longest and text.isprintable() and "/" not in text):
        raise errors.InputError(f"{what} is 1 to {longest} printable characters without '/'", code=code)
    return quote(text, safe="").replace(".", "%2E")  # URL libraries drop a bare "." or ".."
