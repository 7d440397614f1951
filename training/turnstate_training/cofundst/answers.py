"""Find a label among a row's choices or in its text."""

from __future__ import annotations

from collections.abc import Sequence

from turnstate.core.catalogue import resolve
from turnstate.core.schema import Slot
from turnstate.core.text import DONTCARE, fold
from turnstate.core.values import Context, readings
from turnstate.engines.cofundst.prompts import CLEAR, NEARNESS, NO_PREFERENCE, Block, Row, Source
from turnstate_training.cofundst.batches import Answer

_MEANING_WORDS = 4


def find_answer(row: Row, block: Block, labels: Sequence[str] | None, context: Context) -> Answer | None:
    """What the decoder should write to change a slot to `labels`; None if the row does not hold it."""
    if labels is None:
        return Answer(CLEAR)
    if DONTCARE in labels:
        return Answer(NO_PREFERENCE)
    if block.choices:
        choice = next(filter(None, map(block.slot.catalogue.exact, labels)), None)
        return None if choice is None else Answer(ids=block.choice_ids(choice), choice=choice)
    sources = sorted(row.sources, key=lambda source: (NEARNESS[source.origin], -source.at))
    spans = [(source, *span) for source in sources for label in labels for span in _spans(source, label)]
    if not spans and (block.slot.type != "text" or block.slot.values):
        spans = [(source, *span) for source in sources for span in _meaning(source, block.slot, labels, context)]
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


def _meaning(source: Source, slot: Slot, labels: Sequence[str], context: Context) -> list[tuple[int, int]]:
    """The shortest token range that the service would turn into a label: "two" for 2, "7pm" for 19:00."""

    def values(text: str) -> list[object]:
        return [*readings(slot, resolve(text, slot.catalogue) or text, context)]

    piece, wanted = source.piece, [value for label in labels for value in values(label)[:1]]
    edges = [i for i, edge in enumerate(piece.edges) if edge]
    found = []
    for n, start in enumerate(edges):
        for stop in edges[n + 1 : n + 1 + 2 * _MEANING_WORDS]:
            text = piece.cut(start, stop)
            if len(text.split()) <= _MEANING_WORDS and any(value in wanted for value in values(text)):
                # An unambiguous reading first, and a bare article only if there is nothing else.
                found.append((len(values(text)), text.lower().split()[0] in ("a", "an"), stop - start, start, stop))
    return [min(found)[-2:]] if found else []
