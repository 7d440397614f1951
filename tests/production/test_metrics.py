from __future__ import annotations

from dataclasses import replace

from tests.production.helpers import SCHEMA, GatedEngine, metric
from tests.support.servers import in_process
from turnstate.engines.base import Job, Query


class Truncating(GatedEngine):
    def prepare(self, query: Query) -> Job:
        return replace(super().prepare(query), truncated=query.latest.user == "long")


def test_each_event_is_counted_once_and_no_label_holds_input() -> None:
    (engine := Truncating()).gate.set()
    with in_process(engine) as client:
        client.put("/v1/schemas/private", json=SCHEMA | {"name": "private"})
        client.put("/v1/sessions/private", json={"schema": "private"})
        for user, headers in [
            ("note=private", {"Idempotency-Key": "private"}),
            ("note=private", {"Idempotency-Key": "private"}),
            ("count=50", {}),
            ("long", {}),
            ("fail private", {}),
            ("note=late", {"If-Match": '"private"'}),
        ]:
            client.post("/v1/sessions/private/turns", json={"user": user}, headers=headers)
        client.request("PRIVATE", "/private?private")
        page = client.get("/metrics").text

    assert "private" not in page.lower()
    outcomes = {"changed": 1, "replayed": 1, "unchanged": 2, "failed": 1, "refused": 1, "overloaded": 0}
    assert {name: metric(page, "turnstate_turns_total", outcome=name) for name in outcomes} == outcomes
    assert metric(page, "turnstate_replays_total") == 1
    assert metric(page, "turnstate_conflicts_total", kind="refused") == 1
    assert metric(page, "turnstate_rejected_values_total", code="out_of_range") == 1
    assert metric(page, "turnstate_truncated_turns_total", model="scripted") == 1
    assert metric(page, "turnstate_model_info", model="scripted", device="cpu", precision="fp32") == 1
    assert metric(page, "turnstate_request_seconds_count", route="/v1/sessions/{id}/turns") == 6
    assert metric(page, "turnstate_store_seconds_count", operation="commit") == 4
    for histogram in ("queue_seconds", "inference_seconds", "batch_size"):
        assert metric(page, f"turnstate_{histogram}_count", model="scripted") == 3
