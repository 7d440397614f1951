from collections.abc import Iterator

import pytest
from fastapi.testclient import TestClient

from tests.support.scripted import ScriptedEngine
from tests.support.servers import in_process


@pytest.fixture
def engine() -> ScriptedEngine:
    return ScriptedEngine()


@pytest.fixture
def client(engine: ScriptedEngine) -> Iterator[TestClient]:
    with in_process(engine, ScriptedEngine("other")) as client:
        yield client
