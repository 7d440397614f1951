"""What the tracker asks of a store. A store keeps text, and knows nothing of what it means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from turnstate.errors import StoreVersionError

FORMAT = 1
Fields = Mapping[str, str | None]  # None deletes the field


@dataclass(frozen=True)
class Recording:
    """A change to the copy of a dialogue that is kept for export, and may outlive its session."""

    id: str
    schema: str
    expires_at: float
    fields: Fields


@dataclass(frozen=True)
class Commit:
    """All of it is written, or none, and only if the session's tag is still `expected` (None: no such session)."""

    session: str
    expected: str | None
    tag: str
    expires_at: float
    fields: Fields
    recording: Recording | None = None


class Store(Protocol):
    """Every method raises `UnavailableError` while the store cannot be reached."""

    def put_schema(self, name: str, digest: str, body: str) -> tuple[int, bool]:
        """The version, and whether it is new. The same digest as the latest version's adds nothing."""

    def schema_versions(self, name: str) -> dict[int, str]:
        """The versions that have not been deleted, and their digests."""

    def schema_body(self, name: str, version: int) -> str | None:
        """Deleted versions too, since open sessions still use them."""

    def list_schemas(self) -> dict[str, int]:
        """Name to latest version."""

    def delete_schema(self, name: str) -> bool: ...

    def read(self, session: str, fields: Sequence[str]) -> list[str | None]:
        """Fields of a session, all from one moment. An expired session has none."""

    def commit(self, commit: Commit) -> bool: ...

    def delete(self, session: str, expected: str | None = None) -> bool:
        """Remove a session and every recording made under its id. False if there is neither, or the tag differs."""

    def recordings(self, schema: str) -> Iterator[dict[str, str]]: ...

    def sweep(self) -> int:
        """Free what has expired, and say how many sessions and recordings that was."""

    def ping(self) -> None: ...

    def close(self) -> None: ...


def check_format(found: int) -> None:
    if found > FORMAT:
        raise StoreVersionError(f"the store has format {found}, and this release reads {FORMAT}; upgrade turnstate")
