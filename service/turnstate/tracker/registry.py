"""Schemas by name and version. A version never changes, so each is parsed once."""

from __future__ import annotations

from functools import lru_cache

from turnstate.core.documents import parse_json
from turnstate.core.limits import Limits
from turnstate.core.messages import SchemaVersion
from turnstate.core.schema import Schema
from turnstate.core.text import suggest
from turnstate.errors import NotFoundError
from turnstate.stores import Store


class Registry:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._parsed = lru_cache(maxsize=128)(self._parse)

    def put(self, schema: Schema) -> tuple[SchemaVersion, bool]:
        """The schema's version, and whether it is a new one."""
        self._limits.check_schema(schema)
        version, created = self._store.put_schema(
            schema.name, schema.digest, schema.model_dump_json(exclude_defaults=True)
        )
        return SchemaVersion(name=schema.name, version=version), created

    def find(self, name: str, version: int | None = None) -> tuple[SchemaVersion, Schema]:
        if not (versions := self._store.schema_versions(name)):
            raise self._unknown(name)
        if version is not None and version not in versions:
            raise NotFoundError(
                f"schema {name!r} has versions {min(versions)} to {max(versions)}", code="schema_not_found"
            )
        found = SchemaVersion(name=name, version=version or max(versions))
        return found, self.pinned(found, versions[found.version])

    def pinned(self, version: SchemaVersion, digest: str) -> Schema:
        """The schema of an open session, even if it has since been deleted.

        The digest is part of the cache's key because a store that was emptied starts its numbers again.
        """
        return self._parsed(version, digest)

    def _parse(self, version: SchemaVersion, digest: str) -> Schema:
        if (body := self._store.schema_body(version.name, version.version)) is None:
            raise self._unknown(version.name)
        schema = parse_json(body).to(Schema)
        for slot in schema.by_id.values():
            _ = slot.catalogue  # index large catalogues now, not in someone's turn
        return schema

    def latest(self) -> list[SchemaVersion]:
        return [SchemaVersion(name=name, version=version) for name, version in self._store.list_schemas().items()]

    def delete(self, name: str) -> None:
        if not self._store.delete_schema(name):
            raise self._unknown(name)

    def _unknown(self, name: str) -> NotFoundError:
        advice = suggest(name, self._store.list_schemas())
        return NotFoundError(f"no schema {name[:100]!r} is registered; {advice}", code="schema_not_found")
