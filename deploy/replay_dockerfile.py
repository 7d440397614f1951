"""Replay the Dockerfile's steps for one target in a temporary folder, without Docker, and check what they made.

This host stands in for the `*-system` stages, and the folder for /opt/turnstate.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from string import Template
from typing import Any

CONTEXT = Path(__file__).resolve().parents[1]
PREFIX = "/opt/turnstate"
Steps = list[tuple[str, str]]


@dataclass
class Image:
    env: dict[str, str]
    command: list[str] = field(default_factory=list)
    health_check: list[str] = field(default_factory=list)


def read_stages(dockerfile: str) -> dict[str, Steps]:
    stages: dict[str, Steps] = {}
    for word, rest in re.findall(r"^([A-Z]+) +(.*)", dockerfile.replace("\\\n", " "), re.MULTILINE):
        if word == "FROM":
            steps = stages[rest.split()[-1]] = []
        else:
            steps.append((word, rest))
    return stages


def replay(stages: dict[str, Steps], name: str, context: Path, root: Path) -> Image:
    """Every stage is built at `root`, since a venv cannot move, and is set aside once it is finished."""
    for earlier in dict.fromkeys(re.findall(r"--from=(\S+)", " ".join(rest for _, rest in stages[name]))):
        replay(stages, earlier, context, root)
        root.rename(root.with_name(earlier))
    root.mkdir()
    image, folder = Image({k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}), root
    for word, written in stages[name]:
        print(f"[{name}] {word} {' '.join(written.split())}", flush=True)
        rest = written.replace(PREFIX, str(root))
        if word == "RUN":
            subprocess.run(["sh", "-c", rest], cwd=folder, env=image.env, check=True)
        elif word == "WORKDIR":
            (folder := folder / rest).mkdir(parents=True, exist_ok=True)
        elif word == "ENV":
            image.env |= dict(Template(pair).substitute(image.env).split("=", 1) for pair in shlex.split(rest))
        elif word == "COPY" and rest.startswith("--from="):
            earlier, source, target = rest.removeprefix("--from=").split()
            shutil.move(root.with_name(earlier) / Path(source).relative_to(root), folder / target)
        elif word == "COPY":
            *sources, target = rest.split()
            for path in (context / source for source in sources):
                (shutil.copytree if path.is_dir() else shutil.copy)(path, folder / target)
        elif word in ("ENTRYPOINT", "CMD"):
            image.command += json.loads(rest)
        elif word == "HEALTHCHECK":
            image.health_check = json.loads(rest.partition("CMD")[2])
        elif word not in ("USER", "EXPOSE"):
            sys.exit(f"cannot replay {word}")
    return image


def check_packages(names: Sequence[str], target: str) -> None:
    wanted = "onnxruntime-gpu" if target == "cuda" else "onnxruntime"
    if (found := [name for name in names if name.startswith(("onnxruntime", "torch", "transformers"))]) != [wanted]:
        sys.exit(f"the image should have {wanted} and no other runtime, but has {found}")


def _ask(port: int, method: str, path: str, body: object = None) -> Any:
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body))
        reply = connection.getresponse()
        answer = json.load(reply)
    print(f"{method} {path}: {reply.status} {json.dumps(answer)}")
    return answer if reply.status == 200 else sys.exit(f"{path} failed")


def check_serving(image: Image, home: Path) -> None:
    """Start the image's command on loopback, with an empty home and so no cached model; track a turn; stop it."""
    home.mkdir()
    env = image.env | {"HOME": str(home), "TURNSTATE_HOST": "127.0.0.1", "TURNSTATE_PORT": "0"}
    log = home.with_name("server.log")
    with log.open("wb") as out, subprocess.Popen(image.command, cwd=home, env=env, stdout=out, stderr=out) as server:
        try:
            deadline = time.monotonic() + 600
            while not (ready := re.search(r"ready on http://\S+:(\d+)", log.read_text())):
                if server.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"the service did not start:\n{log.read_text()}")
                time.sleep(0.1)
            subprocess.run(image.health_check, env=env | {"TURNSTATE_PORT": ready[1]}, check=True)
            _ask(int(ready[1]), "GET", "/v1/models")
            schema = {"name": "pizzeria", "slots": [{"name": "size", "choices": ["small", "large"]}]}
            _ask(int(ready[1]), "POST", "/v1/track", {"schema": schema, "turns": [{"user": "A large one, please."}]})
            server.terminate()
            if server.wait(120):
                sys.exit(f"the service did not stop cleanly:\n{log.read_text()}")
        finally:
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["cpu", "cuda"])
    parser.add_argument("--device", choices=["cpu", "cuda"], help="serve on this, to try the cuda target with no GPU")
    args = parser.parse_args()
    stages = read_stages((CONTEXT / "Dockerfile").read_text("utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        image = replay(stages, args.target, CONTEXT, Path(scratch, "image"))
        # The build needed this host's way to packages and backbones. The service gets only what the image sets.
        names = {pair.partition("=")[0] for word, rest in stages[args.target] if word == "ENV" for pair in rest.split()}
        image.env = {name: value for name, value in image.env.items() if name in {*names, "LD_LIBRARY_PATH"}}
        image.env["TURNSTATE_DEVICE"] = args.device or image.env["TURNSTATE_DEVICE"]
        listed = json.loads(subprocess.check_output(["pip", "list", "--format=json"], env=image.env))
        check_packages([package["name"].lower() for package in listed], args.target)
        check_serving(image, Path(scratch, "home"))
    print(f"{args.target}: serves offline, with no torch")


if __name__ == "__main__":
    main()
