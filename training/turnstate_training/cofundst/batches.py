"""Rows with their gold answers, as tensors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from turnstate.engines.cofundst.arrays import encoder_inputs
from turnstate.engines.cofundst.prompts import OPERATIONS, Row
from turnstate.engines.cofundst.tokens import END, START

IGNORE = -100


@dataclass(frozen=True)
class Answer:
    """An operation, or the tokens of a value: a choice, or a span that begins at one of `starts` in the row."""

    operation: int | None = None
    ids: tuple[int, ...] = ()
    choice: str | None = None
    starts: tuple[int, ...] = ()


@dataclass(frozen=True)
class Example:
    """One answer for each block; None where the gold value is not in the row, so that nothing is taught."""

    row: Row
    answers: Sequence[Answer | None]

    def __len__(self) -> int:
        return len(self.row.ids)


def collate(examples: Sequence[Example]) -> dict[str, Tensor]:
    """The encoder's inputs, and the decoder's with all of a row's answers packed end to end."""
    arrays = encoder_inputs([example.row for example in examples])
    size, slots, length = arrays["questions"].shape
    width = max(1, *(sum(len(answer.ids) + 1 for answer in example.answers if answer) for example in examples))
    vocabulary = sorted({token for e in examples for block in e.row.blocks for token in e.row.vocabulary(block)})
    column = {token: i for i, token in enumerate(vocabulary, len(OPERATIONS))}
    fills = {"inputs": START, "answer_ids": START, "slots": -1, "steps": 0, "targets": IGNORE}
    arrays |= {name: np.full((size, width), fill, np.int64) for name, fill in fills.items()}
    arrays["vocabulary"] = np.array(vocabulary, np.int64)
    arrays["allowed"] = np.zeros((size, width, len(OPERATIONS) + len(vocabulary)), bool)
    arrays["gold_choices"] = np.full((size, slots), IGNORE, np.int64)
    arrays["gold_starts"] = np.zeros((size, slots, 1 + length), bool)
    for b, example in enumerate(examples):
        t, first_choice = 0, 1
        for s, (block, answer) in enumerate(zip(example.row.blocks, example.answers, strict=True)):
            if answer:
                span = slice(t, t + len(answer.ids) + 1)
                words = [column[token] for token in (*answer.ids, END)]
                arrays["inputs"][b, span] = (START, *answer.ids)
                arrays["answer_ids"][b, span] = (*answer.ids, END)
                arrays["slots"][b, span] = s + 1
                arrays["steps"][b, span] = range(len(answer.ids) + 1)
                arrays["targets"][b, span] = words if answer.operation is None else answer.operation
                arrays["allowed"][b, span, [column[token] for token in example.row.vocabulary(block)]] = True
                arrays["allowed"][b, t, : len(OPERATIONS)] = True
                if block.choices:
                    chosen = 0 if answer.choice is None else first_choice + list(block.choices).index(answer.choice)
                    arrays["gold_choices"][b, s] = chosen
                else:
                    arrays["gold_starts"][b, s, [start + 1 for start in answer.starts] or [0]] = True
                t = span.stop
            first_choice += len(block.choices)
    return {name: torch.from_numpy(array) for name, array in arrays.items()}
