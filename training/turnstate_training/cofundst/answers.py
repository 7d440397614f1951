"""Find a label among a row's choices or in its text."""

from __future__ import annotations

from collections.abc import Sequence

from turnstate.core.text import DONTCARE, fold
from turnstate.engines.cofundst.prompts import CLEAR, NO_PREFERENCE, Block, Row, Source
from turnstate_training.cofundst.batches import Answer

_ORDER = {"user": 0, "system": 1, "state": 2, "history": 3}


def find_answer(row: Row, block: Block, labels: Sequence[str] | None) -> Answer | None:
    """What the decoder should write to change a slot to `labels`; None if the row does not hold it."""
    if labels is None:
        return Answer(CLEAR)
    if DONTCARE in labels:
        return Answer(NO_PREFERENCE)
    if block.choices:
        choice = next(filter(None, map(block.slot.catalogue.exact, labels)), None)
        return None if choice is None else Answer(ids=block.choice_ids(choice), choice=choice)
    sources = sorted(row.sources, key=lambda source: (_ORDER[source.origin], -source.at))
    spans = [(source, *span) for source in sources for label in labels for span in _spans(source, label)]
    if not spans:
        return None
    source, start, stop = spans[0]
    ids = source.piece.ids[start:stop]
    return Answer(ids=ids, starts=tuple(other.at + i for other, i, j in spans if other.piece.ids[i:j] == ids))


def _spans(source: Source, label: str) -> list[tuple[int, int]]:
    """Token ranges that read as `label`: exact spellings if there are any, else but for case and punctuation."""
    piece, key = source.piece, fold(label)
    if key not in fold(piece.text) and label not in piece.text:
        return []
    edges = [i for i, edge in enumerate(piece.edges) if edge]
    found: dict[int, tuple[int, int]] = {}
    loose = []
    for n, start in enumerate(edges):
        for stop in edges[n + 1 :]:
            text = piece.cut(start, stop)
            if len(text) > 2 * len(label) + 4:
                break
            if text.lower() == label.lower():
                found.setdefault(piece.chars(start, stop)[0], (start, stop))
            elif text[:1].isalnum() and text[-1:].isalnum() and fold(text) == key:
                loose.append((start, stop))
    return list(found.values()) or loose
