"""Which examples a step sees. It depends only on the seed and the step, so a resumed run needs no loader state."""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import lru_cache


@lru_cache(maxsize=32)
def _order(size: int, seed: str) -> list[int]:
    return random.Random(seed).sample(range(size), size)


def mixture(
    sizes: Sequence[int], weights: Sequence[float], batch: int, step: int, seed: object
) -> list[tuple[int, int]]:
    """(corpus, index) pairs, `batch` on average. Each corpus is gone through in shuffled epochs, at its weight."""
    picks = []
    for corpus, (size, weight) in enumerate(zip(sizes, weights, strict=True)):
        share = batch * weight / sum(weights)
        for drawn in range(-int(-step * share // 1), -int(-(step + 1) * share // 1)):
            epoch, position = divmod(drawn, size)
            picks.append((corpus, _order(size, f"{seed}/{corpus}/{epoch}")[position]))
    return picks or [(0, step % sizes[0])]
