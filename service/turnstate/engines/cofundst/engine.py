"""Run CoFunDST: encode each row once, then decode only the slots that change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from turnstate.core.schema import Schema
from turnstate.core.state import Proposal
from turnstate.engines.base import PASS_TOKENS, Job, ModelInfo, Query, passes
from turnstate.engines.cofundst.arrays import Arrays, encoder_inputs
from turnstate.engines.cofundst.decisions import concerned, decide
from turnstate.engines.cofundst.prompts import KEEP, OPERATIONS, Prompter, Row
from turnstate.engines.cofundst.search import Prefix, Search
from turnstate.engines.cofundst.tokens import START, Encoder
from turnstate.engines.manifest import TOKENIZER, Calibration, GeneratorConfig
from turnstate.engines.runtime import Device, Network, read
from turnstate.engines.whole_state import Prediction, changes_from
from turnstate.errors import InputError

MAX_BLOCK_TOKENS = 2000
FIRST_PASS_ONLY = -1  # as a keep threshold: every probability is above it, so no value is searched for
_Node = tuple[int, Prefix]  # a slot's index in its row, and what has been written for it


class Generator:
    def __init__(
        self,
        folder: Path,
        info: ModelInfo,
        config: GeneratorConfig,
        calibration: Calibration,
        device: Device,
        threads: int | None,
    ) -> None:
        self.info, self.config, self.calibration = info, config, calibration
        self.pass_tokens = PASS_TOKENS[device]
        self._prompter = Prompter(Encoder(folder / TOKENIZER), config)
        self._encoder = Network(folder / "encoder.onnx", device, threads)
        self._decoder = Network(folder / "decoder.onnx", device, threads)

    def check(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> None:
        for slot_id, slot in schema.by_id.items():
            if sum(len(self._prompter.encoder.prompt(choice)) + 1 for choice in slot.closed) > MAX_BLOCK_TOKENS:
                raise InputError(
                    f"the choices of {slot_id} are too long to read; shorten them or use `values`",
                    code="unsupported_schema",
                )

    def prepare(self, query: Query) -> Job:
        rows = self._prompter.routing_rows(query) if self._prompter.routes(query) else self._prompter.rows(query)
        cut = any(s.origin in ("user", "system") and s.piece.cropped for s in rows[0].sources)
        return Job(query, rows, len(rows), max(len(row.ids) for row in rows), truncated=cut)

    def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
        searched = self._read(self.slot_rows(jobs), self.config.keep_threshold)
        return [self._proposals(job.query, searches) for job, searches in zip(jobs, searched, strict=True)]

    def slot_rows(self, jobs: Sequence[Job]) -> list[list[Row]]:
        """Each job's rows of slots: where the model routes, only for the services that the turn concerns."""
        routed = self._read([job.inputs if self._prompter.routes(job.query) else [] for job in jobs], FIRST_PASS_ONLY)
        return [
            self._prompter.rows(replace(job.query, services=concerned(searches, self.config.route_threshold or 0)))
            if searches
            else job.inputs
            for job, searches in zip(jobs, routed, strict=True)
        ]

    def _read(self, jobs: Sequence[Sequence[Row]], keep_threshold: float) -> list[list[Search]]:
        """For each job's rows, a finished search for every block."""
        searches = {row: [Search(row, block, keep_threshold) for block in row.blocks] for rows in jobs for row in rows}
        for group in passes(list(searches), lambda row: len(row.ids), self.pass_tokens):
            self._search(group, [searches[row] for row in group])
        return [[search for row in rows for search in searches[row]] for rows in jobs]

    def _search(self, rows: Sequence[Row], searches: list[list[Search]]) -> None:
        feeds: dict[str, Any] = encoder_inputs(rows)
        feeds |= self._encoder(feeds)
        while True:
            nodes = [[(s, prefix) for s, search in enumerate(each) for prefix in search.wanted()] for each in searches]
            if not any(nodes):
                return
            words = [
                sorted({t for s in {s for s, _ in wanted} for t in each[s].vocabulary})
                for each, wanted in zip(searches, nodes, strict=True)
            ]
            logits = read(self._decoder(feeds | _decoder_inputs(nodes, words))["logits"])
            for b, wanted in enumerate(nodes):
                columns = {
                    s: np.concatenate(
                        [OPERATIONS, len(OPERATIONS) + np.searchsorted(words[b], searches[b][s].vocabulary)]
                    )
                    for s in {s for s, _ in wanted}
                }
                for t, (s, prefix) in enumerate(wanted):
                    searches[b][s].record(prefix, logits[b, t, columns[s]])

    def _proposals(self, query: Query, searches: list[Search]) -> list[Proposal]:
        if self.config.predicts == "changes":
            proposals = decide(query, searches)
        else:
            proposals = changes_from(query, {search.block.slot_id: _whole(search) for search in searches})
        return [replace(proposal, confidence=self.calibration(proposal.confidence)) for proposal in proposals]


def _whole(search: Search) -> Prediction:
    """The paper's form answers afresh at every turn, and its first operation means "none"."""
    if search.keeps or not (candidates := search.candidates()):
        return Prediction(None, search.operations[KEEP])
    return Prediction(candidates[0].text, candidates[0].probability)


def _decoder_inputs(nodes: list[list[_Node]], words: list[list[int]]) -> Arrays:
    size, width = len(nodes), max(map(len, nodes))
    arrays: Arrays = {
        "ids": np.full((size, width), START, np.int64),
        "slots": np.ones((size, width), np.int64),
        "steps": np.zeros((size, width), np.int64),
        "visible": np.tile(np.eye(width, dtype=bool), (size, 1, 1)),
        "vocabulary": np.zeros((size, max(map(len, words))), np.int64),
    }
    for b, wanted in enumerate(nodes):
        arrays["vocabulary"][b, : len(words[b])] = words[b]
        index = {node: t for t, node in enumerate(wanted)}
        for t, (s, prefix) in enumerate(wanted):
            arrays["slots"][b, t], arrays["steps"][b, t] = s + 1, len(prefix)
            if prefix:
                arrays["ids"][b, t] = prefix[-1]
                arrays["visible"][b, t] |= arrays["visible"][b, index[s, prefix[:-1]]]
    return arrays
