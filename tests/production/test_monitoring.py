"""The files under deploy/, against real promtool and a real Prometheus."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import pytest
import yaml

from tests.production.helpers import call, open_sessions, program, wait_until
from tests.support.redis_server import free_port
from tests.support.servers import ROOT, SCRIPTED, running

PROMETHEUS, GRAFANA = ROOT / "deploy/prometheus", ROOT / "deploy/grafana"
RULES = yaml.safe_load((PROMETHEUS / "alerts.yml").read_text())["groups"][0]["rules"]
PANELS = json.loads((GRAFANA / "dashboards/turnstate.json").read_text())["panels"]
CHARTED = [target["expr"].replace("$__rate_interval", "5m") for panel in PANELS for target in panel["targets"]]
Api = Callable[..., Any]


@pytest.fixture(scope="module")
def api(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Api]:
    """Prometheus, with the shipped configuration but for its target, once it has twice scraped a server in use."""
    folder, address = tmp_path_factory.mktemp("prometheus"), f"127.0.0.1:{free_port()}"
    command = [program("prometheus"), "--config.file=prometheus.yml", "--storage.tsdb.path=data"]

    def ask(path: str, **parameters: str) -> Any:
        reply = call(f"http://{address}", "GET", f"/api/v1/{path}?{urlencode(parameters)}")
        assert reply.status == 200, reply.text
        return reply.json()["data"]

    with running(SCRIPTED, folder) as server:
        open_sessions(server.url, ["s"])
        call(server.url, "POST", "/v1/sessions/s/turns", {"user": "note=a"})
        config = yaml.safe_load((PROMETHEUS / "prometheus.yml").read_text())
        config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
        (job,) = config["scrape_configs"]
        del job["dns_sd_configs"]
        job["static_configs"] = [{"targets": [server.url.removeprefix("http://")]}]
        (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        shutil.copy(PROMETHEUS / "alerts.yml", folder)
        log: Path = folder / "prometheus.log"
        with (
            log.open("wb") as out,
            subprocess.Popen([*command, f"--web.listen-address={address}"], cwd=folder, stderr=out) as process,
        ):
            try:
                wait_until(lambda: "ready to receive" in log.read_text() or process.poll() is not None)
                assert process.poll() is None, log.read_text()
                wait_until(lambda: ask("query", query="rate(turnstate_replays_total[5m])")["result"])
                yield ask
            finally:
                process.kill()


@pytest.mark.parametrize("words", ["check config prometheus.yml", "test rules alerts.test.yml"])
def test_promtool_passes(words: str) -> None:
    result = subprocess.run([program("promtool"), *words.split()], cwd=PROMETHEUS, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_alert_is_tested_both_ways_and_documented() -> None:
    tests = yaml.safe_load((PROMETHEUS / "alerts.test.yml").read_text())["tests"]
    cases = {(case["alertname"], bool(case["exp_alerts"])) for test in tests for case in test["alert_rule_test"]}
    assert cases == {(rule["alert"], firing) for rule in RULES for firing in (True, False)}
    manual = (ROOT / "docs/operations.md").read_text()
    assert [rule["alert"] for rule in RULES if rule["alert"] not in manual] == []


def test_the_dashboard_uses_the_provisioned_source() -> None:
    (source,) = yaml.safe_load((GRAFANA / "provisioning/datasources/prometheus.yml").read_text())["datasources"]
    assert {panel["datasource"]["uid"] for panel in PANELS} == {source["uid"]}


def test_every_chart_has_data(api: Api) -> None:
    assert [expression for expression in CHARTED if not api("query", query=expression)["result"]] == []


def test_every_alert_is_loaded_and_quiet_on_a_healthy_service(api: Api) -> None:
    assert [rule["name"] for rule in api("rules")["groups"][0]["rules"]] == [rule["alert"] for rule in RULES]
    loud = {rule["alert"] for rule in RULES if api("query", query=rule["expr"])["result"]}
    # On a busy machine, a scrape or the store's ping can take over its one second.
    assert loud <= {"TurnstateDown", "TurnstateReplicaDown", "TurnstateStoreDown"}


def test_expressions_name_only_metrics_and_labels_that_exist(api: Api) -> None:
    scraped = {series["__name__"]: series for series in api("series", **{"match[]": '{job="turnstate"}'})}
    for expression in [*CHARTED, *(rule["expr"] for rule in RULES)]:
        bare = re.sub(r'"[^"]*"|\[\w+\]', "", expression)
        words = set(re.findall(r"\b[a-z_]+\b(?!\s*\()", bare)) - {"sum", "count", "min", "or"}
        metrics = words & scraped.keys()
        assert metrics, expression
        assert words <= metrics.union(*(scraped[name] for name in metrics)), expression
