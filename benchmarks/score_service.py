"""Score a running service over HTTP, one stored session a dialogue, as `turnstate eval --json` scores in process.

python -m benchmarks.score_service URL DIALOGUES --schema NAME --model NAME
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import httpx

from turnstate import Client, Schema
from turnstate.files import read_dialogues
from turnstate.scoring.judge import CLOCK, compare
from turnstate.scoring.metrics import summarise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--schema", required=True, help="a registered name")
    parser.add_argument("--model")
    args = parser.parse_args()
    stored = httpx.get(f"{args.url}/v1/schemas/{args.schema}").raise_for_status().json()
    schema, judged = Schema.model_validate({key: value for key, value in stored.items() if key != "version"}), []
    with Client(args.url) as client:
        for dialogue in read_dialogues(args.dialogues, schema):
            session = client.session(args.schema, model=args.model)
            judged += compare(dialogue, [session.turn(turn.user, turn.system, now=CLOCK) for turn in dialogue.turns])
            session.delete()
    print(json.dumps(summarise(judged)))


if __name__ == "__main__":
    main()
