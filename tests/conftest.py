from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

from turnstate import Tracker

if TYPE_CHECKING:
    from tests.support.backbones import Lab


@pytest.fixture(scope="session")
def lab(tmp_path_factory: pytest.TempPathFactory) -> Lab:
    from tests.support.backbones import Lab  # imports torch

    return Lab(tmp_path_factory.mktemp("lab"))


@pytest.fixture(scope="session")
def shipped() -> Tracker:
    """Both shipped models, with their real weights."""
    return Tracker.load("cofundst-small", "css-multiwoz", device="cpu")
