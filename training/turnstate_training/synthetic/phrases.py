"""The generic phrases of phrases.yaml, and the filling of templates."""

from __future__ import annotations

import re
from importlib.resources import files

import yaml

PHRASES: dict[str, dict[str, list[str]]] = {
    group: {name: alternatives.split("|") for name, alternatives in entries.items()}
    for group, entries in yaml.safe_load(files(__package__).joinpath("phrases.yaml").read_text("utf-8-sig")).items()
}
OPEN, CLOSE = "\x01", "\x02"  # fence a value in user text so that noise leaves it whole


def fill(template: str, *args: object, **fields: object) -> str:
    """Fill a template and mend the seams around values: "on tomorrow", "the a laptop", "5% percent"."""
    text = template.format(*args, **fields)
    relative_day = r"today|tomorrow|yesterday|next |last |this |the day|a week|\w+ \w+ ago"
    text = re.sub(rf"\b[Oo]n (?={OPEN}({relative_day}))", "", text)
    text = re.sub(rf"\b(?:a|an|the|my) (?={OPEN}(?:a|an|the|my) )", "", text)
    text = re.sub(rf"(%|cent){CLOSE}(%| percent)", rf"\1{CLOSE}", text)
    return re.sub(rf"\ba (?={OPEN}[aeio])", "an ", text)
