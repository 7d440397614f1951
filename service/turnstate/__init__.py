"""Dialogue state tracking: a schema in, typed slot values out."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from turnstate.client import Client
    from turnstate.conversation import Session
    from turnstate.core.messages import SessionReply
    from turnstate.core.schema import Schema
    from turnstate.core.state import SlotValue
    from turnstate.errors import TurnstateError
    from turnstate.tracker import Tracker

__all__ = ["Client", "Schema", "Session", "SessionReply", "SlotValue", "Tracker", "TurnstateError"]
__version__ = "0.1.0"

# Loaded on first use, so that a program with only a `Client` never imports ONNX Runtime.
_HOMES = {
    "Client": "client",
    "Schema": "core.schema",
    "Session": "conversation",
    "SessionReply": "core.messages",
    "SlotValue": "core.state",
    "Tracker": "tracker",
    "TurnstateError": "errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'turnstate' has no attribute {name!r}")
    return getattr(import_module(f"turnstate.{_HOMES[name]}"), name)
