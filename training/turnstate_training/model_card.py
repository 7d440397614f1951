"""The README of a model folder."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import yaml

from turnstate.engines.manifest import Manifest

_KINDS = {
    "cofundst": "A CoFunDST generator, which takes any schema",
    "css": "A CSS matcher, which serves the slots it was trained for",
}
_FLAN = (
    "FLAN's instruction tuning may have included tasks built on MultiWOZ and SGD text, so scores on those are "
    "zero-shot only as far as this adapter goes."
)


def markdown_table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in (columns, ["---"] * len(columns), *rows))


def _earlier_row(run: Mapping[str, Any]) -> list[object]:
    corpora = run["recipe"]["data"]["train"]
    data = ", ".join(f"{name} ({corpus['licence']})" for name, corpus in corpora.items() if corpus["weight"])
    return [f"{run['tokens']:,}", run["minutes"], run["hardware"], data]


def model_card(manifest: Manifest) -> str:
    training, backbone = manifest.training, manifest.backbone
    recipe = training["recipe"]
    corpora = [(c["source"], c["licence"], c["weight"]) for c in recipe["data"]["train"].values() if c["weight"]]
    revision = f" at revision `{backbone.revision}`" if backbone.revision else ""
    parts = [
        f"# {manifest.name}",
        f"{_KINDS[manifest.model.kind]}, for English dialogue state tracking with turnstate. "
        f"The backbone is `{backbone.name}`{revision} (licence: {backbone.licence}).",
        *([_FLAN] if "flan" in backbone.name else []),
        "## Training",
        f"{training['tokens']:,} input tokens in {training['minutes']} minutes on {training['hardware']}"
        + (f", starting from `{recipe['init']}`" if recipe["init"] else "")
        + ("." if training["finished"] else ". The run has not finished."),
        markdown_table(["Data", "Licence", "Weight"], corpora),
    ]
    if earlier := training.get("earlier"):
        parts += [
            "It went on from these runs, oldest first. `manifest.json` holds their recipes.",
            markdown_table(["Input tokens", "Minutes", "Hardware", "Data (licence)"], map(_earlier_row, earlier)),
        ]
    if dev := manifest.scores.get("dev"):
        parts += [
            "## Scores",
            f"On `{recipe['data']['dev']}`, through the serving path, in percent. "
            "The calibration was fitted on the same turns.",
            markdown_table(list(dev), [dev.values()]),
        ]
    if len(training["curve"]) > 1:
        parts += [
            "As training went on:",
            markdown_table(list(training["curve"][0]), (point.values() for point in training["curve"])),
        ]
    unused = "matcher" if manifest.model.kind == "cofundst" else "generator"
    shown = yaml.safe_dump(
        {key: value for key, value in recipe.items() if key != unused},
        sort_keys=False,
        default_flow_style=None,
        width=110,
    )
    return "\n\n".join([*parts, "## Recipe", f"```yaml\n{shown}```"]) + "\n"
