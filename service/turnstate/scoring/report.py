"""Scores for people: tables for the terminal or an HTML page, and the turns that went wrong."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from turnstate.scoring.judge import Judged

_MEASURES = {
    "jga": "Joint goal accuracy",
    "changes_right": "Turns with exactly the right changes",
    "slot_accuracy": "Slot accuracy",
    "f1": "F1",
    "mean_domain_jga": "Mean per-domain JGA",
    "calibration_error": "Calibration error",
}
_SHOWN_MISTAKES = 500
_STYLE = """
body { font: 15px/1.45 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; color: #1c2430 }
table { border-collapse: collapse } th, td { padding: .25rem .8rem; border-bottom: 1px solid #dde; text-align: left }
td.bar { min-width: 7rem; background: linear-gradient(90deg, #bfdcf5 var(--share), transparent 0) }
"""


class Table(NamedTuple):
    """A float is a percentage."""

    title: str
    columns: list[str]
    rows: list[list[Any]]


def cell(value: Any) -> str:
    return "-" if value is None else f"{value:.1f}" if isinstance(value, float) else str(value)


def tables(scores: Mapping[str, Any]) -> list[Table]:
    """The most detailed first, so that the headline is what stays on a terminal's screen."""
    nothing = scores["predicting_nothing"]
    overall = [
        [title, scores[key], nothing.get(key)] for key, title in _MEASURES.items() if scores.get(key) is not None
    ]
    overall += [
        [f"SGD fuzzy JGA, {k} services", v, nothing["sgd_jga"][k]] for k, v in scores.get("sgd_jga", {}).items()
    ]
    slots = [[slot_id, *each.values()] for slot_id, each in scores["slots"].items()]
    domains = [
        [name, *each.values(), nothing["domains"][name]["jga"]] for name, each in scores.get("domains", {}).items()
    ]
    found = [
        Table(
            "Slots",
            ["Slot", "Accuracy", "Labelled", "Missed", "Spurious", "Wrong value"],
            [*slots, ["all", None, None, *scores["errors"].values()]],
        ),
        Table("Domains", ["Domain", "JGA", "Slot accuracy", "F1", "Turns", "JGA predicting nothing"], domains),
        Table(
            "Kinds of turn",
            ["Kind", "Turns", "Right changes"],
            [[k, *each.values()] for k, each in scores["kinds"].items()],
        ),
        Table(
            f"{scores['turns']} turns in {scores['dialogues']} dialogues",
            ["Percent", "Model", "Predicting nothing"],
            overall,
        ),
    ]
    return [table for table in found if table.rows]


def mistakes(judged: Sequence[Judged]) -> Iterator[dict[str, Any]]:
    """Each turn with a wrong slot. `new` tells a mistake made here from one carried over."""
    for turn in judged:
        if turn.wrong:
            state = turn.result.state
            yield {
                "dialogue": turn.dialogue.id,
                "turn": turn.index + 1,
                "kind": turn.kind,
                "new": not turn.changes_right,
                "system": turn.turn.system,
                "user": turn.turn.user,
                "slots": {
                    k: {"expected": turn.gold.get(k), "got": state[k].label if k in state else None}
                    for k in sorted(turn.wrong)
                },
                "rejected": [rejection.model_dump() for rejection in turn.result.rejected],
            }


def html_report(model: str, scores: Mapping[str, Any], judged: Sequence[Judged]) -> str:
    new = [mistake for mistake in mistakes(judged) if mistake["new"]]
    rows = [
        [
            f"{m['dialogue']}, turn {m['turn']}",
            m["system"],
            m["user"],
            "; ".join(_difference(*item) for item in m["slots"].items()),
        ]
        for m in new[:_SHOWN_MISTAKES]
    ]
    wrong = Table(
        f"Turns that made a mistake ({len(rows)} of {len(new)})", ["Where", "System", "User", "Wrong slots"], rows
    )
    body = "".join(map(_html_table, [*reversed(tables(scores)), wrong]))
    title = f"turnstate eval: {escape(model)}"
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return f'<!doctype html><html lang="en">{head}<h1>{title}</h1>{body}</html>\n'


def _difference(slot_id: str, pair: Mapping[str, Any]) -> str:
    return f"{slot_id}: {pair['got'] or 'empty'}, should be {(pair['expected'] or ['empty'])[0]}"


def _html_table(table: Table) -> str:
    def td(value: Any) -> str:
        bar = f' class="bar" style="--share: {value}%"' if isinstance(value, float) else ""
        return f"<td{bar}>{escape(cell(value))}</td>"

    head = "".join(f"<th>{escape(column)}</th>" for column in table.columns)
    rows = "".join(f"<tr>{''.join(map(td, row))}</tr>\n" for row in table.rows)
    return f"<h2>{escape(table.title)}</h2><table><tr>{head}</tr>\n{rows}</table>"
