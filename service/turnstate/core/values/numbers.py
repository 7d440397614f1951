"""Numbers in digits or words."""

from __future__ import annotations

import re
from decimal import Decimal

from text_to_num import alpha2digit

from turnstate.core.values.context import Context

_IDIOMS = {
    r"half a dozen": "six",
    r"half a million": "500000",
    r"(?:an? )?(?:couple|pair)(?: of)?(?= (?:hundred|thousand|million|grand|dozen))": "two",
    r"an?(?= (?:hundred|thousand|million|billion|grand|dozen))": "one",
}
_ALONE = {
    r"^(?:just |only )?(?:me|myself|by myself|on my own|alone|solo)$|\b(?:single|once)\b": "1",
    r"\b(?:couple|pair|both|twice)\b": "2",
    r"\bdozen\b": "12",
    r"^half\b": "0.5",
    r"^(?:none|nil|nobody|no one|nothing|no(?: \w+)?)$": "0",
    r"^an? (?!few|lot|bunch|handful|number|bit|little|load|ton)\w+ and a half$": "1.5",
    r"^an?(?: (?!few|lot|bunch|handful|number|bit|little|load|ton)\w+)?$": "1",
}
_SCALES = {"k": 1000, "grand": 1000, "thousand": 1000, "hundred": 100, "dozen": 12, "million": 10**6, "billion": 10**9}
_NUMBER = re.compile(
    r"(?P<minus>(?<![\w.])[-−](?=\S)|\bminus |\bnegative )?[$£€₹¥]?(?P<digits>\d[\d.,]*\d|(?<![\w.])\.\d+|\d)"
    rf"(?P<half>(?: [a-z]+)? and a half|\s?½)?(?:\s?(?P<scale>{'|'.join(_SCALES)})\b)?"
)


def to_digits(text: str) -> str:
    """Lower case, with number words as digits: "twenty-first" gives "21st"."""
    return str(alpha2digit(" ".join(text.lower().split()), "en", threshold=0))


def read_numbers(text: str, context: Context) -> list[int | float]:
    """One number, or both of "3 or 4". Anything else that holds several numbers is not a number."""
    text = " ".join(text.lower().split()).rstrip(".!?")
    for idiom, plain in _IDIOMS.items():
        text = re.sub(rf"\b{idiom}\b", plain, text)
    if text == "no one":
        return [0]
    spelled = to_digits(re.sub(r"(\d)\s+(hundred|thousand|million|billion)", r"\1\2", text))
    if not re.search(r"\d", spelled):
        spelled = next((digits for idiom, digits in _ALONE.items() if re.search(idiom, spelled)), "")
    spelled = re.sub(r"(?<=\d)[ \u202f'](?=\d{3}\b)", "", spelled)
    spelled = re.sub(r"(\d+) (?:pounds?|dollars?|euros?) (?:and )?(\d\d)(?: ?(?:p|pence|cents))?$", r"\1.\2", spelled)
    found = list(_NUMBER.finditer(spelled))
    if len(found) > 2 or (
        len(found) == 2 and spelled[found[0].end() : found[1].start()].strip() not in ("or", "to", "-", "–")
    ):
        return []
    numbers = [_number(match, context) for match in found]
    return [] if None in numbers else [number for number in numbers if number is not None]


def _number(match: re.Match[str], context: Context) -> int | float | None:
    digits = match["digits"]
    readings = [(",", "."), (".", ",")]
    for group, point in reversed(readings) if context.conventions.decimal_comma else readings:
        grouped = rf"[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}}"
        if len(digits) <= 20 and re.fullmatch(rf"(?:{grouped}|\d*)(?:[{point}]\d+)?", digits):
            number = Decimal(digits.replace(group, "").replace(point, ".")) + Decimal("0.5" if match["half"] else 0)
            number *= _SCALES.get(match["scale"], 1) * (-1 if match["minus"] else 1)
            return int(number) if number == number.to_integral_value() else float(number)
    return None
