"""Examples for the API's description."""

from __future__ import annotations

SCHEMA = {
    "name": "pizzeria",
    "slots": [
        {
            "name": "size",
            "description": "size of the pizza",
            "choices": ["small", "large"],
            "synonyms": {"large": ["big"]},
        },
        {"name": "count", "description": "number of pizzas", "type": "integer", "min": 1, "max": 20, "required": True},
        {"name": "day", "description": "day of delivery", "type": "date"},
    ],
}
SESSION = {"schema": "pizzeria", "timezone": "Europe/London", "locale": "en-GB"}
TURN = {"system": "What can I get you?", "user": "two big ones for tomorrow"}
PATCH = {"count": 3, "size": {"status": "dontcare"}}
TRACK = {"schema": SCHEMA, "turns": [TURN]}
_TWO = {"status": "filled", "value": 2, "text": "two", "confidence": 0.9, "source": "model", "turn": 1}
REPLY = {
    "id": "order-17",
    "revision": 2,
    "turn": 2,
    "expires_at": "2027-03-10T18:00:00Z",
    "schema": {"name": "pizzeria", "version": 1},
    "model": "cofundst-small",
    "etag": '"5f0c2a9be31d7c44-2"',
    "state": {"count": _TWO | {"value": 3, "text": "three", "turn": 2}},
    "changes": [{"slot": "count", "op": "set", "previous": _TWO}],
    "rejected": [],
    "missing": [],
}
