"""Times of day. An hour that could be morning or evening gives both, the literal one first."""

from __future__ import annotations

import re
from typing import Literal

from turnstate.core.values.context import Context
from turnstate.core.values.numbers import to_digits

Period = Literal["am", "pm", "night"]
_PERIODS: dict[Period, str] = {
    "am": r"morning|(?<=[\d.])\s?a\.?m\b|\ba\.m\b|(?:^|(?<=\bthe )|(?<=\bsaid )|(?<=\bmeant )|(?<=, ))am\b(?! i\b)",
    "pm": r"afternoon|evening|(?<![a-z])p\.?m\b",
    "night": r"\b(?:to)?night\b",
}
_GREETING = re.compile(r"\bgood (?:morning|afternoon|evening|night)\b")
_DAY_PART = r"(?:morning|afternoon|evening|night|tonight)"
_NOISE = re.compile(rf"o['’ ]?clock|(?<![a-z])[ap]\.?m\b\.?|ish\b|\b(?:h|hrs|hours|minutes?|mins?|{_DAY_PART})\b")
_RELATIVE = re.compile(r"\b(quarter|half|\d\d?) (past|after|to|till|before) (\d\d?)\b|\b(half) (\d\d?)\b")
_CLOCK = re.compile(r"(\d\d?)(?:[:.h ]?(\d\d)| (?:oh|o) (\d))?(?::\d\d)?h?")


def period_in(text: str) -> Period | None:
    """The one part of the day that `text` names. Greetings and denials name none."""
    text = re.sub(r"\bnot\b[^,.;]*", "", _GREETING.sub("", text.lower())).strip()
    found = [period for period, pattern in _PERIODS.items() if re.search(pattern, text)]
    return found[0] if len(found) == 1 else None


def in_period(candidates: list[str], period: Period) -> list[str]:
    """The readings that fall in a part of the day. Night runs from six in the evening to six in the morning."""
    inside = {"am": range(12), "pm": range(12, 24), "night": [*range(18, 24), *range(6)]}[period]
    return [time for time in candidates if int(time[:2]) in inside]


def read_times(text: str, context: Context) -> list[str]:
    words = text.lower()
    before, after = context.around(text)
    beside = re.match(rf"\s*(?:o'clock )?(?:[ap]\.?m\b|(?:\w+ ){{0,2}}{_DAY_PART})", after)
    beside = beside or re.search(rf"(?<!good )\b{_DAY_PART},? (?:at|around|about|by) $", before)
    period = period_in(re.sub(r"\bam\b", "a.m", words)) or (
        period_in(re.sub(r"\bam\b", "a.m", beside[0])) if beside else None
    )
    if noon := re.search(r"\b(?:12 ?)?(noon|midday|midnight)\b", words):
        words, period = words.replace(noon[0], "12"), "am" if noon[1] == "midnight" else "pm"
    # Word by word where a number word would swallow the next: "six oh five", "eighteen hundred".
    words = " ".join(_NOISE.sub(" ", to_digits(re.sub(r"\b(\w+)-(?=thirty|fifteen|forty)", r"\1 ", words))).split())

    shift = 0
    if relative := _RELATIVE.search(words):
        amount, digits = relative[1] or relative[4], relative[3] or relative[5]
        shift = {"quarter": 15, "half": 30}.get(amount) or int(amount)
        if shift % 5 or shift > 30:  # "2 to 4" is a range
            return []
        shift *= -1 if relative[2] in ("to", "till", "before") else 1
    else:
        digits = re.sub(r"^\D*|[^\dh]*$", "", words)
    if not (clock := _CLOCK.fullmatch(digits)):
        return []
    hour, minute = int(clock[1]), int(clock[2] or clock[3] or 0)
    if hour > 24 or minute > 59:
        return []
    twelve_hour = 1 <= hour <= 12 and (
        period or not (digits.startswith("0") or re.fullmatch(r"\d{4}h?|\d+h\d*", digits))
    )
    hours = [f"{h % 24:02}" for h in ([hour, hour + 12] if twelve_hour else [hour])]
    if period and twelve_hour:
        hours = in_period(hours, period)
    return [f"{total // 60 % 24:02}:{total % 60:02}" for total in (int(h) * 60 + minute + shift for h in hours)]
