"""Dates: relative ones by a small grammar, calendar ones through dateutil."""

from __future__ import annotations

import re
from datetime import date, datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from turnstate.core.values.context import Context
from turnstate.core.values.numbers import to_digits

_WEEKDAY = r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|nes|sday|nesday|rsday|urday|day)?s?\b"
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_MONTH = r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_PERIOD = r"(?:morning|afternoon|evening|night|lunchtime)"
_FILLER = re.compile(
    rf"\b(?:on|for|by|from|until|till|starting|around|about|the|of|please|in the {_PERIOD}|{_PERIOD})\b|,"
)
_CLOCK = re.compile(r"\b(?:at )?\d{1,2}(?::\d\d(?::\d\d)?\s?(?:[ap]\.?m\b\.?)?|\s?[ap]\.?m\b\.?)|\bat \d{1,2}$")
_NAMED = {
    r"day after (?:tomorrow|tmrw?)": 2,
    r"day before yesterday": -2,
    r"tom+or+ow|tmrw?|tomoz|2mor+ow?": 1,
    r"yesterday|last": -1,  # "last night", once the part of the day is gone
    r"(?:later |earlier )?today|tonight|this|(?:right )?now": 0,
}
_HOLIDAYS = {
    r"christmas eve": "december 24",
    r"(?:christmas|xmas)(?: day)?": "december 25",
    r"boxing day": "december 26",
    r"new year'?s eve": "december 31",
    r"new year'?s(?: day)?": "january 1",
    r"valentine'?s(?: day)?": "february 14",
    r"halloween": "october 31",
}
_SHIFTS = {"this": 0, "next": 1, "last": -1}


def read_dates(text: str, context: Context, *, past: bool) -> list[str]:
    words = text.replace("’", "'")
    # In "14 to 16 October", the first day has the second one's month.
    month = re.match(
        rf"\s*(?:to|and|until|till|through|[-–])\s*(?:the )?(\d\d?)\w* (?:of )?({_MONTH})", context.around(text)[1]
    )
    if (
        month
        and (day := re.fullmatch(r"(?:the )?(\d\d?)(?:st|nd|rd|th)?", words.lower()))
        and int(day[1]) < int(month[1])
    ):
        words += f" {month[2]}"
    try:
        return [day.isoformat() for day in _read(_CLOCK.sub(" ", to_digits(words)), context, past)]
    except (ValueError, ArithmeticError):
        return []


def _read(text: str, context: Context, past: bool) -> list[date]:
    today = context.today
    text = re.sub(r"\b(?:a )?fortnight", "2 weeks", re.sub(r"\b(?:a )?couple(?: of)?\b", "2", text.strip(" .!?")))
    pattern = r"(in )?(an?|\d+) (day|week|month|year)s?(?:'s?)?(?: time)?(?: (ago|from|after|on|before)\b)?(.*)"
    if span := re.fullmatch(pattern, text):
        within, count, unit, link, rest = span.groups()
        if not (within or link or rest.strip()):
            return []  # a length of time, not a day
        starts = _read(rest, context, past) if rest.strip() else [today]
        steps = (int(count) if count.isdigit() else 1) * (-1 if link in ("ago", "before") else 1)
        return [start + relativedelta(**{f"{unit}s": steps}) for start in starts]  # type: ignore[arg-type]
    text = " ".join(_FILLER.sub(" ", text).split())
    for name, days in _NAMED.items():
        if re.fullmatch(name, text):
            return [today + timedelta(days)]
    for name, plain in _HOLIDAYS.items():
        text = re.sub(rf"\b{name}\b", plain, text)
    if weekend := re.fullmatch(r"(?:(this|next|last) )?(?:coming )?weekend", text):
        saturday = today + timedelta(5 - today.weekday() + 7 * _SHIFTS[weekend[1] or ("last" if past else "this")])
        return [day for day in (saturday, saturday + timedelta(1)) if day >= today or weekend[1] == "last" or past]
    if end := re.fullmatch(rf"(?:end|last day) (?:(?:(this|next|last) )?month|({_MONTH}))", text):
        if end[2]:
            first = _calendar(f"1 {end[2]}", Context(today.replace(day=1), context.locale), past, None)[0]
            return [first + relativedelta(day=31)]
        return [today + relativedelta(months=_SHIFTS[end[1] or "this"], day=31)]
    weekday = re.search(_WEEKDAY, text)
    if weekday is None:
        return _calendar(text, context, past, None)
    index, rest = _WEEKDAYS.index(weekday[1]), " ".join(text.replace(weekday[0], " ", 1).split())
    if re.search(r"\d", rest):
        return _calendar(re.sub(r"^(?:this|next|coming)\b(?! month)", "", rest), context, past, index)
    return _weekday(index, rest, today, past)


def _weekday(index: int, qualifier: str, today: date, past: bool) -> list[date]:
    """ "Friday" and "next Friday" are the first one after today; "this Friday" may be today."""
    offset = index - today.weekday()
    if week := re.fullmatch(r"(this|next|last) week", qualifier):
        return [today + timedelta(offset + 7 * _SHIFTS[week[1]])]
    if qualifier in ("last", "past", "this past", "just gone") or (past and qualifier == ""):
        return [today - timedelta(-offset % 7 or 7)]
    if qualifier == "this":
        return [today - timedelta(-offset % 7) if past else today + timedelta(offset % 7)]
    if qualifier in ("", "next", "coming", "this coming", "after next", "week"):
        return [today + timedelta((offset % 7 or 7) + 7 * (qualifier in ("after next", "week")))]
    return []


def _calendar(text: str, context: Context, past: bool, weekday: int | None) -> list[date]:
    today = context.today
    shifted = re.search(r"\b(this|next|last) (month|year)\b", text)
    text = (text.replace(shifted[0], "") if shifted else text).strip()
    text = re.sub(r"^(\d\d?)\.(\d\d?)$", r"\1/\2", text)
    if re.fullmatch(r"\d\d?(?:st|nd|rd|th)?", text):
        day, month, year = int(text.rstrip("stndrh")), None, None
    else:
        # dateutil fills what is missing from a default. What differs between two defaults was not said.
        day_first = context.conventions.day_first and not re.match(r"\d{4}", text)
        one, other = (
            parser.parse(text, default=d, dayfirst=day_first, ignoretz=True)
            for d in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one.day != other.day:
            return []
        day, month, year = (
            one.day,
            one.month if one.month == other.month else None,
            one.year if one.year == other.year else None,
        )
    if shifted:
        moved = today + relativedelta(**{f"{shifted[2]}s": _SHIFTS[shifted[1]]})  # type: ignore[arg-type]
        year, month = year or moved.year, month or (moved.month if shifted[2] == "month" else None)
    if year and month:
        return [date(year - 100 * (past and year > today.year and str(year) not in text), month, day)]
    start = today.replace(day=1)
    months = (start + relativedelta(months=-n if past else n) for n in range(100 if month else 15))
    for first in months:
        found = first + timedelta(day - 1)
        if found.month == first.month == (month or first.month) and (year or first.year) == first.year:
            if (found <= today if past else found >= today) and (month or weekday in (None, found.weekday())):
                return [found]
    return []
