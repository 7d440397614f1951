"""How fast a turn is, over HTTP on real dialogues, beside the usual transformers path and the arithmetic's floor.

python -m benchmarks.speed --multiwoz data/multiwoz [--device cuda] [--seconds 10]
"""

from __future__ import annotations

import argparse
import json
import os
import re
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import transformers
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import baselines
from benchmarks.baselines import Turn
from tests.support.servers import ROOT, SERVE, running
from turnstate.core.schema import Schema
from turnstate.engines import bundle
from turnstate.engines.backbone import locate
from turnstate.engines.base import Exchange, Query
from turnstate.engines.manifest import read_manifest
from turnstate.engines.runtime import usable_cores
from turnstate.files import read_dialogues, read_schema

LONG_SESSION = 100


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


def case(title: str, model: str, schema: Path, dialogues: Path, count: int) -> Case:
    found = read_dialogues(dialogues, read_schema(schema))[:count]
    return Case(title, model, schema, [[{"system": turn.system, "user": turn.user} for turn in d.turns] for d in found])


def play(client: httpx.Client, schema: str, turns: Sequence[Turn], until: float = float("inf")) -> list[float]:
    """One session. Gives each turn's milliseconds."""
    session, times = client.post("/v1/sessions", json={"schema": schema}).raise_for_status().json()["id"], []
    for turn in turns:
        if (started := time.perf_counter()) > until:
            break
        client.post(f"/v1/sessions/{session}/turns", json=turn).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
    return times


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
    """The same ten turns are played over and over, so that only the session's length differs."""
    times = play(client, case.schema.name, list(islice(cycle(case.turns[:10]), LONG_SESSION + 5)))
    return {"ms, turns 6 to 15": float(np.mean(times[5:15])), "ms, turns 96 to 105": float(np.mean(times[95:105]))}


def measure_service(case: Case, device: str, seconds: float, folder: Path) -> dict[str, float]:
    started = time.perf_counter()
    with (
        running(SERVE, folder, model=case.model, schema=case.schema_file, device=device) as server,
        httpx.Client(base_url=server.url, timeout=300, limits=httpx.Limits(max_keepalive_connections=64)) as client,
    ):
        figures = {"seconds to ready": time.perf_counter() - started}
        name = case.schema.name
        play(client, name, case.dialogues[-1])
        inference = metric(client, "turnstate_inference_seconds_sum")
        served = metric(client, "turnstate_request_seconds_sum", route="/v1/sessions/{id}/turns")
        commits = [metric(client, f"turnstate_store_seconds_{part}", operation="commit") for part in ("sum", "count")]
        sessions = [play(client, name, dialogue) for dialogue in case.dialogues]
        times = [ms for session in sessions for ms in session]
        inference = 1000 * (metric(client, "turnstate_inference_seconds_sum") - inference) / len(times)
        served = (
            1000
            * (metric(client, "turnstate_request_seconds_sum", route="/v1/sessions/{id}/turns") - served)
            / len(times)
        )
        total, count = (
            metric(client, f"turnstate_store_seconds_{part}", operation="commit") for part in ("sum", "count")
        )
        sync = min(disk_sync(folder), 1000 * (total - commits[0]) / (count - commits[1]))
        figures |= {
            "p50 ms": float(np.median(times)),
            "p99 ms": float(np.percentile(times, 99)),
            "mean ms": float(np.mean(times)),
            "ms, turn 1": float(np.mean([session[0] for session in sessions])),
            **session_depth(client, case),
            "ms in the service outside the model and the disk sync": served - inference - sync,
            "ms for a disk sync": sync,
        }
        figures |= {f"turns/s, {n} clients": throughput(client, case, n, seconds) for n in (1, 8, 64)}
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
        return figures | {"peak resident MB": int(peak[1]) / 1024 if peak else float("nan")}


def disk_sync(folder: Path) -> float:
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(30):
            file.write(bytes(16_384))
            started = time.perf_counter()
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - started))
    return float(np.median(times))


def measure_baseline(case: Case, device: str, every: int) -> dict[str, float]:
    """On every n-th turn of the same dialogues."""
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

    prefixes = [dialogue[: n + 1] for dialogue in case.dialogues for n in range(len(dialogue))]
    return {
        "baseline mean ms": float(np.mean([timed(turns) for turns in prefixes[every // 2 :: every]])),
        "baseline ms, turn 1": timed(case.dialogues[0][:1]),
        "baseline ms, turn 100": timed(list(islice(cycle(case.turns[:10]), LONG_SESSION))),
    }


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
    tokens = float(np.mean([sum(len(row.ids) for row in job.inputs) for job in jobs]))
    projection, feed = shape["d_model"] * shape["d_kv"] * shape["num_heads"], 3 * shape["d_model"] * shape["d_ff"]
    return float(2 * shape["num_layers"] * (6 * projection + feed) * (tokens + len(schema.by_id)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--multiwoz", type=Path, help="a folder with schema.yaml and dev.jsonl, for the 30-slot cases")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--seconds", type=float, default=10, help="length of each throughput run")
    parser.add_argument("--dialogues", type=int, default=16)
    parser.add_argument("--baseline-every", type=int, default=5, help="run the baseline on every n-th turn")
    args = parser.parse_args()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()

    examples = ROOT / "examples"
    cases = [
        case(
            "generator, 7 slots",
            "cofundst-small",
            examples / "escape_room.yaml",
            examples / "escape_room.jsonl",
            args.dialogues,
        )
    ]
    if args.multiwoz:
        dev, own = args.multiwoz / "dev.jsonl", bundle.find_model("css-multiwoz") / bundle.SCHEMA
        cases.append(case("generator, 30 slots", "cofundst-small", args.multiwoz / "schema.yaml", dev, args.dialogues))
        cases.append(case("matcher, 30 slots", "css-multiwoz", own, dev, args.dialogues))
    rate, columns = baselines.matrix_rate(args.device), []
    for each in cases:
        floor = 1000 * operations(each, args.device) / rate  # this also builds the bundle, before the start is timed
        with tempfile.TemporaryDirectory() as folder:
            figures = measure_service(each, args.device, args.seconds, Path(folder))
        figures |= measure_baseline(each, args.device, args.baseline_every)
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
