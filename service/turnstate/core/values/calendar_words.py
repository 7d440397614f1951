"""The names of days and months, and the slips that people make in them."""

from __future__ import annotations

import re

from rapidfuzz import process
from rapidfuzz.distance import OSA

WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAY = rf"\b({'|'.join(WEEKDAYS)})(?:s|r|rs|nes|sday|nesday|rsday|urday|day)?s?\b"
MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"

_LONG = re.findall(
    r"\w+",
    "monday tuesday wednesday thursday friday saturday sunday tomorrow yesterday tonight "
    "january february august september october november december",
)
_SHORTHAND = {
    r"tmrw?|tomoz|2mor+ow?": "tomorrow",
    r"tonite": "tonight",
    r"wensday": "wednesday",
    r"wks?": "week",
    r"(?:a )?fortnight": "2 weeks",
    r"(?:a )?couple(?: of)?": "2",
}


def respelled(text: str) -> str:
    """Lower-case `text` with shorthand written out, and long names mended if they are one edit away."""
    for short, plain in _SHORTHAND.items():
        text = re.sub(rf"\b(?:{short})\b", plain, text)
    text = re.sub(r"\btom+or+ow\b", "tomorrow", text)
    return re.sub(r"[a-z]{6,}", _nearest, text)


def _nearest(word: re.Match[str]) -> str:
    found = process.extractOne(word[0], _LONG, scorer=OSA.distance, score_cutoff=1)
    return found[0] if found else word[0]
