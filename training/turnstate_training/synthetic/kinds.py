"""What is known about each kind of generated value."""

from __future__ import annotations

from turnstate_training.synthetic.phrases import PHRASES

COUNT_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

# Facts about the user, for which "any is fine" makes no sense.
PERSONAL = {
    *("person", "first_name", "email", "phone", "address", "postcode", "id", "digits"),
    *("plate", "url", "username", "age", "company", "birth_date", "past_date"),
}
FAKER_KINDS = PERSONAL | set(PHRASES["formats"]) | {"city", "country"}

# Kinds whose values can be mistaken for one another.
FAMILY = {
    **dict.fromkeys(("small_number", "number", "age", "id", "digits", "postcode", "plate"), "code"),
    **dict.fromkeys(("first_name", "company", "username"), "person"),
    **dict.fromkeys(("past_date", "birth_date"), "date"),
}

# The schema type of each kind that is not plain text.
SLOT_TYPES = {
    **dict.fromkeys(("small_number", "number", "age"), "integer"),
    **dict.fromkeys(("money", "percent"), "number"),
    **dict.fromkeys(("date", "past_date", "birth_date"), "date"),
    **{kind: kind for kind in ("time", "email", "phone", "boolean")},
}


def comparable(text: str) -> str:
    """The form in which values are compared: "Four" and "4" are the same."""
    text = text.lower()
    return str(COUNT_WORDS.index(text) + 1) if text in COUNT_WORDS else text
