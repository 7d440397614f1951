"""Small text forms that schemas, prompts and scoring share."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

DONTCARE = "dontcare"


def fold(text: str) -> str:
    """The form in which two spellings are compared: no case, spacing or punctuation.

    `+` and `#` after a letter stay, since C, C++ and C# are three values. Text that is all punctuation is kept.
    """
    text = unicodedata.normalize("NFKC", text).casefold()
    return "".join(re.findall(r"[^\W_]+(?:(?<=[^\W\d])[+#]+)?", text)) or text.strip()


def words(name: str) -> str:
    """An identifier as plain words: `dropOff_time` gives `drop off time`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_.\s-]+", " ", name).strip().lower()


def find_phrase(phrase: str, text: str) -> re.Match[str] | None:
    """The first place where `phrase` stands in `text` as whole words, in any letter case."""
    return re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE)


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The end of an error message: the likely intended name, or else the first few that exist."""
    names = {name.lower(): name for name in known}
    if close := get_close_matches(wrong[:100].lower(), names, n=1):
        return f"did you mean {names[close[0]]!r}?"
    if not names:
        return "there are none"
    return "use one of " + ", ".join(list(names.values())[:15]) + (", ..." if len(names) > 15 else "")
