"""The real server around a scripted engine: `python -m tests.support.scripted_server [SECONDS_A_TURN]`."""

import sys

from tests.support.scripted import ScriptedEngine
from turnstate.api import logs, server
from turnstate.api.service import Service
from turnstate.settings import Settings
from turnstate.stores import open_store

if __name__ == "__main__":
    settings = Settings()
    logs.configure(settings.log_level)
    engine = ScriptedEngine(seconds=float(sys.argv[1]) if sys.argv[1:] else 0)
    server.run(Service(settings, [engine], open_store(settings.store)))
