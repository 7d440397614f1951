"""Reading-comprehension questions as generator examples, with the paper's unanswerable copies."""

from __future__ import annotations

import random
from pathlib import Path

from pydantic import BaseModel

from turnstate.core.documents import parse_json
from turnstate.core.schema import Slot
from turnstate.core.values import Context
from turnstate.engines.cofundst.prompts import KEEP, Prompter, Row, Tokens
from turnstate.errors import InputError
from turnstate.files import located, read_lines
from turnstate_training.cofundst.answers import find_answer
from turnstate_training.cofundst.batches import Answer, Example
from turnstate_training.recipe import GeneratorTraining

_SLOT = Slot.model_validate({"name": "answer"})


class Record(BaseModel):
    context: str
    question: str
    answer: str | None = None
    answer_start: int | None = None
    choices: list[str] = []


def unanswerable(record: Record, others: list[Record], truncated: float, rng: random.Random) -> Record:
    """Cut the passage at the last full stop before the answer, or else ask another passage's question."""
    if record.answer and not record.choices and rng.random() < truncated:
        stop = record.context.rfind(".", 0, max(record.context.find(record.answer), 0))
        if stop > 0:
            return Record(context=record.context[: stop + 1], question=record.question)
    for _ in range(20):
        other = rng.choice(others)
        if other.context != record.context:
            break
    # The choices come along, so that a question with choices can also learn to have no answer.
    return Record(context=record.context, question=other.question, choices=other.choices)


class QAExamples:
    def __init__(self, path: Path, prompter: Prompter, settings: GeneratorTraining) -> None:
        self._prompter, self._settings = prompter, settings
        self._records = []
        for number, line in read_lines(path):
            with located(f"{path}, line {number}"):
                self._records.append(parse_json(line).to(Record))
        if not self._records:
            raise InputError(f"{path}: no questions")

    def __len__(self) -> int:
        return round(len(self._records) * (1 + self._settings.negatives))

    def draw(self, index: int, rng: random.Random, progress: float) -> Example:
        if index < len(self._records):
            record = self._records[index]
        else:
            record = unanswerable(rng.choice(self._records), self._records, self._settings.truncated, rng)
        encoder, tuned = self._prompter.encoder, self._prompter.config.predicts == "changes"
        room = self._settings.passage_tokens
        # A long passage is cut around its answer.
        start = max(0, (record.answer_start or 0) - rng.randint(0, 2 * room)) if len(record.context) > 4 * room else 0
        passage = record.context[record.context.rfind(" ", 0, start) + 1 :]
        context = Tokens()
        context.add(encoder.prompt("latest: user:" if tuned else "context:"))
        context.add(encoder.encode(passage).head(room), "user")
        block = self._prompter.question("answer", _SLOT, record.question, {choice: choice for choice in record.choices})
        row = Row(context, [block])
        if record.answer is None:
            return Example(row, [Answer(KEEP)])
        if record.answer in block.choices:
            return Example(row, [Answer(ids=block.choice_ids(record.answer), choice=record.answer)])
        return Example(row, [None if block.choices else find_answer(row, block, [record.answer], Context())])
