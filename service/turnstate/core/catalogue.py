"""Resolve the words heard to an entry of a closed set or a catalogue."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from turnstate.core.text import fold

_MOST_NEAR = 50
_NEGATING = ("in", "un", "non", "im", "ir", "il", "dis", "de", "a", "no", "not", "anti")
_ARTICLE = re.compile(r"^(?:the|an?|my|our)\s+(?=\w)", re.IGNORECASE)
_NUMERIC_MARK = re.compile(r"(?<=\d)[./](?=\d)|^-(?=\d)")  # 1.5 is not 15, nor -5 five


def _plain(text: str) -> str:
    text = _ARTICLE.sub("", text).replace("&", " and ")
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _NUMERIC_MARK.sub(lambda mark: {".": "point", "/": "over", "-": "minus"}[mark[0]], text)


def _key(text: str) -> str:
    return fold(_plain(text))


def _edits(length: int) -> int:
    return (length >= 4) + (length >= 8) + (length >= 14)


class Catalogue:
    """Exact and synonym look-up, then typo tolerance: one edit from 4 letters, two from 8, three from 14."""

    def __init__(self, entries: Iterable[str], synonyms: Mapping[str, Sequence[str]] | None = None) -> None:
        self._exact = {entry.casefold(): entry for entry in entries}
        self.entries = list(self._exact.values())
        self._keyed: dict[str, str] = {}
        self._synonyms: dict[str, str] = {}  # key to the synonym as it was written
        for entry in self.entries:
            self._keyed.setdefault(_key(entry), entry)
        for entry, others in (synonyms or {}).items():
            if target := self.exact(entry):
                for other in others:
                    if (key := _key(other)) not in self._keyed:
                        self._keyed[key], self._synonyms[key] = target, other
        # Entries with other digits are never typos, so a search looks only at the same digits and a like length.
        self._alike: dict[tuple[int, tuple[str, ...]], list[str]] = {}
        for key in self._keyed:
            self._alike.setdefault((len(key), _digits(key)), []).append(key)

    def exact(self, text: str) -> str | None:
        """The entry that `text` names, but for case, accents, punctuation, an article or a synonym."""
        return self._exact.get(text.casefold()) or self._keyed.get(_key(text))

    def near(self, text: str) -> list[tuple[int, str]]:
        """Entries that `text` may be a typo of, with the number of edits, nearest first."""
        key = _key(text)
        edits, digits = _edits(len(key)), _digits(key)
        # An edit keeps all but one letter in order, and counting those is much faster than counting edits.
        likely = [
            other
            for length in range(len(key) - edits, len(key) + edits + 1)
            for other, _, _ in process.extract(
                key, self._alike.get((length, digits), []), scorer=LCSseq.distance, score_cutoff=edits, limit=None
            )
        ]
        found = process.extract(key, likely, scorer=OSA.distance, score_cutoff=edits, limit=_MOST_NEAR)
        return [
            (int(distance), self._keyed[other])
            for other, distance, _ in found
            if not _is_opposite(key, other) and _words_agree(text, self._synonyms.get(other) or self._keyed[other])
        ]


def _digits(key: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\d+", key))


def _is_opposite(heard: str, entry: str) -> bool:
    short, long = sorted((heard, entry), key=len)
    return any(long.startswith(p) and OSA.distance(long[len(p) :], short) < len(p) for p in _NEGATING)


def _words_agree(heard: str, entry: str) -> bool:
    """A long name does not excuse a different word in it: the north wing is not the south wing, nor gate C gate B."""
    ours, theirs = (re.findall(r"[^\W_]+", re.sub("['’]", "", _plain(text).casefold())) for text in (heard, entry))
    if len(ours) != len(theirs):  # a space too many or too few, but no "not", and no letter that stands alone
        return not any(len(word) == 1 or word in _NEGATING for word in {*ours} ^ {*theirs})
    return all(
        OSA.distance(one, other) <= _edits(min(len(one), len(other))) + (min(len(one), len(other)) == 3)
        and not _is_opposite(one, other)
        for one, other in zip(ours, theirs, strict=True)
    )


def resolve(text: str, *catalogues: Catalogue) -> str | None:
    """The one entry that `text` stands for. Two that are equally near give None rather than a guess."""
    for catalogue in catalogues:
        if entry := catalogue.exact(text):
            return entry
    near = [found for catalogue in catalogues for found in catalogue.near(text)]
    least = min((distance for distance, _ in near), default=0)
    best = {entry for distance, entry in near if distance == least}
    return best.pop() if len(best) == 1 else None
