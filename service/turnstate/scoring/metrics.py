"""The literature's measures, in percent. docs/evaluation.md defines each."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import Any

from rapidfuzz import fuzz, utils

from turnstate.errors import InputError
from turnstate.scoring.judge import Judged, predicting_nothing

BINS = 10


def _percent(values: Iterable[float]) -> float | None:
    values = list(values)
    return round(100 * sum(values) / len(values), 2) if values else None


def _f1(turn: Judged, slots: Set[str]) -> float:
    gold, predicted = turn.gold.keys() & slots, turn.result.state.keys() & slots
    return 2 * len(gold - turn.wrong) / (len(gold) + len(predicted)) if gold or predicted else 1


def _joint(turns: Sequence[tuple[Judged, Set[str]]]) -> dict[str, Any]:
    """Each turn is scored on the slots given with it."""
    return {
        "jga": _percent(turn.wrong.isdisjoint(slots) for turn, slots in turns),
        "slot_accuracy": _percent(1 - len(turn.wrong & slots) / len(slots) for turn, slots in turns),
        "f1": _percent(_f1(turn, slots) for turn, slots in turns),
        "turns": len(turns),
    }


def per_domain(judged: Sequence[Judged]) -> dict[str, dict[str, Any]]:
    """A service's slots alone, over all turns of the dialogues that list it in `domains` or else ever fill it."""
    turns = defaultdict(list)
    for turn in judged:
        listed = (turn.dialogue.model_extra or {}).get("domains")
        for name, slots in turn.schema.by_service.items() if turn.schema.services else ():
            if (
                name in listed
                if isinstance(listed, list)
                else any(slots.keys() & (t.state or {}) for t in turn.dialogue.turns)
            ):
                turns[name].append((turn, slots.keys()))
    return {name: _joint(turns[name]) for name in sorted(turns)}


def _error_type(turn: Judged, slot_id: str) -> str:
    """The CSS paper's types I, II and III."""
    return "missed" if slot_id not in turn.result.state else "spurious" if slot_id not in turn.gold else "wrong_value"


def per_slot(judged: Sequence[Judged]) -> dict[str, dict[str, Any]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    several = len({turn.schema.name for turn in judged}) > 1
    for turn in judged:
        for slot_id in turn.schema.by_id:
            count = counts[f"{turn.schema.name}.{slot_id}" if several and turn.schema.slots else slot_id]
            count.update(turns=1, labelled=int(slot_id in turn.gold))
            count[_error_type(turn, slot_id) if slot_id in turn.wrong else "right"] += 1
    return {
        slot_id: {"accuracy": round(100 * count["right"] / count["turns"], 2)}
        | {k: count[k] for k in ("labelled", "missed", "spurious", "wrong_value")}
        for slot_id, count in counts.items()
    }


def _fuzzy(turn: Judged, slot_id: str) -> float:
    entry, labels, slot = turn.result.state.get(slot_id), turn.gold.get(slot_id), turn.schema.by_id[slot_id]
    if entry is None or labels is None or slot.closed or slot.type == "integer":  # SGD's counts are categorical
        return float(slot_id not in turn.wrong)
    return (
        max(round(fuzz.token_sort_ratio(label, entry.label, processor=utils.default_process)) for label in labels) / 100
    )


def sgd_jga(judged: Sequence[Judged]) -> dict[str, float | None] | None:
    """SGD's own: for each service in a turn, the product of its slots' fuzzy scores."""
    frames: dict[bool, list[float]] = {True: [], False: []}
    for turn in judged:
        if isinstance(seen := (turn.dialogue.model_extra or {}).get("seen_services"), list):
            for name in turn.turn.services or ():
                frames[name in seen].append(
                    math.prod(_fuzzy(turn, slot_id) for slot_id in turn.schema.by_service[name])
                )
    if not frames[True] + frames[False]:
        return None
    return {
        "all": _percent(frames[True] + frames[False]),
        "seen": _percent(frames[True]),
        "unseen": _percent(frames[False]),
    }


def confidences(judged: Sequence[Judged]) -> list[tuple[float, bool]]:
    """For every value that the model wrote: its confidence, and whether it was right."""
    written = (
        (turn, change.slot, turn.result.state.get(change.slot)) for turn in judged for change in turn.result.changes
    )
    return [
        (entry.confidence, slot_id not in turn.wrong)
        for turn, slot_id, entry in written
        if entry and entry.source == "model"
    ]


def calibration_error(pairs: Sequence[tuple[float, bool]]) -> float | None:
    """The gap between confidence and accuracy, averaged over ten bins of equal width by their size."""
    gaps = [0.0] * BINS
    for confidence, right in pairs:
        gaps[min(int(confidence * BINS), BINS - 1)] += confidence - right
    return round(100 * sum(map(abs, gaps)) / len(pairs), 2) if pairs else None


def _changes_right(judged: Iterable[Judged]) -> float | None:
    return _percent(turn.changes_right for turn in judged if turn.changes_right is not None)


def headline(judged: Sequence[Judged]) -> dict[str, Any]:
    scores = _joint([(turn, turn.schema.by_id.keys()) for turn in judged]) | {"changes_right": _changes_right(judged)}
    if domains := per_domain(judged):
        scores |= {"mean_domain_jga": _percent(each["jga"] / 100 for each in domains.values()), "domains": domains}
    return scores | ({"sgd_jga": sgd} if (sgd := sgd_jga(judged)) else {})


def summarise(judged: Sequence[Judged]) -> dict[str, Any]:
    if not judged:
        raise InputError("there is nothing to score: no turn has a `state`")
    kinds = defaultdict(list)
    for turn in judged:
        if turn.kind:
            kinds[turn.kind].append(turn)
    errors = Counter(_error_type(turn, slot_id) for turn in judged for slot_id in turn.wrong)
    return headline(judged) | {
        "dialogues": len({id(turn.dialogue) for turn in judged}),
        "calibration_error": calibration_error(confidences(judged)),
        "errors": {name: errors[name] for name in ("missed", "spurious", "wrong_value")},
        "kinds": {
            kind: {"turns": len(turns), "changes_right": _changes_right(turns)} for kind, turns in sorted(kinds.items())
        },
        "slots": per_slot(judged),
        "predicting_nothing": headline(predicting_nothing(judged)),
    }
