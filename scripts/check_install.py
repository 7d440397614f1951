"""Check a plain install, outside the checkout: it has no torch, builds its bundle, and then tracks offline.

python scripts/check_install.py WHEEL_OR_GIT_URL
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

TRACK = """
from importlib.util import find_spec
from turnstate import Tracker

assert not find_spec("torch") and not find_spec("transformers")
schema = {"name": "kayaks", "slots": [{"name": "boats", "description": "number of kayaks", "type": "integer"}]}
assert Tracker.load("cofundst-small").session(schema).turn("three", "How many kayaks?").state["boats"].value == 3
"""

source = str(Path(sys.argv[1]).resolve()) if Path(sys.argv[1]).exists() else sys.argv[1]
with tempfile.TemporaryDirectory() as folder:
    venv.create(Path(folder, "venv"), with_pip=True)
    python, env = Path(folder, "venv/bin/python"), os.environ | {"TURNSTATE_CACHE": f"{folder}/cache"}
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", source], check=True)
    subprocess.run([python, "-c", TRACK], cwd=folder, env=env, check=True)
    subprocess.run(
        [python, "-c", TRACK], cwd=folder, env=env | {"HF_HUB_OFFLINE": "1", "HF_HOME": f"{folder}/none"}, check=True
    )
print("a plain install tracks, and does so again offline")
