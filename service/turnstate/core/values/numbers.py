"""Numbers in digits or words."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal

from text_to_num import alpha2digit

from turnstate.core.values.context import Context

_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "k": 1000,
    "grand": 1000,
    "thousand": 1000,
    "hundred thousand": 10**5,
    "million": 10**6,
    "bn": 10**9,
    "billion": 10**9,
}
_SCALE = "|".join(sorted(_SCALES, key=len, reverse=True))
_VAGUE = r"\b(?:few|several|many|(?:dozen|hundred|thousand|million)s)\b"
# Before number words become digits. A scale that is joined to its number is left for `_NUMBER` to multiply.
_IDIOMS = {
    r"\bhalf (?:a )?dozen\b": "six",
    r"\bhalf a (?=million|billion|grand)": "0.5 ",
    rf"\b(?:an? )?(?:couple|pair)(?: of)?(?= (?:{_SCALE})\b)": "two",
    rf"\ban?(?= (?:{_SCALE})\b)": "one",
    r"\b(?:a|one) quarter$": "0.25",
    r"\bthree[ -]quarters\b": "0.75",
    r"^point\b": "zero point",
    r"([$£€₹¥] ?[\d.,]+) ?m\b": r"\1million",
    r"(\d) ?hundred thousand\b": r"\g<1>00thousand",
    r"(\d) (?=hundred|thousand|million|billion)": r"\1",
    r"(\band a half|\bpoint \w+) (thousand|million|billion)\b": r"\1 x\2",
    r"^(.+) below(?: zero)?$": r"minus \1",
}
_UNCOUNTED = (
    r"(?!(?:lot|bunch|handful|number|bit|little|load|ton|while|moment|sec|idea|thank|pref|clue|limit|more)\w{0,6}$)"
)
# Words that are a number only where there is no other.
_ALONE = {
    r"^(?:just |only )?(?:me|myself|by myself|on my own|alone|solo)$|\b(?:single|once)\b": "1",
    r"\b(?:couple|pair|both|twice)\b": "2",
    r"\b(?:trio|thrice)\b": "3",
    r"\bdozen\b": "12",
    r"^(?:a )?half\b": "0.5",
    rf"^(?:none|nil|nobody|nothing|no(?: {_UNCOUNTED}\w+)?)$": "0",
    r"^an? \w+ and a half$": "1.5",
    rf"^an?(?: {_UNCOUNTED}\w+)?$": "1",
}
_CENTS = r" ?(?:p|pence|cents?)"
_NUMBER = re.compile(
    r"(?P<minus>(?<![\w.])[-−](?=\S)|\bminus |\bnegative )?[$£€₹¥]?"
    r"(?:(?:(?P<whole>\d+) )?(?P<over>[1-7])/(?P<under>[2348])(?![\d/])|(?P<digits>\d[\d.,]*\d|(?<![\w.])\.\d+|\d))"
    rf"(?P<half>(?: [a-z]+)? and a half)?(?:(?: x| )?(?P<scale>{_SCALE})\b|(?P<cents>{_CENTS}\b))?"
)


def to_digits(text: str) -> str:
    """Lower case, with number words as digits: "twenty-first" gives "21st"."""
    text = re.sub(r"-?ish\b", " ish", " ".join(text.lower().split()))
    return str(alpha2digit(text, "en", threshold=0))


def read_numbers(text: str, context: Context) -> list[int | float]:
    """One number, or both of "3 or 4". Anything else that holds several numbers is not a number."""
    spelled = _spelled(" ".join(text.lower().split()).rstrip(".!?"))
    found = list(_NUMBER.finditer(spelled))
    links = ("or", "to", "-", "–", *(["and"] if "between" in spelled else []))
    if len(found) > 2 or (len(found) == 2 and spelled[found[0].end() : found[1].start()].strip() not in links):
        return []
    numbers = [number for match in found if (number := _number(match, context)) is not None]
    if len(numbers) != len(found):
        return []
    if len(numbers) == 2 and re.search(rf"(?:{_SCALE})\b", text.lower()):  # in "2-3k", both are thousands
        numbers[0] *= next((n for n in (10**6, 1000, 100) if numbers[0] * n < numbers[1] < numbers[0] * n * 10), 1)
    return [int(number) if number == number.to_integral_value() else float(number) for number in dict.fromkeys(numbers)]


def _spelled(text: str) -> str:
    """The text with each number in a form that `_NUMBER` reads."""
    if text == "no one":
        return "0"
    if re.search(_VAGUE, text):
        return ""
    text = re.sub(r"[¼-¾⅛-⅞]", lambda m: " " + unicodedata.normalize("NFKC", m[0]).replace("⁄", "/"), text)
    for idiom, plain in _IDIOMS.items():
        text = re.sub(idiom, plain, text)
    spelled = to_digits(text)
    if not re.search(r"\d", spelled):
        return next((digits for idiom, digits in _ALONE.items() if re.search(idiom, spelled)), "")
    if not re.search(r"\d", text):  # read out in groups: "one oh five", "nineteen eighty-five", but not "two three"
        groups = re.sub(r"\boh\b", "0", spelled)
        if re.fullmatch(r"\d+(?: \d+)+", groups) and len(joined := groups.replace(" ", "")) > 2:
            return joined
    spelled = re.sub(r"(?<=\d)[ '](?=\d{3}\b)| out of \d+$", "", spelled)
    money = rf"(\d+) (?:pounds?|quid|dollars?|bucks|euros?) (?:and )?(\d\d|\d(?={_CENTS}))(?:{_CENTS})?$"
    return re.sub(money, lambda m: f"{m[1]}.{m[2]:0>2}", spelled)


def _number(match: re.Match[str], context: Context) -> Decimal | None:
    if match["over"]:
        number: Decimal | None = int(match["whole"] or 0) + Decimal(match["over"]) / Decimal(match["under"])
    else:
        number = _decimal(match["digits"], context)
    if number is None or number >= 10**20:
        return None
    number = (number + Decimal("0.5" if match["half"] else 0)) * _SCALES.get(match["scale"], 1)
    return number * (-1 if match["minus"] else 1) / (100 if match["cents"] else 1)


def _decimal(digits: str, context: Context) -> Decimal | None:
    """The locale's marks first, and the other way round where they cannot be meant, as in an American's "1,5"."""
    marks = [(",", "."), (".", ",")]
    for group, point in reversed(marks) if context.conventions.decimal_comma else marks:
        grouped = rf"[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}}"
        if re.fullmatch(rf"(?:{grouped}|\d*)(?:[{point}]\d+)?", digits):
            return Decimal(digits.replace(group, "").replace(point, "."))
    return None
