"""Read Restaurants-8k (Coope et al. 2020)."""

from __future__ import annotations

import random
import re
from pathlib import Path

from turnstate_training.corpora.files import Record, Records, expecting, find_files, read_json
from turnstate_training.corpora.single_turn import make_dialogue, make_schema, trim
from turnstate_training.corpora.spans import NUMBER_WORDS

_SLOTS = {
    "date": ("date", "day of the booking"),
    "time": ("time", "time of the booking"),
    "people": ("integer", "how many people the table is for"),
    "first_name": ("text", "first name of the customer"),
    "last_name": ("text", "surname of the customer"),
}
# The corpus records which slots the system asked for, but not its words.
_QUESTIONS = {
    "date": ("What day would you like to come?", "For which date?", "Which day is that for?"),
    "time": ("What time would you like?", "At what time?", "What time should I put down?"),
    "people": ("How many people is it for?", "For how many guests?", "How big is your party?"),
    "first_name": ("What is your first name?", "Could I have your first name?"),
    "last_name": ("What is your last name?", "Could I take your surname?"),
    "name": ("What name is the booking under?", "Can I take your full name?", "May I have your name, please?"),
}
_COUNT_OF_PEOPLE = re.compile(
    rf"(\d+|{'|'.join(NUMBER_WORDS)}|\w+teen|twenty) (people|persons?|guests?|adults?|diners?|of us)", re.IGNORECASE
)


def read_restaurants8k(path: Path, seed: int = 0) -> Records:
    """The examples of one file, or of a folder's train_0.json: the other training files are subsets of it."""
    rng = random.Random(seed)
    for file in find_files(path, "train_0.json"):
        with expecting("a Restaurants-8k file", file):
            for number, raw in enumerate(read_json(file)):
                text = raw["userInput"].get("text", "")
                if not text.strip():
                    continue
                state = _state(text, raw.get("labels", []))
                system = _question(raw.get("context", {}).get("requestedSlots", []), rng)
                yield "train", make_dialogue(f"restaurants8k-{number}", _schema(state), text, state, system)


def _state(text: str, labels: list[Record]) -> dict[str, list[str]]:
    state = {}
    for label in labels:
        span = trim(text[label["valueSpan"].get("startIndex", 0) : label["valueSpan"]["endIndex"]])
        count = _COUNT_OF_PEOPLE.fullmatch(span) if label["slot"] == "people" else None
        if span:
            state[label["slot"]] = [count[1], span] if count else [span]
    return state


def _schema(state: dict[str, list[str]]) -> Record:
    """The five slots. `people` is text where its label is no number, as in "me and my wife"."""
    people = state.get("people", ["0"])[0].lower()
    is_number = people.isdecimal() or people in (*NUMBER_WORDS, "twenty") or re.fullmatch(r"\w+teen", people)
    slots = _SLOTS if is_number else {**_SLOTS, "people": ("text", _SLOTS["people"][1])}
    return make_schema("restaurant", "book a table at a restaurant", slots)


def _question(requested: list[str], rng: random.Random) -> str:
    if {"first_name", "last_name"} <= set(requested):
        requested = ["name" if slot.endswith("_name") else slot for slot in requested]
    return " ".join(rng.choice(_QUESTIONS[slot]) for slot in dict.fromkeys(requested))
