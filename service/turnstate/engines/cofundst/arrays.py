"""Rows as padded arrays: the inputs of both the PyTorch model and the ONNX encoder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from turnstate.engines.cofundst.prompts import Row

Arrays = dict[str, NDArray[Any]]


def encoder_inputs(rows: Sequence[Row]) -> Arrays:
    """With B rows, L tokens, S slots and C choices in a row:

    ids, positions, segments [B, L]; padding has segment -1
    copyable [B, L]      1 where an open value may come from
    questions [B, S, L]  1 on each slot's question
    choices [B, C, L]    1 on each choice
    owners [B, S, C]     1 where the choice is the slot's
    """
    size, length = len(rows), max(len(row.ids) for row in rows)
    slots = max(len(row.blocks) for row in rows)
    choices = max(1, *(sum(len(block.choices) for block in row.blocks) for row in rows))
    arrays: Arrays = {
        "ids": np.zeros((size, length), np.int64),
        "positions": np.zeros((size, length), np.int64),
        "segments": np.full((size, length), -1, np.int64),
        "copyable": np.zeros((size, length), np.float32),
        "questions": np.zeros((size, slots, length), np.float32),
        "choices": np.zeros((size, choices, length), np.float32),
        "owners": np.zeros((size, slots, choices), np.float32),
    }
    for b, row in enumerate(rows):
        for name, values in (("ids", row.ids), ("positions", row.positions), ("segments", row.segments)):
            arrays[name][b, : len(values)] = values
        for source in row.sources:
            arrays["copyable"][b, source.at : source.at + len(source.piece)] = 1
        c = 0
        for s, (block, start) in enumerate(zip(row.blocks, row.starts, strict=True)):
            arrays["questions"][b, s, start + block.question.start : start + block.question.stop] = 1
            for span in block.choices.values():
                arrays["choices"][b, c, start + span.start : start + span.stop] = 1
                arrays["owners"][b, s, c] = 1
                c += 1
    return arrays


def buckets(distances: NDArray[np.int64], count: int, farthest: int, *, bidirectional: bool) -> NDArray[np.int64]:
    """T5's relative position bucket for each key position minus query position."""
    side = np.zeros_like(distances)
    if bidirectional:
        count //= 2
        side, distances = (distances > 0) * count, np.abs(distances)
    else:
        distances = np.maximum(-distances, 0)
    exact = count // 2
    scaled = np.log(np.maximum(distances, 1) / exact) / np.log(farthest / exact) * (count - exact)
    far = np.minimum(exact + (scaled + 1e-9).astype(np.int64), count - 1)
    result: NDArray[np.int64] = side + np.where(distances < exact, distances, far)
    return result
