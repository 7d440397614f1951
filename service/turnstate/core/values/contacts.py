"""Email addresses and phone numbers, typed or spoken."""

from __future__ import annotations

import re

import phonenumbers
from email_validator import EmailNotValidError, validate_email

from turnstate.core.values.context import Context

_SPOKEN = {"dot": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+", "at": "@"}
_DIGITS = {
    word: str(n)
    for n, word in enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"])
}


def read_emails(text: str) -> list[str]:
    text = re.sub(r"^(?:mailto:|(?:.* )?(?:it['’]?s|is) )", "", text.strip(), flags=re.IGNORECASE)
    words = "|".join(word for word in _SPOKEN if word != "at" or "@" not in text)
    text = re.sub(
        rf"\s+[\[(]?({words})[\])]?\s+", lambda m: _SPOKEN[m[1].lower()], text, flags=re.IGNORECASE | re.ASCII
    )
    text = re.sub(r" ?@ ?", "@", text.strip(' <>()"“”.,;!?'))
    try:
        return [validate_email(text, check_deliverability=False, test_environment=True).normalized]
    except EmailNotValidError:
        return []


def read_phones(text: str, context: Context) -> list[str]:
    """E.164 where the country is given or the number fits the locale's; otherwise the digits alone."""
    spoken = _DIGITS | {"oh": "0", "plus": "+"}
    text = re.sub(r"[a-z]+", lambda m: spoken.get(m[0], m[0]), re.sub(r"[,‐-―]", " ", text.lower()))
    text = re.sub(r"(double|triple) (\d)", lambda m: m[2] * (2 if m[1] == "double" else 3), text)
    shape = re.fullmatch(r"[^\d+(@]*(?P<number>[+(\d][\d\s().+/-]*?)(?:\s*(?:x|ext\.?|extension)\s*\d+)?[^\d@]*", text)
    if not shape or re.fullmatch(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}", shape["number"]):  # a date
        return []
    try:
        number = phonenumbers.parse(shape["number"], context.conventions.region)
        possible = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
        if possible and (not number.italian_leading_zero or phonenumbers.is_valid_number(number)):
            return [phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)]
    except phonenumbers.NumberParseException:
        pass
    digits = re.sub(r"\D", "", shape["number"])
    return [digits] if "+" not in text and 7 <= len(digits) <= 15 else []
