"""Regular expressions from schemas, with a bound on the time to match and on the time to compile."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import SchemaValidator, core_schema

_MAX_SIZE = 200_000  # about ten times `\w{200}`


def matcher(pattern: str) -> SchemaValidator:
    """For the whole text. Rust's regex engine matches in linear time."""
    # Alone first: `a)|(b` would be well formed inside the anchors, and escape them.
    SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex"))
    return SchemaValidator(core_schema.str_schema(pattern=f"^(?:{pattern})$", regex_engine="rust-regex"))


def check_total_size(schema: Any) -> None:
    """Takes the raw data, so that it can refuse before anything is compiled."""
    if sum(map(_size, _patterns(schema))) > _MAX_SIZE:
        raise ValueError("the patterns are too large to compile; use + for long counted repeats such as {500}")


def _patterns(part: Any) -> Iterator[str]:
    if isinstance(part, dict):
        if isinstance(part.get("pattern"), str):
            yield part["pattern"][:1000]
        for key in ("services", "slots"):
            for inner in part[key] if isinstance(part.get(key), list | tuple) else ():
                yield from _patterns(inner)


def _size(pattern: str) -> int:
    """An estimate. The compiler writes out each counted repeat, and a Unicode class is large."""
    repeats = re.findall(r"(\)?)\s*\{\s*(?:\d*\s*,\s*)?(\d+)[\s,]*\}", pattern)
    longest = max((int(count) for group, count in repeats if not group), default=1)
    groups = math.prod(int(count) or 1 for group, count in repeats if group)
    return (len(pattern) + 100 * len(re.findall(r"\\[wWpP]", pattern))) * (longest or 1) * groups
