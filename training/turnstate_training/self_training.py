"""Pseudo-labels for a matcher's students: from the matcher so far, or from another model as first teacher."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

import torch

from turnstate.core.dialogue import Dialogue
from turnstate.core.messages import TurnResult
from turnstate.engines.css.ontology import Ontology
from turnstate.scoring.judge import CLOCK
from turnstate.tracker import Tracker
from turnstate_training.css.examples import Example, Examples, collate
from turnstate_training.css.model import CSS
from turnstate_training.turns import with_states

States = list[dict[str, list[str]]]
_TOGETHER = 32  # dialogues labelled side by side
_ROWS = 8
_SURE = 0.6
T = TypeVar("T")


@torch.no_grad()
def matcher_labels(model: CSS, examples: Examples, dialogues: Sequence[Dialogue]) -> Iterator[States]:
    """Hard labels, turn by turn: each turn's previous state is the model's own."""
    model.eval()
    ontology = examples.ontology
    for start in range(0, len(dialogues), _TOGETHER):
        group = dialogues[start : start + _TOGETHER]
        labels: list[States] = [[] for _ in group]
        for index in range(max(len(dialogue.turns) for dialogue in group)):
            going = [(d, states) for d, states in zip(group, labels, strict=True) if index < len(d.turns)]
            inputs = sorted(
                ((Example(examples.read(d, index, states[-1] if index else {})), states) for d, states in going),
                key=lambda pair: len(pair[0]),
            )
            for part in (inputs[i : i + _ROWS] for i in range(0, len(inputs), _ROWS)):
                batch = {k: v.to(model.slots.device) for k, v in collate([example for example, _ in part]).items()}
                for (_, states), best in zip(part, model.logits(batch).argmax(-1).tolist(), strict=True):
                    texts = (ontology.text(s, c) for s, c in enumerate(best))
                    states.append(
                        {slot_id: [text] for slot_id, text in zip(ontology.slot_ids, texts, strict=True) if text}
                    )
        yield from labels


def teacher_labels(teacher: Tracker, dialogues: Sequence[Dialogue]) -> Iterator[States]:
    for dialogue in dialogues:
        yield [_labels(result) for result in teacher.replay(dialogue, CLOCK)]


def onto_candidates(states: States, ontology: Ontology) -> States:
    """A teacher's free text as the nearest candidates. What is near none is dropped, as a likely mistake."""
    snapped: States = []
    for state in states:
        texts = {
            k: ontology.text(s, ontology.number(s, state.get(k), loosely=True) or 0)
            for s, k in enumerate(ontology.slot_ids)
        }
        snapped.append({slot_id: [text] for slot_id, text in texts.items() if text})
    return snapped


def confident_starts(teacher: Tracker, dialogues: Sequence[Dialogue]) -> Iterator[Dialogue]:
    """Each dialogue with the teacher's labels, cut before the first turn that it was unsure of."""
    for dialogue in dialogues:
        sure = list(takewhile(_is_sure, teacher.replay(dialogue, CLOCK)))
        yield with_states(
            dialogue.model_copy(update={"turns": dialogue.turns[: len(sure)]}), [_labels(result) for result in sure]
        )


def _is_sure(result: TurnResult) -> bool:
    return not result.rejected and all(entry.confidence >= _SURE for entry in result.state.values())


def _labels(result: TurnResult) -> dict[str, list[str]]:
    """Each value as its words, then as its typed value."""
    return {k: [entry.label, *([] if entry.value is None else [str(entry.value)])] for k, entry in result.state.items()}


def within(labels: Iterator[T], seconds: float | None) -> list[T]:
    """As many dialogues' labels as come in the time."""
    started, found = time.monotonic(), []
    for states in labels:
        found.append(states)
        if seconds and time.monotonic() - started > seconds:
            break
    return found
