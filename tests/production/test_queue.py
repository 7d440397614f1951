from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor

from tests.production.helpers import SCHEMA, GatedEngine, metric, wait_until
from tests.support.servers import in_process


def test_sessions_share_a_batch_and_a_full_queue_is_429() -> None:
    engine = GatedEngine()
    with in_process(engine, max_queue=4) as client, ThreadPoolExecutor(4) as pool:
        client.put("/v1/schemas/pizza", json=SCHEMA)
        for name in "abcde":
            client.put(f"/v1/sessions/{name}", json={"schema": "pizza"})
        accepted = {}
        for name in "abcd":
            accepted[name] = pool.submit(client.post, f"/v1/sessions/{name}/turns", json={"user": f"note={name}"})
            wait_until(lambda: engine.batches)
        wait_until(lambda: len(client.app.state.service._batcher._waiting) == 3)

        refused = [
            client.post("/v1/sessions/e/turns", json={"user": "note=e"}),
            client.post("/v1/track", json={"schema": "pizza", "turns": [{"user": "note=e"}]}),
        ]
        meanwhile = [client.get(path) for path in ("/healthz", "/readyz", "/v1/sessions/e", "/metrics")]
        engine.gate.set()

        for reply in refused:
            assert (reply.status_code, reply.json()["code"], reply.headers["retry-after"]) == (429, "overloaded", "1")
        assert [reply.status_code for reply in meanwhile] == [200] * 4
        assert metric(meanwhile[-1].text, "turnstate_queue_depth") == 4
        assert [reply.result().json()["state"]["note"]["value"] for reply in accepted.values()] == list(accepted)
        assert [len(batch) for batch in engine.batches] == [1, 3]
        assert client.post("/v1/sessions/e/turns", json={"user": "note=e"}).json()["revision"] == 1
        assert metric(client.get("/metrics").text, "turnstate_turns_total", outcome="overloaded") == 2


def test_a_turn_that_fails_gives_its_place_back() -> None:
    (engine := GatedEngine()).gate.set()
    with in_process(engine, max_queue=1) as client:
        client.put("/v1/schemas/pizza", json=SCHEMA)
        client.put("/v1/sessions/s", json={"schema": "pizza"})
        bodies = [{"user": "fail"}, {"unknown": 1}, {"user": "note=a"}]
        assert [client.post("/v1/sessions/s/turns", json=body).status_code for body in bodies] == [500, 422, 200]
        assert client.get("/v1/sessions/s").json()["revision"] == 1
