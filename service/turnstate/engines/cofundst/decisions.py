"""From each slot's scored candidates to the turn's changes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from turnstate.core.schema import Slot
from turnstate.core.state import Proposal
from turnstate.core.values import fits
from turnstate.engines.base import Query
from turnstate.engines.cofundst.prompts import CLEAR, KEEP, NO_PREFERENCE
from turnstate.engines.cofundst.search import Candidate, Search

MISFIT = 0.05  # weight of a span that does not read as the slot's type
SHARED = 0.02  # weight of words that a surer slot has already taken


@dataclass
class _Claim:
    search: Search
    options: list[tuple[float, Candidate]]


def concerned(searches: Sequence[Search], threshold: float) -> list[str]:
    """From a routing row: the likeliest service, and any other that reaches the threshold."""
    chances = {search.block.slot_id: 1 - search.operations[KEEP] for search in searches}
    least = min(threshold, max(chances.values()))
    return [service for service, chance in chances.items() if chance >= least]


def decide(query: Query, searches: Sequence[Search]) -> list[Proposal]:
    proposals, claims = [], []
    for search in searches:
        if search.keeps:
            continue
        slot_id, operations = search.block.slot_id, search.operations
        clear = operations[CLEAR] if slot_id in query.state else 0
        candidates = search.candidates()[:8]
        value = 1 - sum(operations) if candidates else 0
        if value > max(operations[NO_PREFERENCE], clear):
            options = [(c.probability * (1 if _usable(search.block.slot, c.text) else MISFIT), c) for c in candidates]
            claims.append(_Claim(search, sorted(options, key=lambda option: -option[0])))
        elif clear > max(operations[NO_PREFERENCE], operations[KEEP]):
            proposals.append(Proposal(slot_id, "clear", confidence=clear))
        elif operations[NO_PREFERENCE] > max(operations[CLEAR], operations[KEEP]):
            proposals.append(Proposal(slot_id, "dontcare", confidence=operations[NO_PREFERENCE]))
    return proposals + _settle(claims)


def _usable(slot: Slot, text: str) -> bool:
    return bool(slot.closed) or fits(slot, text)


def _settle(claims: list[_Claim]) -> list[Proposal]:
    """The surer slot chooses first. Another takes the same words only if it is nearly certain of them."""
    taken: list[tuple[Search, Candidate]] = []
    for claim in sorted(claims, key=lambda claim: (-claim.options[0][0], claim.search.block.slot_id)):
        options = [(weight * (SHARED if _contested(claim.search, c, taken) else 1), c) for weight, c in claim.options]
        weight, best = max(options, key=lambda option: option[0])
        if weight == claim.options[0][0] or weight > claim.search.operations[KEEP]:
            taken.append((claim.search, best))
    return [Proposal(search.block.slot_id, "set", best.text, best.probability) for search, best in taken]


def _contested(search: Search, candidate: Candidate, taken: list[tuple[Search, Candidate]]) -> bool:
    if search.block.slot.type == "boolean":
        return False
    rivals = 0
    for other, claimed in taken:
        if search.block.choices or other.block.choices or not candidate.places:
            rivals += claimed.text.lower() == candidate.text.lower()
        else:
            rivals += any(a < d and c < b for a, b in candidate.places for c, d in claimed.places)
    return rivals >= max(1, len(candidate.places))
