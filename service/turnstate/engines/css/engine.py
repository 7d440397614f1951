"""Run CSS: each slot takes its nearest candidate, helped by where the candidates are mentioned."""

from __future__ import annotations

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from turnstate.core.schema import Schema
from turnstate.core.state import Proposal
from turnstate.core.text import suggest
from turnstate.engines.base import PASS_TOKENS, Job, ModelInfo, Query, passes
from turnstate.engines.css.inputs import Input, InputBuilder, Kind, padded
from turnstate.engines.css.ontology import Ontology
from turnstate.engines.manifest import TOKENIZER, Calibration, MatcherConfig
from turnstate.engines.runtime import Device, Network, read
from turnstate.engines.whole_state import Prediction, changes_from
from turnstate.errors import InputError

Floats = NDArray[np.float32]
ONTOLOGIES_KEPT = 32


@dataclass(frozen=True)
class _Embedded:
    ontology: Ontology
    slots: Floats  # [S, D]
    candidates: list[Floats]  # for each slot, [C, D]
    squares: list[Floats]  # and [C]


class Matcher:
    def __init__(
        self,
        folder: Path,
        info: ModelInfo,
        config: MatcherConfig,
        calibration: Calibration,
        device: Device,
        threads: int | None,
    ) -> None:
        self.info, self.config, self.calibration = info, config, calibration
        self.pass_tokens = PASS_TOKENS[device]
        self._inputs = InputBuilder(folder / TOKENIZER, config)
        self._encoder = Network(folder / "encoder.onnx", device, threads)
        self._frozen = Network(folder / "candidates.onnx", device, threads)
        self._embedded: OrderedDict[str, _Embedded] = OrderedDict()
        self._lock = threading.Lock()

    def check(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> None:
        for slot_id, slot in schema.by_id.items():
            if slot_id not in self.config.slots:
                reason = f"was not trained for the slot {slot_id!r} ({suggest(slot_id, self.config.slots)})"
            elif not (slot.closed or slot.values or values.get(slot_id)):
                reason = f"picks from candidates, and the slot {slot_id!r} has no `choices` or `values`"
            else:
                continue
            raise InputError(
                f"the matcher {self.info.name} {reason}; a cofundst model takes any schema", code="unsupported_schema"
            )
        self._embed(schema, values)

    def _embed(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> _Embedded:
        """Vectors are computed once for a schema version. A session's own values cost only their own."""
        key = schema.digest + (hashlib.sha256(json.dumps(values).encode()).hexdigest() if values else "")
        with self._lock:
            if key in self._embedded:
                self._embedded.move_to_end(key)
                return self._embedded[key]
        known: dict[str, Floats] = {}
        if values:
            shared = self._embed(schema, {})
            for texts, vectors in zip(shared.ontology.candidates, shared.candidates, strict=True):
                known.update(zip(texts, vectors, strict=True))
        ontology = Ontology(schema, values)
        new = sorted(
            {*ontology.slot_names(), *(text for texts in ontology.candidates for text in texts)} - known.keys()
        )
        for group in passes([(text, self._inputs.alone(text)) for text in new], lambda pair: len(pair[1].ids), 1024):
            vectors = read(self._frozen(padded([each for _, each in group]))["vectors"])
            known.update(zip((text for text, _ in group), vectors, strict=True))
        candidates = [np.stack([known[text] for text in texts]) for texts in ontology.candidates]
        slots = np.stack([known[name] for name in ontology.slot_names()])
        embedded = _Embedded(ontology, slots, candidates, [np.square(vectors).sum(-1) for vectors in candidates])
        with self._lock:
            self._embedded[key] = embedded
            if len(self._embedded) > ONTOLOGIES_KEPT:
                self._embedded.popitem(last=False)
        return embedded

    def prepare(self, query: Query) -> Job:
        embedded = self._embed(query.schema, query.values)
        built = self._inputs.build(query, embedded.ontology)
        return Job(query, (built, embedded), 1, len(built.ids), built.truncated)

    def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
        return [self._proposals(job, scores) for job, scores in zip(jobs, self.scores(jobs), strict=True)]

    def scores(self, jobs: Sequence[Job]) -> list[list[Floats]]:
        """For each job and slot, its candidates' logits."""
        found: dict[int, list[Floats]] = {}
        budget = 0 if self.info.precision == "int8" else self.pass_tokens  # that graph takes one row
        for group in passes(list(enumerate(jobs)), lambda pair: pair[1].width, budget):
            pairs: list[tuple[Input, _Embedded]] = [job.inputs for _, job in group]
            most = max(len(embedded.slots) for _, embedded in pairs)
            slots = np.stack(
                [np.pad(embedded.slots, ((0, most - len(embedded.slots)), (0, 0))) for _, embedded in pairs]
            )
            outputs = {
                k: read(v) for k, v in self._encoder({**padded([built for built, _ in pairs]), "slots": slots}).items()
            }
            for b, ((index, _), (built, embedded)) in enumerate(zip(group, pairs, strict=True)):
                found[index] = _logits(outputs, b, built, embedded)
        return [found[index] for index in range(len(jobs))]

    def _proposals(self, job: Job, logits: list[Floats]) -> list[Proposal]:
        built, embedded = job.inputs
        ontology: Ontology = embedded.ontology
        latest = {(m.slot, m.candidate) for m in built.mentions if m.kind < Kind.HISTORY}
        tracked = {slot_id for slots in job.query.tracked.values() for slot_id in slots}
        predictions = {}
        for s, (slot_id, scores) in enumerate(zip(ontology.slot_ids, logits, strict=True)):
            best, current = int(scores.argmax()), job.query.state.get(slot_id)
            if slot_id in tracked and best != ontology.number(s, None if current is None else [current]):
                probability = 1 / float(np.exp(scores - scores[best]).sum())
                predictions[slot_id] = Prediction(ontology.text(s, best), probability, (s, best) in latest)
        return [replace(p, confidence=self.calibration(p.confidence)) for p in changes_from(job.query, predictions)]


def _logits(outputs: Mapping[str, Floats], b: int, built: Input, embedded: _Embedded) -> list[Floats]:
    """Minus the distance (equation 1 of the paper), plus the best mention's score."""
    logits = [
        -np.sqrt(np.maximum(squares - 2 * (candidates @ vector) + vector @ vector, 1e-12))
        for candidates, squares, vector in zip(
            embedded.candidates, embedded.squares, outputs["vectors"][b], strict=False
        )
    ]
    best: dict[tuple[int, int], float] = {}
    if built.mentions:
        slots, candidates, firsts, lasts, kinds = np.array(built.mentions).T
        evidence = outputs["starts"][b, slots, firsts] + outputs["ends"][b, slots, lasts] + outputs["kinds"][kinds]
        for s, c, score in zip(slots.tolist(), candidates.tolist(), evidence.tolist(), strict=True):
            best[s, c] = max(score, best.get((s, c), score))
    for (s, c), score in best.items():
        logits[s][c] += score
    return logits
