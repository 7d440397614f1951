"""Where turnstate keeps things."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

SHIPPED = Path(__file__).parent / "models"


def cache_folder() -> Path:
    """Built bundles. Safe to delete."""
    return Path(os.environ.get("TURNSTATE_CACHE") or user_cache_path("turnstate"))


def default_store() -> str:
    return f"sqlite:///{user_data_path('turnstate') / 'turnstate.db'}"
