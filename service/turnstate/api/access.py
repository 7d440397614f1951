"""Route dependencies that check bearer keys."""

from __future__ import annotations

from fastapi import Security
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from turnstate.api.service import service_of


class _Key(HTTPBearer):
    def __init__(self, *, admin: bool) -> None:
        description = "An admin key" if admin else "An API key or an admin key"
        super().__init__(
            scheme_name="adminKey" if admin else "apiKey", description=f"{description}, once any key is set."
        )
        self._admin = admin

    async def __call__(self, request: HTTPConnection) -> None:
        service_of(request).authorise(request, admin=self._admin)


USER, ADMIN = Security(_Key(admin=False)), Security(_Key(admin=True))
