"""Dates: relative ones by a small grammar, calendar ones through dateutil."""

from __future__ import annotations

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from dateutil import parser
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta
from dateutil.relativedelta import weekday as nth_weekday

from turnstate.core.values.calendar_words import MONTH, WEEKDAY, WEEKDAYS, respelled
from turnstate.core.values.context import Context
from turnstate.core.values.numbers import to_digits

_DAY = r"\d\d?(?:st|nd|rd|th)?"
_NTH = r"[1-9]|[12]\d"  # a day that every month can have
_DAY_AND_MONTH = re.compile(
    rf"(?:(?P<before>{_NTH})(?:st|nd|rd|th)? )?(?P<month>{MONTH})(?(before)| (?P<after>{_NTH})(?:st|nd|rd|th)?)"
)
_NAMES = parser.parserinfo()
_UNTIL = r"\s*(?:to|and|until|till|through|[-–])\s*(?:the )?"
_PART = r"(?:morning|afternoon|evening|night|lunchtime|noon|midday|midnight)"
_FILLER = re.compile(
    r"\b(?:on|for|by|from|until|till|starting|around|about|at|over|the|of|please|early|late|earlier|later|sometime|ish"
    rf"|1st thing|(?:in the )?{_PART})\b|,|(?<=day)'s\b|(?<=tomorrow)'s\b"
)
_CLOCK = re.compile(
    r"\b(?:at )?\d{1,2}(?::\d\d(?::\d\d)?\s?(?:[ap]\.?m\b\.?)?|(?:\.\d\d)?\s?[ap]\.?m\b\.?)"
    r"|\bat \d{1,2}$|(?<=-\d\d)t\d\d:.*"
)
_PHRASES = {
    rf"\bthis {_PART}|\btonight|\b(?:right )?now$": "today",
    r"\blast night": "yesterday",
    r"\b(?:this|same) time next week|\btoday week": "in a week",
    r"\btomorrow week": "in 8 days",
    r"\b(19|20) (\d\d)$(?<!^.....)": r"\1\2",  # a year read out as two numbers
}
_NAMED = {"day after tomorrow": 2, "day before yesterday": -2, "tomorrow": 1, "yesterday": -1, "today": 0}
_HOLIDAYS = {
    r"(?:christmas|xmas) eve": "december 24",
    r"(?:christmas|xmas)(?: day)?": "december 25",
    r"boxing day": "december 26",
    r"new year'?s eve": "december 31",
    r"new year'?s(?: day)?": "january 1",
    r"valentine'?s(?: day)?": "february 14",
    r"halloween": "october 31",
}
_EASTER = {"good friday": -2, "easter": 0, "easter sunday": 0, "easter monday": 1}
_SHIFTS = {"this": 0, "next": 1, "last": -1}


def read_dates(text: str, context: Context, *, past: bool) -> list[str]:
    """One day, or both days of a weekend or of "Saturday or Sunday"."""
    words = _CLOCK.sub(" ", respelled(to_digits(text.replace("’", "'")))).strip(" .!?")
    for phrase, plain in _PHRASES.items():
        words = re.sub(phrase, plain, words)
    try:
        if len(options := words.split(" or ")) == 2:
            one, other = options
            options = [
                _in_range(one, "", f" to {other}", context, past),
                _in_range(other, f"{one} to ", "", context, past),
            ]
        else:
            options = [_in_range(words, *context.around(text), context, past)]
        days = [_read(option, context, past) for option in options]
    except (ValueError, ArithmeticError):
        return []
    return list(dict.fromkeys(day.isoformat() for found in days for day in found)) if all(days) else []


def _in_range(text: str, before: str, after: str, context: Context, past: bool) -> str:
    """A bare day takes its month from the other end of a range: "14 to 16 October", "October 30th to the 2nd"."""
    if not (bare := re.fullmatch(r"(?:the )?(\d\d?)(?:st|nd|rd|th)?", text)):
        return text
    day = int(bare[1])
    if end := re.match(rf"{_UNTIL}{_DAY} (?:of )?{MONTH}", after):
        other = _read(re.sub(_UNTIL, "", end[0], count=1), context, past)
        shift = -1 if other and day > other[0].day else 0
    elif start := re.search(rf"({MONTH} (?:the )?{_DAY}|\b{_DAY} (?:of )?{MONTH}){_UNTIL}$", before):
        other = _read(start[1], context, past)
        shift = 1 if other and day < other[0].day else 0
    else:
        return text
    return (other[0] + relativedelta(months=shift)).replace(day=day).isoformat() if other else text


def _read(text: str, context: Context, past: bool) -> list[date]:
    today = context.today
    pattern = r"(in )?(an?|\d+) (day|week|month|year)s?(?:'s?)?(?: time)?(?: (ago|from|after|on|before)\b)?(.*)"
    if span := re.fullmatch(pattern, text.strip()):
        within, count, unit, link, rest = span.groups()
        if not (within or link or rest.strip()):
            return []  # a length of time, not a day
        starts = _read(rest, context, past) if rest.strip() else [today]
        steps = (int(count) if count.isdigit() else 1) * (-1 if link in ("ago", "before") else 1)
        return [start + relativedelta(**{f"{unit}s": steps}) for start in starts]  # type: ignore[arg-type]
    text = " ".join(_FILLER.sub(" ", text).split())
    if named := re.fullmatch(rf"({'|'.join(_NAMED)})(?: (.+))?", text):
        day = today + timedelta(_NAMED[named[1]])
        # "Tomorrow, Thursday" is a day only if both halves agree.
        eve = replace(context, today=day - timedelta(1))
        return [day] if not named[2] or day in _read(named[2], eve, False) else []
    if text in _EASTER:
        days = [easter(today.year + n) + timedelta(_EASTER[text]) for n in (0, -1 if past else 1)]
        return [next(day for day in days if (day <= today if past else day >= today))]
    for name, plain in _HOLIDAYS.items():
        text = re.sub(rf"\b{name}\b", plain, text)
    return _in_week_or_month(text, context, past)


def _in_week_or_month(text: str, context: Context, past: bool) -> list[date]:
    today = context.today
    if weekend := re.fullmatch(r"(?:(this|next|last) )?(?:coming )?weekend", text):
        saturday = today + timedelta(5 - today.weekday() + 7 * _SHIFTS[weekend[1] or ("last" if past else "this")])
        return [day for day in (saturday, saturday + timedelta(1)) if day >= today or weekend[1] == "last" or past]
    which = rf"(?:end|last day|(?P<nth>[1-4](?:st|nd|rd|th)|last) {WEEKDAY})"
    if part := re.fullmatch(rf"{which} (?:in )?(?:(?:(?P<shift>this|next|last) )?month|(?P<month>{MONTH}))", text):
        first = today + relativedelta(months=_SHIFTS[part["shift"] or "this"], day=1)
        if part["month"]:
            first = _calendar(f"1 {part['month']}", replace(context, today=first), past, None)[0]
        nth = -1 if part["nth"] in (None, "last") else int(part["nth"][0])
        on = nth_weekday(WEEKDAYS.index(part[2]), nth) if part["nth"] else None
        return [first + relativedelta(day=31 if nth < 0 else 1, weekday=on)]
    if side := re.fullmatch(rf"(this|next|last) ({MONTH} {_DAY})", text):
        return _calendar(side[2], context, past if side[1] == "this" else side[1] == "last", None)
    weekday = re.search(WEEKDAY, text)
    if weekday is None:
        return _calendar(text, context, past, None)
    index, rest = WEEKDAYS.index(weekday[1]), " ".join(text.replace(weekday[0], " ", 1).split())
    if re.search(r"\d", rest) and "week" not in rest:
        return _calendar(re.sub(r"^(?:this|next|coming)\b(?! month)", "", rest), context, past, index)
    return _weekday(index, rest, today, past)


def _weekday(index: int, qualifier: str, today: date, past: bool) -> list[date]:
    """A bare or "next" weekday is the first one after today; "this Friday" may be today."""
    offset = index - today.weekday()
    if week := re.fullmatch(r"(this|next|last) week", qualifier):
        return [today + timedelta(offset + 7 * _SHIFTS[week[1]])]
    if weeks := re.fullmatch(r"in (a|\d+) weeks?(?:'? time)?", qualifier):
        return [today + timedelta(offset, weeks=1 if weeks[1] == "a" else int(weeks[1]))]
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
    month: int | None
    year: int | None
    if re.fullmatch(_DAY, text):
        day, month, year = int(text.rstrip("stndrh")), None, None
    elif pair := re.fullmatch(r"(\d\d?)[./-](\d\d?)", text):
        day, month = (int(pair[1]), int(pair[2]))[:: 1 if context.conventions.day_first else -1]
        day, month, year = (day, month, None) if month <= 12 else (month, day, None)
        if not month:
            return []
    elif (plain := _DAY_AND_MONTH.fullmatch(text)) and (month := _NAMES.month(plain["month"])):
        day, year = int(plain["before"] or plain["after"]), None  # the commonest form is spared the two parses below
    else:
        # dateutil fills what is missing from a default. What differs between two defaults was not said.
        day_first = context.conventions.day_first and not re.match(r"\d{4}", text)
        one, other = (
            parser.parse(text, default=d, dayfirst=day_first, ignoretz=True)
            for d in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one.day != other.day:
            return []
        day, month = one.day, one.month if one.month == other.month else None
        year = one.year if one.year == other.year else None
    if shifted:
        moved = today + relativedelta(**{f"{shifted[2]}s": _SHIFTS[shifted[1]]})  # type: ignore[arg-type]
        year, month = year or moved.year, month or (moved.month if shifted[2] == "month" else None)
    if year and month:
        return [date(year - 100 * (past and year > today.year and str(year) not in text), month, day)]
    for n in range(100 if month else 15):
        years, months = divmod(today.month - 1 + (-n if past else n), 12)
        first = date(today.year + years, months + 1, 1)
        found = first + timedelta(day - 1)
        named = found.month == first.month == (month or first.month) and (year or first.year) == first.year
        if named and (found <= today if past else found >= today) and (month or weekday in (None, found.weekday())):
            return [found]
    return []
