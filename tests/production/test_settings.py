from __future__ import annotations

import re
from collections.abc import Callable

import pytest
from typer.testing import CliRunner

from tests.support.servers import ROOT
from turnstate.api import logs, server
from turnstate.cli import app
from turnstate.cli.serve import repeat_list_flags
from turnstate.errors import InputError
from turnstate.settings import SECRETS, Settings

Serve = Callable[..., Settings]
NAMES = ["schema" if name == "schemas" else name for name in Settings.model_fields]


@pytest.fixture
def serve(monkeypatch: pytest.MonkeyPatch) -> Serve:
    """The settings that `turnstate serve` would start with."""
    seen: list[Settings] = []
    monkeypatch.setattr(logs, "configure", lambda level: None)
    monkeypatch.setattr(server, "build_service", lambda settings: settings)
    monkeypatch.setattr(server, "run", seen.append)

    def start(*flags: str, **variables: str) -> Settings:
        env = {f"TURNSTATE_{name.upper()}": None for name in NAMES}
        env |= {f"TURNSTATE_{name.upper()}": value for name, value in variables.items()}
        result = CliRunner().invoke(app, repeat_list_flags(["serve", *flags]), env=env, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return seen.pop()

    return start


def test_the_defaults_are_local(serve: Serve) -> None:
    settings = serve(port="")
    assert (settings.host, settings.port, settings.device) == ("127.0.0.1", 8000, "auto")
    assert settings.store.startswith("sqlite:///")


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SECRETS])
def test_a_flag_and_its_variable_do_the_same(serve: Serve, name: str) -> None:
    value = {"device": "CPU", "precision": "fp32", "log_level": "DEBUG"}.get(name, "7")
    assert serve(f"--{name.replace('_', '-')}", value) == serve(**{name: value}) != serve()


def test_a_flag_beats_its_variable_and_lists_take_several(serve: Serve) -> None:
    settings = serve("--schema", "a", "b", "c", "--port", "0", schema="z", port="9", model="x, y")
    assert (settings.schemas, settings.port, settings.model) == (["a", "b", "c"], 0, ["x", "y"])


@pytest.mark.parametrize(
    ("name", "value"), [("port", "70000"), ("device", "tpu"), ("max_queue", "0"), ("session_ttl", "1 day")]
)
def test_a_bad_value_names_its_setting(serve: Serve, name: str, value: str) -> None:
    with pytest.raises(InputError, match=f"^{name}: "):
        serve(**{name: value})


def test_keys_are_no_flags_and_are_never_shown(serve: Serve) -> None:
    assert not re.search(r"--(api|admin)-keys", CliRunner().invoke(app, ["serve", "--help"]).output)
    settings = serve(api_keys="hunter2,hunter3")
    assert len(settings.api_keys) == 2
    assert "hunter" not in repr(settings)


def test_every_setting_is_documented() -> None:
    manual = (ROOT / "docs/operations.md").read_text()
    assert [name for name in NAMES if f"`TURNSTATE_{name.upper()}`" not in manual] == []
