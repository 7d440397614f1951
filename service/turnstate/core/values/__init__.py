"""Words to typed values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnstate.core.state import Value
from turnstate.core.text import fold
from turnstate.core.values.contacts import read_emails, read_phones
from turnstate.core.values.context import Context
from turnstate.core.values.dates import read_dates
from turnstate.core.values.numbers import read_numbers
from turnstate.core.values.times import read_times

if TYPE_CHECKING:
    from turnstate.core.schema import Slot

__all__ = ["Context", "fits", "readings"]

_BOOLEANS = {"yes": True, "true": True, "no": False, "false": False}
_LONGEST = 320  # no typed value is longer; an email address comes nearest


def readings(slot: Slot, text: str, context: Context) -> list[Value]:
    """What `text` can mean under the slot's type: nothing, one value, or several with the literal one first."""
    if slot.type == "text":
        return [text] if text.strip() else []
    if len(text) > _LONGEST:
        return []
    match slot.type:
        case "boolean":
            return [_BOOLEANS[fold(text)]] if fold(text) in _BOOLEANS else []
        case "integer":
            numbers = read_numbers(text, context)
            return [*numbers] if all(isinstance(number, int) for number in numbers) else []
        case "number":
            return [*read_numbers(text, context)]
        case "date":
            return [*read_dates(text, context, past=slot.prefer == "past")]
        case "time":
            return [*read_times(text, context)]
        case "email":
            return [*read_emails(text)]
        case "phone":
            return [*read_phones(text, context)]


def fits(slot: Slot, text: str) -> bool:
    """Whether `text` reads as the slot's type and matches its pattern, on any day and in any place."""
    return any(slot.matches(str(value)) for value in readings(slot, text, Context()))
