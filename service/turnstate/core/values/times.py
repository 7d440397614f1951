"""Times of day. An hour that could be morning or evening gives both, the literal one first."""

from __future__ import annotations

import re
from typing import Literal

from turnstate.core.values.calendar_words import MONTH
from turnstate.core.values.context import Context
from turnstate.core.values.numbers import to_digits

Period = Literal["am", "pm", "night"]
_PERIODS: dict[Period, str] = {
    "am": r"morning|(?<=[\d.])\s?a\.?m\b|\ba\.m\b|(?:^|(?<=\bthe )|(?<=\bsaid )|(?<=\bmeant )|(?<=, ))am\b(?! i\b)",
    "pm": r"afternoon|evening|(?<![a-z])p\.?m\b",
    "night": r"\b(?:to)?night\b",
}
_NO_PERIOD = re.compile(
    r"\bgood (?:morning|afternoon|evening|night)\b|\b(?:one|1|a|per|each|single|extra)[ -]night\b|\bnot\b[^,.;]*"
)
_DAY_PART = r"(?:morning|afternoon|evening|night|tonight)"
_NOISE = re.compile(rf"(?<![a-z])[ap]\.?m\b\.?|\b(?:oclock|ish|h|hrs|hours|minutes?|mins?|{_DAY_PART})\b")
_DATE = re.compile(rf"\b\d\d?(?:st|nd|rd|th)\b|{MONTH} \d\d?\b(?![:.]| ?[ap]\.?m)|(?<![\d:.])\d\d? {MONTH}")
_COUNT = re.compile(
    r"(?<![\d:.])\d\d? (?:hours?|hrs?|min(?:ute)?s?|days?|nights|weeks?|people|persons?|guests?|adults?|of us)\b"
    r"(?! (?:past|after|to|till?|before)\b)"
)
_RELATIVE = re.compile(r"\b(quarter|half|\d\d?) (past|after|to|till?|before|of) (\d\d?)\b|\b(half) (\d\d?)\b")
_CLOCK = re.compile(r"(\d\d?)(?:[:.h ]?(\d\d)| (?:oh|o) (\d))?(?::\d\d)?h?")


def period_in(text: str) -> Period | None:
    """The one part of the day that `text` names. Greetings, denials and lengths of stay name none."""
    text = _NO_PERIOD.sub("", text.lower()).strip()
    found = [period for period, pattern in _PERIODS.items() if re.search(pattern, text)]
    return found[0] if len(found) == 1 else None


def in_period(candidates: list[str], period: Period) -> list[str]:
    """The readings that fall in a part of the day. Night runs from six in the evening to six in the morning."""
    inside = {"am": range(12), "pm": range(12, 24), "night": [*range(18, 24), *range(6)]}[period]
    return [time for time in candidates if int(time[:2]) in inside]


def read_times(text: str, context: Context) -> list[str]:
    """One time, both readings of an hour that could be either, or both times of "7 or 8pm"."""
    words = _spelled(text)
    if len(options := words.split(" or ")) == 2 and (last := _read(options[1], None)):
        return list(dict.fromkeys([*_leading_to(_read(options[0], None), last), *last]))
    before, after = context.around(text)
    if end := re.match(r"\s*(?:to|until|till|[-–])\s*([\w:.]+ ?[ap]\.?m\b)", after):
        return _leading_to(_read(words, None), _read(_spelled(end[1]), None))
    beside = re.match(rf"\s*(?:o'clock )?(?:[ap]\.?m\b|(?:\w+ ){{0,2}}{_DAY_PART})", after)
    beside = beside or re.search(rf"(?<!good )\b{_DAY_PART},? (?:at|around|about|by) $", before)
    return _read(words, _period(beside[0]) if beside else None)


def _leading_to(times: list[str], end: list[str]) -> list[str]:
    """In "7 to 9pm", the start is the last reading before the end."""
    earlier = [time for time in times if len(end) == 1 and time < end[0]]
    return [max(earlier)] if earlier else times


def _period(text: str) -> Period | None:
    return period_in(re.sub(r"\bam\b", "a.m", text))


def _spelled(text: str) -> str:
    words = re.sub(r"o['’ ]?clock", " oclock", text.lower()).replace("mid-day", "midday")
    # A hyphen joins "forty-five", and must not join "six-thirty".
    words = to_digits(re.sub(r"(?<=[a-z])-(?=ten|fifteen|twenty|thirty|forty|fifty)", " ", words))
    words = re.sub(r"\b(?:oh|o) (?=\d00\b)", "0", words)
    return _DATE.sub(" ", re.sub(r"(?<=\d)(?: ?([ap]) m\b|([ap])\b(?!\.m))", r"\1\2m", words))


def _read(words: str, beside: Period | None) -> list[str]:
    if _COUNT.search(words):
        return []
    period, morning = _period(words) or beside, "morning" in words
    if noon := re.search(r"\b(?:12(?::00)? ?)?(noon|midday|midnight)\b", words):
        words, period = words.replace(noon[0], "12"), "am" if noon[1] == "midnight" else "pm"
    words = " ".join(_NOISE.sub(" ", words).split())

    shift = 0
    if relative := _RELATIVE.search(words):
        amount, digits = relative[1] or relative[4], relative[3] or relative[5]
        shift = {"quarter": 15, "half": 30}.get(amount) or int(amount)
        if shift % 5 or shift > 30:  # "2 to 4" is a range
            return []
        shift *= 1 if relative[2] in ("past", "after", None) else -1
    else:
        digits = span[0] if (span := re.search(r"\d(?:.*\d)?(?:h\b)?", words)) else ""
    if not (clock := _CLOCK.fullmatch(digits)):
        return []
    hour, minute = int(clock[1]), int(clock[2] or clock[3] or 0)
    if hour > 24 or minute > 59 or (hour > 12 and period == "am"):
        return []
    hours = [hour]
    if 1 <= hour <= 12 and (period or not re.fullmatch(r"0.*|\d{4}h?|\d+h\d*", digits)):
        hours = [hour, (hour + 12) % 24]
        if period:
            period = "pm" if morning and hour == 12 and shift < 0 else period  # a quarter to twelve in the morning
            hours = [h for h in hours if in_period([f"{h:02}"], period)]
        elif hour == 1 and shift < 0:  # the clock shows 12:45
            hours.reverse()
    return [f"{total // 60 % 24:02}:{total % 60:02}" for total in (h * 60 + minute + shift for h in hours)]
