"""The tracker: models, a registry and sessions. The service, the command line and scoring all go through it."""

from turnstate.tracker.tracker import Tracker

__all__ = ["Tracker"]
