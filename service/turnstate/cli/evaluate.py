"""`turnstate eval`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from turnstate.cli import options
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_schema


def evaluate(
    dialogues: Annotated[Path, typer.Argument(help="Labelled dialogues, as JSON Lines.")],
    schema: Annotated[
        Path | None, typer.Option(help="For dialogues that carry none. By default, the model's own.")
    ] = None,
    model: options.Model = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    min_jga: Annotated[
        float | None, typer.Option(min=0, max=100, help="Fail if joint goal accuracy is below this percentage.")
    ] = None,
    errors: Annotated[Path | None, typer.Option(help="Write the wrong turns here, as JSON Lines.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here.")] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Score this many dialogues, drawn with a fixed seed.")
    ] = None,
    device: options.Device = "auto",
    precision: options.Precision = None,
    threads: options.Threads = None,
) -> None:
    """Score a model on labelled dialogues, through the path that serves."""
    from turnstate.engines import bundle
    from turnstate.scoring import judge, metrics
    from turnstate.scoring import report as reports
    from turnstate.tracker import Tracker

    for out in filter(None, (errors, report)):
        if out.resolve() in (dialogues.resolve(), schema and schema.resolve()):
            raise InputError(f"{out} is an input; name another file to write")
        out.parent.mkdir(parents=True, exist_ok=True)
    model = model or bundle.default_model(device)
    own = bundle.find_model(model) / bundle.SCHEMA
    schema = schema or (own if own.is_file() else None)
    labelled = [
        dialogue for dialogue in read_dialogues(dialogues, read_schema(schema) if schema else None) if dialogue.labelled
    ]
    if not labelled:
        raise InputError(f"{dialogues}: there is nothing to score, since no turn has a `state`")
    labelled = judge.drawn(labelled, sample)
    tracker = Tracker.load(model, device=device, precision=precision, threads=threads)
    progress = Console(stderr=True)
    judged = judge.judge(
        tracker, track(labelled, "scoring", console=progress, transient=True, disable=not progress.is_terminal)
    )
    name = tracker.models.named(None).info.name
    scores = {"model": name, **metrics.summarise(judged)}

    if as_json:
        typer.echo(json.dumps(scores, ensure_ascii=False))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        for title, columns, rows in reports.tables(scores):
            table = Table(*columns, title=title, title_justify="left")
            table.columns[0].overflow = "fold"
            for row in rows:
                table.add_row(*map(reports.cell, row))
            console.print(table)
    if errors:
        errors.write_text(
            "".join(json.dumps(turn, ensure_ascii=False) + "\n" for turn in reports.mistakes(judged)), encoding="utf-8"
        )
    if report:
        report.write_text(reports.html_report(name, scores, judged), encoding="utf-8")
    if min_jga is not None and scores["jga"] < min_jga:
        typer.echo(f"joint goal accuracy {scores['jga']} is below --min-jga {min_jga}", err=True)
        raise typer.Exit(1)
