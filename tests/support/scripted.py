"""An engine that does what the utterance spells out, for tests of everything but understanding."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping, Sequence

from turnstate.core.schema import Schema
from turnstate.core.state import Proposal
from turnstate.engines.base import Job, ModelInfo, Query

_CHANGE = re.compile(r"([\w.]+)=([^;]*?)(?:~([\d.]+))?\s*(?:;|$)")


class ScriptedEngine:
    """`size=large; count=two~0.4; day=?; note=` sets two slots (one at confidence 0.4), has no preference, and clears.

    `script` gives that notation for utterances that are written as people speak. `seconds` is the cost of each turn.
    """

    def __init__(self, name: str = "scripted", script: Mapping[str, str] | None = None, seconds: float = 0) -> None:
        self.info = ModelInfo(name, "cofundst", "cpu", "fp32", f"digest-of-{name}", "none")
        self.script, self.seconds = dict(script or {}), seconds
        self.last_query: Query | None = None

    def check(self, schema: Schema, values: Mapping[str, Sequence[str]]) -> None:
        """Serves any schema."""

    def prepare(self, query: Query) -> Job:
        self.last_query = query
        return Job(query, None, 1, 100)

    def run(self, jobs: Sequence[Job]) -> list[list[Proposal]]:
        if self.seconds:
            time.sleep(self.seconds * len(jobs))
        return [self._proposals(job.query.latest.user) for job in jobs]

    def _proposals(self, user: str) -> list[Proposal]:
        proposals = []
        for slot, text, confidence in _CHANGE.findall(self.script.get(user, user)):
            op = "clear" if not text else "dontcare" if text == "?" else "set"
            proposals.append(Proposal(slot, op, text if op == "set" else "", float(confidence or 1)))
        return proposals
