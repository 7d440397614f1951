"""Changes from a model that predicts the whole state afresh at every turn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from turnstate.core.state import Proposal
from turnstate.core.text import DONTCARE, find_phrase, fold
from turnstate.engines.base import Query


class Prediction(NamedTuple):
    """`text` is None for an empty slot. `mentioned` says that the latest exchange holds it, however it is spelled."""

    text: str | None
    probability: float
    mentioned: bool = False


def changes_from(query: Query, predictions: Mapping[str, Prediction]) -> list[Proposal]:
    """The differences from `query.state`.

    The model cannot tell where a pinned slot's value came from, and may not have it among its candidates. So such a
    slot changes only to a value that the latest exchange mentions.
    """
    proposals = []
    for slot_id, (text, probability, mentioned) in predictions.items():
        current = query.state.get(slot_id)
        if text == current or (text and current and fold(text) == fold(current)):
            continue
        if slot_id in query.pinned and not (text and (mentioned or find_phrase(text, " ".join(query.latest)))):
            continue
        if text is None:
            proposals.append(Proposal(slot_id, "clear", confidence=probability))
        elif text == DONTCARE:
            proposals.append(Proposal(slot_id, "dontcare", confidence=probability))
        else:
            proposals.append(Proposal(slot_id, "set", text, probability))
    return proposals
