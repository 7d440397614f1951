"""Resolve the words heard to an entry of a closed set or a catalogue."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from turnstate.core.text import fold

_NEGATING = ("in", "un", "non", "im", "ir", "il", "dis", "de", "a", "no", "not", "anti")
_ARTICLE = re.compile(r"^(?:the|an?|my|our)\s+", re.IGNORECASE)


def _key(text: str) -> str:
    text = _ARTICLE.sub("", text).replace("&", " and ")
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return fold(text)


class Catalogue:
    """Exact and synonym look-up, then typo tolerance: one edit from 4 letters, two from 8, three from 14."""

    def __init__(self, entries: Iterable[str], synonyms: Mapping[str, Sequence[str]] | None = None) -> None:
        self._exact = {entry.casefold(): entry for entry in entries}
        self.entries = list(self._exact.values())
        self._keyed: dict[str, str] = {}
        for entry in self.entries:
            self._keyed.setdefault(_key(entry), entry)
        for entry, others in (synonyms or {}).items():
            if target := self.exact(entry):
                for other in others:
                    self._keyed.setdefault(_key(other), target)
        self._keys = list(self._keyed)

    def exact(self, text: str) -> str | None:
        """The entry that `text` names, but for case, accents, punctuation, an article or a synonym."""
        return self._exact.get(text.casefold()) or self._keyed.get(_key(text))

    def near(self, text: str) -> list[tuple[int, str]]:
        """Entries that `text` may be a typo of, with the number of edits, nearest first."""
        key = _key(text)
        edits = (len(key) >= 4) + (len(key) >= 8) + (len(key) >= 14)
        found = process.extract(key, self._keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
        return [(int(distance), self._keyed[other]) for other, distance, _ in found if _is_typo(key, other)]


def _is_typo(heard: str, entry: str) -> bool:
    # Order 2291 is not a typo of order 2292, nor "inexpensive" of "expensive".
    if re.findall(r"\d+", heard) != re.findall(r"\d+", entry):
        return False
    short, long = sorted((heard, entry), key=len)
    return not any(long.startswith(p) and OSA.distance(long[len(p) :], short) < len(p) for p in _NEGATING)


def resolve(text: str, *catalogues: Catalogue) -> str | None:
    """The one entry that `text` stands for. Two that are equally near give None rather than a guess."""
    for catalogue in catalogues:
        if entry := catalogue.exact(text):
            return entry
    near = [found for catalogue in catalogues for found in catalogue.near(text)]
    best = {entry for distance, entry in near if distance == min(near)[0]}
    return best.pop() if len(best) == 1 else None
