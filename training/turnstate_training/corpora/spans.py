"""Find a label's words in the text of a dialogue."""

from __future__ import annotations

import re
from collections.abc import Iterable

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def find_span(spellings: Iterable[str], lines: Iterable[str]) -> str | None:
    """The longest spelling in the first line that holds any, as whole words and in that line's own case."""
    longest_first = sorted(spellings, key=len, reverse=True)
    for line in lines:
        lowered = line.lower()
        for spelling in longest_first:
            if spelling.lower() in lowered:
                pattern = rf"(?<!\w){re.escape(spelling)}(?!\w)"
                if match := re.search(pattern, line) or re.search(pattern, line, re.IGNORECASE):
                    return match.group()
    return None


def find_count(digits: str, lines: Iterable[str]) -> str | None:
    """A whole number as the first line that holds it spells it ("2", "Two"), passing over times and "that one"."""
    word = NUMBER_WORDS[int(digits)] if int(digits) < len(NUMBER_WORDS) else digits
    pattern = re.compile(
        r"(?<![\w$])(?<!\d[:.,])(?<!that )(?<!this )(?<!the )(?<!which )(?<!another )"
        rf"(?:{digits}|{word})(?!\w|[:.,]\d| ?[ap]\.?m\b| o.clock)",
        re.IGNORECASE,
    )
    return next((match.group() for line in lines if (match := pattern.search(line))), None)
