"""What can be checked of the images with no Docker engine."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deploy.replay_dockerfile import Image, check_packages, check_serving, read_stages, replay
from tests.support.servers import ROOT, SCRIPTED, running

STAGES = read_stages((ROOT / "Dockerfile").read_text())
HEALTH_CHECK = [sys.executable, str(ROOT / "deploy/healthcheck.py")]


def compose() -> list[str]:
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]) and subprocess.run([*command, "version"], capture_output=True).returncode == 0:
            return command
    pytest.skip("Docker Compose is not installed")


def test_the_compose_file_is_valid_and_publishes_only_on_loopback() -> None:
    command = [*compose(), "--profile", "gpu", "config", "--format", "json"]
    services = json.loads(subprocess.check_output(command, cwd=ROOT))["services"]
    assert services.keys() == {"turnstate", "turnstate-gpu", "redis", "prometheus", "grafana"}
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", [])} == {"127.0.0.1"}
    assert "ports" not in services["redis"]
    assert "--appendfsync always" in " ".join(services["redis"]["command"])
    assert {name for name, service in services.items() if service.get("profiles")} == {"turnstate-gpu"}
    assert {service["build"]["target"] for service in services.values() if "build" in service} <= STAGES.keys()
    mounts = [volume for service in services.values() for volume in service.get("volumes", [])]
    assert all(Path(mount["source"]).is_dir() for mount in mounts if mount["type"] == "bind")


def test_what_the_dockerfile_copies_exists_and_is_not_ignored() -> None:
    copies = [rest.split()[:-1] for steps in STAGES.values() for word, rest in steps if word == "COPY"]
    sources = {source for copy in copies if not copy[0].startswith("--from") for source in copy}
    assert sources == {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line.startswith("!")}
    assert [source for source in sources if not (ROOT / source).exists()] == []


def test_the_gpu_wheel_is_the_locked_version() -> None:
    (pin,) = [word for _, rest in STAGES["cuda-build"] for word in rest.split() if word.startswith("onnxruntime-gpu")]
    assert pin.replace("-gpu", "") in (ROOT / "requirements.lock").read_text().split()


@pytest.mark.parametrize("target", ["cpu", "cuda"])
def test_an_image_runs_unprivileged_on_the_bundles_that_were_built(target: str) -> None:
    final = dict(STAGES[target])
    env = dict(pair.split("=") for pair in final["ENV"].split())
    words = " ".join(rest for _, rest in STAGES[f"{target}-build"]).split()
    assert env["TURNSTATE_MODEL"].split(",") == [words[n + 1] for n, word in enumerate(words) if word == "--out"]
    assert (final["USER"], env["TURNSTATE_DEVICE"]) == ("10001", target)


def test_the_health_check_follows_readiness(tmp_path: Path) -> None:
    with running(SCRIPTED, tmp_path, drain_seconds=3600) as server:
        server.process.terminate()
        env = os.environ | {"TURNSTATE_PORT": server.url.rpartition(":")[2]}
        result = subprocess.run(HEALTH_CHECK, env=env, capture_output=True, text=True)
    assert (result.returncode, json.loads(result.stderr)["code"]) == (1, "draining")


def test_a_replay_keeps_only_what_the_last_stage_copies(tmp_path: Path) -> None:
    dockerfile = """
FROM system AS build
WORKDIR /opt/turnstate/src
COPY NOTICE LICENSE ./
ENV WORD=made
RUN mkdir ../out \\
    && echo $WORD > /opt/turnstate/out/file && test -f NOTICE
FROM system AS final
COPY --from=build /opt/turnstate/out /opt/turnstate/out
ENV PATH=/opt/turnstate/out:$PATH
HEALTHCHECK --interval=1s CMD ["check"]
ENTRYPOINT ["turnstate"]
CMD ["serve"]
"""
    image = replay(read_stages(dockerfile), "final", ROOT, root := tmp_path / "image")
    assert ([path.name for path in root.iterdir()], (root / "out/file").read_text()) == (["out"], "made\n")
    assert (image.command, image.health_check) == (["turnstate", "serve"], ["check"])
    assert image.env["PATH"] == f"{root}/out:{os.environ['PATH']}"


def test_a_replay_checks_that_the_service_serves(tmp_path: Path, capsys: pytest.CaptureFixture[str]) -> None:
    check_serving(Image({"PYTHONPATH": str(ROOT)}, list(SCRIPTED), HEALTH_CHECK), tmp_path / "home")
    assert "POST /v1/track: 200" in capsys.readouterr().out


@pytest.mark.parametrize("others", [["onnxruntime"], ["torch"]])
def test_a_replay_refuses_a_second_runtime(others: list[str]) -> None:
    check_packages(["numpy", "onnx", "onnxruntime-gpu"], "cuda")
    with pytest.raises(SystemExit, match="no other runtime"):
        check_packages([*others, "onnxruntime-gpu"], "cuda")
