"""A user's typing habits: case, typos and missing punctuation."""

from __future__ import annotations

import random
import re
from collections.abc import Callable

from turnstate_training.synthetic.phrases import CLOSE, OPEN

_CASES: tuple[Callable[[str], str], ...] = (str, str.lower, str.upper)
# The comma after "not", "nope" or "nah" carries meaning, so it stays.
_DROPPABLE = re.compile(r"(?i)(?<=\w\w\w)(?<!not)(?<!nope)(?<!nah),(?= \w)|(?<=n)'(?=t)|(?<=\bit)'|(?<=that)'")


class Noise:
    """One user's habits, drawn once for a dialogue."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self.case = rng.choices(_CASES, [64, 34.5, 1.5])[0]
        self._sloppy = rng.random() < 0.4
        self._typo_rate = rng.choice([0, 0, 0.01, 0.05])

    def apply(self, text: str) -> str:
        """The text as this user types it. Fenced values change only in case."""
        parts = re.split(f"({OPEN}.*?{CLOSE})", text)
        for index in range(0, len(parts), 2):
            parts[index] = re.sub(r"\b[a-z]{5,}\b", self._typo, parts[index])
            if self._sloppy and self._rng.random() < 0.6:
                parts[index] = _DROPPABLE.sub("", parts[index])
        text = "".join(parts)
        if self._sloppy:
            return self.case(text.rstrip(".?!"))
        stop = "." if text.rstrip(CLOSE)[-1] not in ".?!" and self._rng.random() < 0.6 else ""
        return self.case(text[0].upper() + text[1:] + stop)

    def _typo(self, match: re.Match[str]) -> str:
        """The word, sometimes with a letter dropped, swapped or doubled."""
        word = match.group()
        if self._rng.random() >= self._typo_rate:
            return word
        at = self._rng.randrange(1, len(word) - 1)
        first, second = word[at], word[at + 1]
        return word[:at] + self._rng.choice([second, second + first, first * 2 + second]) + word[at + 2 :]
