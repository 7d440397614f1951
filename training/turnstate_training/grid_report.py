"""A grid's scores as a table and a plot, beside the published figures."""

from __future__ import annotations

import json
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from turnstate_training.grid_plan import Cell, Plan
from turnstate_training.model_card import markdown_table

Scores = dict[str, dict[str, list[float]]]  # row to column to one score a seed
NOTHING = "Predicting nothing"


def _metric(scores: Any, path: str) -> list[float]:
    for key in path.split("."):
        scores = (scores or {}).get(key)
    return [] if scores is None else [scores]


def _collect(plan: Plan, out: Path) -> Scores:
    found: Scores = {row: {name: [] for name in plan.columns} for row in (*plan.rows, NOTHING)}
    for row in plan.rows:
        for name, column in plan.columns.items():
            for seed in plan.seeds:
                if (path := Cell(row, column.setting, seed).folder(out) / f"scores-{column.test}.json").is_file():
                    scores = json.loads(path.read_text("utf-8"))
                    found[row][name] += _metric(scores, column.metric)
                    found[NOTHING][name] = _metric(scores["predicting_nothing"], column.metric)
    return found


def _entry(scores: list[float], published: float | None) -> str:
    text = f"{mean(scores):.2f}" if scores else "not run"
    if len(scores) > 1:
        text += f" ± {stdev(scores):.2f}, {len(scores)} seeds"
    return text if published is None else f"{text} (paper {published:.2f})"


def write_report(plan: Plan, out: Path) -> str:
    """Write table.md and plot.png, and give the table."""
    found = _collect(plan, out)
    published = {name: row.published for name, row in plan.rows.items()}
    rows = [
        [row, *(_entry(scores, published.get(row, {}).get(name)) for name, scores in each.items())]
        for row, each in found.items()
    ]
    table = f"{plan.title}\n\n{markdown_table(['', *plan.columns], rows)}\n"
    (out / "table.md").write_text(table, encoding="utf-8")
    if plan.plot:
        _plot(plan, found, out / "plot.png")
    return table


def _plot(plan: Plan, found: Scores, path: Path) -> None:
    from matplotlib.figure import Figure  # a grid without a plot runs without matplotlib

    figure = Figure(figsize=(9, 4.5), layout="constrained")
    axes, width = figure.subplots(), 0.8 / len(found)
    for n, (row, each) in enumerate(found.items()):
        places = {name: i - 0.4 + (n + 0.5) * width for i, name in enumerate(each)}
        axes.bar(
            list(places.values()), [mean(scores or [0]) for scores in each.values()], width, label=row, color=f"C{n}"
        )
        published = plan.rows[row].published if row in plan.rows else {}
        axes.scatter(
            [places[name] for name in published], list(published.values()), marker="_", color="black", zorder=3
        )
    axes.set_xticks(range(len(plan.columns)), list(plan.columns))
    axes.set(title=f"{plan.title}\nbars: measured; lines: published", ylabel="percent")
    figure.legend(loc="outside right center")
    figure.savefig(path, dpi=110)
