"""Every error that turnstate raises on purpose. None knows about HTTP; `turnstate.api.problems` maps them."""

from __future__ import annotations


class TurnstateError(Exception):
    """Base of the tree. `code` is stable; the message says what to change."""

    code = "error"

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code


class InputError(TurnstateError):
    """A schema, dialogue, request or setting is wrong."""

    code = "invalid_input"


class TooLargeError(TurnstateError):
    """A body is over its size limit."""

    code = "too_large"


class NotFoundError(TurnstateError):
    """No such schema, version or session."""

    code = "not_found"


class ConflictError(TurnstateError):
    """The request does not fit what is stored now."""

    code = "conflict"


class PreconditionError(TurnstateError):
    """The session changed since the caller read it."""

    code = "stale_etag"


class UnauthorizedError(TurnstateError):
    """No valid key was given."""

    code = "unauthorized"


class ForbiddenError(TurnstateError):
    """The key is valid, but not an admin key."""

    code = "forbidden"


class OverloadedError(TurnstateError):
    """The queue is full. Nothing was changed; try again shortly."""

    code = "overloaded"


class UnavailableError(TurnstateError):
    """The store or the service cannot be reached just now."""

    code = "unavailable"


class ModelError(TurnstateError):
    """A model cannot be built, loaded or run."""

    code = "model_error"


class StoreVersionError(TurnstateError):
    """The store was written by a newer release."""

    code = "store_version"
