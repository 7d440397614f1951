"""How fast a turn is, over HTTP on real dialogues, beside the usual transformers path and the arithmetic's floor.

python -m benchmarks.speed --multiwoz data/multiwoz [--device cuda] [--seconds 10]
"""

from __future__ import annotations

import argparse
import json
import re
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import transformers
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import baselines
from benchmarks.baselines import Turn
from tests.support.servers import ROOT, SCRIPTED, SERVE, running
from turnstate.core.dialogue import Dialogue
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.backbone import locate
from turnstate.engines.base import Exchange, Query
from turnstate.engines.manifest import read_manifest
from turnstate.engines.runtime import usable_cores
from turnstate.files import read_dialogues, read_schema

EXAMPLES = ROOT / "examples"
LONG_SESSION = 100
MATCHER = "css-multiwoz"


@dataclass(frozen=True)
class Case:
    title: str
    model: str
    schema_file: Path
    dialogues: list[list[Turn]]

    @property
    def schema(self) -> Schema:
        return read_schema(self.schema_file)

    @property
    def turns(self) -> list[Turn]:
        return [turn for dialogue in self.dialogues for turn in dialogue]


def _spoken(dialogues: Sequence[Dialogue]) -> list[list[Turn]]:
    return [[{"system": turn.system, "user": turn.user} for turn in dialogue.turns] for dialogue in dialogues]


def cases_for(multiwoz: Path | None, most: int, folder: Path) -> list[Case]:
    """MultiWOZ's restaurant service has 7 slots, and all five have 30. Without MultiWOZ, the escape room stands in."""
    schema_file = multiwoz / "schema.yaml" if multiwoz else EXAMPLES / "escape_room.yaml"
    schema = read_schema(schema_file)
    dialogues = read_dialogues(multiwoz / "dev.jsonl" if multiwoz else EXAMPLES / "escape_room.jsonl", schema)
    if not multiwoz:
        return [Case("generator, 7 slots", "cofundst-small", schema_file, _spoken(dialogues[:most]))]
    restaurant = next(service for service in schema.services or () if service.name == "restaurant")
    (folder / "restaurant.json").write_text(restaurant.model_dump_json(exclude_defaults=True), encoding="utf-8")
    dining = [d for d in dialogues if any(slot.startswith("restaurant.") for slot in d.turns[-1].state or ())]
    candidates = bundle.find_model(MATCHER) / bundle.SCHEMA
    return [
        Case("generator, 7 slots", "cofundst-small", folder / "restaurant.json", _spoken(dining[:most])),
        Case("generator, 30 slots", "cofundst-small", schema_file, _spoken(dialogues[:most])),
        Case("matcher, 30 slots", MATCHER, candidates, _spoken(dialogues[:most])),
    ]


def open_session(client: httpx.Client, schema: str) -> str:
    return str(client.post("/v1/sessions", json={"schema": schema}).raise_for_status().json()["id"])


def timed_turn(client: httpx.Client, session: str, turn: Turn) -> float:
    started = time.perf_counter()
    client.post(f"/v1/sessions/{session}/turns", json=turn).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def play(client: httpx.Client, schema: str, turns: Sequence[Turn], until: float = float("inf")) -> list[float]:
    """One session. Gives each turn's milliseconds."""
    session = open_session(client, schema)
    return [timed_turn(client, session, turn) for turn in turns if time.perf_counter() <= until]


def throughput(client: httpx.Client, case: Case, clients: int, seconds: float) -> float:
    name, started = case.schema.name, time.perf_counter()

    def talk(number: int) -> int:
        dialogues, done = islice(cycle(case.dialogues), number, None), 0
        while time.perf_counter() < started + seconds:
            done += len(play(client, name, next(dialogues), started + seconds))
        return done

    with ThreadPoolExecutor(clients) as pool:
        return sum(pool.map(talk, range(clients))) / (time.perf_counter() - started)


def metric(client: httpx.Client, name: str, **labels: str) -> float:
    samples = (
        sample for family in text_string_to_metric_families(client.get("/metrics").text) for sample in family.samples
    )
    return sum(sample.value for sample in samples if sample.name == name and labels.items() <= sample.labels.items())


def session_depth(client: httpx.Client, case: Case) -> dict[str, float]:
    """Two sessions repeat the same ten turns, one 90 ahead. They take turns, so a change in load meets both alike."""
    script, sessions = list(islice(cycle(case.turns[:10]), LONG_SESSION + 5)), []
    for played in (5, LONG_SESSION - 5):
        sessions.append(open_session(client, case.schema.name))
        for turn in script[:played]:
            timed_turn(client, sessions[-1], turn)
    young, old = np.mean([[timed_turn(client, session, turn) for session in sessions] for turn in script[5:15]], 0)
    return {"ms, turns 6 to 15": float(young), "ms, turns 96 to 105": float(old)}


def timed_baseline(case: Case, device: str) -> Callable[[Sequence[Turn]], float]:
    """Gives the baseline's milliseconds for the last of some turns."""
    manifest = read_manifest(bundle.find_model(case.model))
    run = (
        baselines.matcher(case.schema, device)
        if manifest.model.kind == "css"
        else baselines.generator(manifest.backbone, case.schema, device)
    )
    run(case.dialogues[0][:1])

    def timed(turns: Sequence[Turn]) -> float:
        started = time.perf_counter()
        run(turns)
        return 1000 * (time.perf_counter() - started)

    return timed


def measure(case: Case, device: str, seconds: float, every: int, folder: Path) -> dict[str, float]:
    """The service and the baseline take turns, a dialogue each, so that a change in load meets both alike."""
    baseline, numbers = timed_baseline(case, device), count(every // 2 + 1)
    started = time.perf_counter()
    with (
        running(SERVE, folder, model=case.model, schema=case.schema_file, device=device) as server,
        httpx.Client(base_url=server.url, timeout=300, limits=httpx.Limits(max_keepalive_connections=64)) as client,
    ):
        figures = {"seconds to ready": time.perf_counter() - started}
        name = case.schema.name
        play(client, name, case.dialogues[-1])
        before = metric(client, "turnstate_inference_seconds_sum")
        sessions, usual = [], []
        for dialogue in case.dialogues:
            sessions.append(play(client, name, dialogue))
            usual += [baseline(dialogue[: n + 1]) for n in range(len(dialogue)) if next(numbers) % every == 0]
        times = [ms for session in sessions for ms in session]
        figures |= {
            "p50 ms": float(np.median(times)),
            "p99 ms": float(np.percentile(times, 99)),
            "mean ms": float(np.mean(times)),
            "mean ms in the model": 1000 * (metric(client, "turnstate_inference_seconds_sum") - before) / len(times),
            "ms, turn 1": float(np.mean([session[0] for session in sessions])),
            **session_depth(client, case),
        }
        figures |= {f"turns/s, {n} clients": throughput(client, case, n, seconds) for n in (1, 8, 64)}
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    return figures | {
        "peak resident MB": int(peak[1]) / 1024 if peak else float("nan"),
        "baseline mean ms": float(np.mean(usual)),
        "baseline ms, turn 1": baseline(case.dialogues[0][:1]),
        "baseline ms, turn 100": baseline(list(islice(cycle(case.turns[:10]), LONG_SESSION))),
    }


def overhead(folder: Path, store: str) -> float:
    """A turn's median milliseconds with no model: HTTP, the store, and typing three values."""
    with running(SCRIPTED, folder, store=store) as server:
        httpx.put(f"{server.url}/v1/schemas/escape_room", content=(EXAMPLES / "escape_room.yaml").read_bytes())
        httpx.put(f"{server.url}/v1/sessions/a", json={"schema": "escape_room"})
        # The standard library's client, since httpx would itself take a good part of what is measured.
        with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
            times = []
            for user in islice(
                cycle(["players=four; day=next Friday; time=7pm", "players=5; day=9 May; time=noon"]), 400
            ):
                started = time.perf_counter()
                connection.request("POST", "/v1/sessions/a/turns", json.dumps({"user": user}).encode())
                reply = connection.getresponse().read()
                times.append(1000 * (time.perf_counter() - started))
                assert len(json.loads(reply)["changes"]) == 3, reply
    return float(np.median(times))


def operations(case: Case, device: Any) -> float:
    """Multiplications and additions in the linear layers for a mean turn: the encoder, and one decoder step a slot."""
    engine, schema = bundle.load(case.model, device), case.schema
    shape = json.loads((locate(read_manifest(bundle.find_model(case.model)).backbone) / "config.json").read_text())
    exchanges = [[Exchange(**turn) for turn in dialogue] for dialogue in case.dialogues]
    jobs = [engine.prepare(Query(schema, each[n], each[:n])) for each in exchanges for n in range(len(each))]
    if engine.info.kind == "css":
        width = shape["hidden_size"]
        return (
            2
            * shape["num_hidden_layers"]
            * (4 * width**2 + 2 * width * shape["intermediate_size"])
            * float(np.mean([job.width for job in jobs]))
        )
    rows = [{*job.inputs, *engine.slot_rows([job])[0]} for job in jobs]
    tokens = float(np.mean([sum(len(row.ids) + len(row.blocks) for row in each) for each in rows]))
    projection, feed = shape["d_model"] * shape["d_kv"] * shape["num_heads"], 3 * shape["d_model"] * shape["d_ff"]
    return float(2 * shape["num_layers"] * (6 * projection + feed) * tokens)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--multiwoz", type=Path, help="a folder with schema.yaml and dev.jsonl, for the 30-slot cases")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--seconds", type=float, default=10, help="length of each throughput run")
    parser.add_argument("--dialogues", type=int, default=16)
    parser.add_argument("--baseline-every", type=int, default=5, help="run the generator's baseline on every n-th turn")
    args = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()

    with tempfile.TemporaryDirectory() as folder:
        report(cases_for(args.multiwoz, args.dialogues, Path(folder)), args)
        memory, disk = (overhead(Path(folder), f"sqlite:///{path}") for path in (":memory:", Path(folder, "disk.db")))
    print(f"\nWith no model, a turn takes {memory:.1f} ms; writing and syncing SQLite adds {disk - memory:.1f} ms.")


def report(cases: list[Case], args: argparse.Namespace) -> None:
    rate, columns = baselines.matrix_rate(args.device), []
    for each in cases:
        floor = 1000 * operations(each, args.device) / rate  # this also builds the bundle, before the start is timed
        every = 1 if each.model == MATCHER else args.baseline_every  # the matcher's baseline is quick enough
        with tempfile.TemporaryDirectory() as folder:
            figures = measure(each, args.device, args.seconds, every, Path(folder))
        columns.append(
            figures
            | {"times the baseline": figures["baseline mean ms"] / figures["mean ms"], "floor in fp32, ms": floor}
        )
    print(f"{args.device}, {usable_cores()} cores, {rate / 1e9:.0f} GFLOP/s in fp32\n")
    print("| | " + " | ".join(each.title for each in cases) + " |\n|---|" + "---:|" * len(cases))
    for name in columns[0]:
        print(f"| {name} | " + " | ".join(f"{column[name]:.1f}" for column in columns) + " |")


if __name__ == "__main__":
    main()
