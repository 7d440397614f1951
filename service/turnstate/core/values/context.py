"""What is needed, besides the words, to read a value."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale


@dataclass(frozen=True)
class Conventions:
    day_first: bool
    decimal_comma: bool
    region: str | None


@lru_cache(maxsize=256)
def conventions(locale: str) -> Conventions:
    """From CLDR. For a pairing that it lacks, such as en-BR, the region's main language stands in."""
    language, region, *_ = parse_locale(locale.replace("-", "_"))
    local = get_global("likely_subtags").get(f"und_{region}", language)
    for name in ("_".join(filter(None, [language, region])), local):
        try:
            found = Locale.parse(name)
        except UnknownLocaleError:
            continue
        if region is None or found.territory == region or name == local:
            pattern = found.date_formats["short"].pattern
            comma = found.number_symbols["latn"]["decimal"] == ","
            return Conventions(pattern.index("d") < pattern.index("M"), comma, region)
    raise ValueError(f"{locale!r} is not a known locale such as en-GB")


@dataclass(frozen=True)
class Context:
    """`today` is the user's own date. `utterance` is the sentence that the words were taken from."""

    today: date = date(2027, 3, 10)
    locale: str = "en-US"
    utterance: str = ""

    @property
    def conventions(self) -> Conventions:
        return conventions(self.locale)

    def around(self, text: str) -> tuple[str, str]:
        """What stands before and after `text` in the utterance, in lower case; nothing if it is not there once."""
        parts = re.split(rf"(?<!\w){re.escape(text)}(?!\w)", self.utterance)
        return (parts[0].lower(), parts[1].lower()) if len(parts) == 2 else ("", "")
