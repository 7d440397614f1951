"""Tokenise text so that any value in it is a run of whole tokens, which can be cut from the text by offsets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from tokenizers import Regex, Tokenizer, pre_tokenizers

START, END = 0, 1  # T5's decoder start (also its padding) and end of sequence


@dataclass(frozen=True)
class Piece:
    """A text and its tokens."""

    text: str
    ids: tuple[int, ...]
    offsets: tuple[tuple[int, int], ...]
    cropped: bool = False

    def __len__(self) -> int:
        return len(self.ids)

    def head(self, tokens: int) -> Piece:
        return self if tokens >= len(self) else Piece(self.text, self.ids[:tokens], self.offsets[:tokens], True)

    def tail(self, tokens: int) -> Piece:
        cut = len(self) - tokens
        return self if cut <= 0 else Piece(self.text, self.ids[cut:], self.offsets[cut:], True)

    @cached_property
    def edges(self) -> tuple[bool, ...]:
        """For each gap between tokens, and both ends: whether a value may start or stop there."""
        if not self.ids:
            return (False,)
        # One character can be several tokens, which then share their offsets.
        inner = (
            left[1] <= right[0] and self._breaks(left[1])
            for left, right in zip(self.offsets, self.offsets[1:], strict=False)
        )
        return (self._breaks(self.offsets[0][0]), *inner, self._breaks(self.offsets[-1][1]))

    def _breaks(self, at: int) -> bool:
        left, right = self.text[max(at - 1, 0) : at], self.text[at : at + 1]
        if left.isdigit() and right in (".", ",", ":") and self.text[at + 1 : at + 2].isdigit():
            return False
        if right.isdigit() and left in (".", ",", ":") and self.text[max(at - 2, 0) : at - 1].isdigit():
            return False
        return not ((left.isalpha() and right.isalpha()) or (left.isdigit() and right.isdigit()))

    def chars(self, start: int, stop: int) -> tuple[int, int]:
        return self.offsets[start][0], self.offsets[stop - 1][1]

    def cut(self, start: int, stop: int) -> str:
        """The text of tokens `start` to `stop`, exactly as written."""
        first, last = self.chars(start, stop)
        return self.text[first:last].strip()


class Encoder:
    """T5's tokenizer, with closing punctuation split off: its vocabulary would make one token of `4.`."""

    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # a user who types "</s>" gets those characters
        self._tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
            [
                pre_tokenizers.WhitespaceSplit(),
                pre_tokenizers.Metaspace(),
                pre_tokenizers.Split(Regex(r"(?<=[^▁])[.,;:!?)\"']+$"), "isolated"),
                pre_tokenizers.Split(Regex(r"(?<=<)(?=/s>|pad>|unk>|extra_id)"), "isolated"),
            ]
        )
        self.prompt = lru_cache(maxsize=20_000)(self.encode)

    def encode(self, text: str) -> Piece:
        """Use `prompt`, which remembers, for schema text; use this for what people say."""
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        offsets = encoding.offsets
        # A lone word marker claims the character after it. Give it none, so that offsets never overlap.
        for i, token in enumerate(encoding.tokens[:-1]):
            if token == "▁" and offsets[i][0] == offsets[i + 1][0]:
                offsets[i] = (offsets[i][0], offsets[i][0])
        return Piece(text, tuple(encoding.ids), tuple(offsets))
