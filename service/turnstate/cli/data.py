"""`turnstate data convert` and `turnstate data export`."""

from __future__ import annotations

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from turnstate.cli.options import train_extra
from turnstate.errors import InputError
from turnstate.paths import default_store

app = typer.Typer(
    no_args_is_help=True, help="Convert public corpora, and export recorded dialogues.", rich_markup_mode=None
)


@app.command()
def convert(
    format: Annotated[
        str,
        typer.Argument(
            help="sgd, multiwoz, multiwoz22, restaurants8k, nlupp, snips, squad, mrqa, race, dream, "
            "synthetic or written."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write to.")],
    path: Annotated[
        Path | None, typer.Argument(help="The corpus as downloaded. synthetic and written need none.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="synthetic: how many dialogues.")] = 6000,
    seed: Annotated[int, typer.Option(help="For synthetic dialogues and SGD-X's variants.")] = 0,
) -> None:
    """Write a corpus in turnstate's dialogue or QA format."""
    with train_extra():
        from turnstate_training import corpora

    for name, records in corpora.convert(format.lower(), path, out, count=count, seed=seed).items():
        typer.echo(f"{out / name}: {records}")


@app.command()
def export(
    schema: Annotated[str, typer.Argument(help="The name of a schema that sets `record_days`.")],
    out: Annotated[Path | None, typer.Option(help="A new file to write. By default, standard output.")] = None,
    store: Annotated[
        str | None, typer.Option(envvar="TURNSTATE_STORE", help="Read this store. By default, that of `serve`.")
    ] = None,
    url: Annotated[
        str | None, typer.Option(help="Ask a running service instead, with the admin key in TURNSTATE_KEY.")
    ] = None,
    least_confident: Annotated[
        bool, typer.Option("--least-confident", help="Put those most worth labelling first.")
    ] = False,
    corrected: Annotated[
        bool, typer.Option("--corrected", help="Only dialogues in which the application corrected a slot.")
    ] = False,
    unlabelled: Annotated[bool, typer.Option("--unlabelled", help="Leave out the states that the model gave.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many.")] = None,
) -> None:
    """Write a schema's recorded dialogues, in the dialogue format."""
    if out and out.exists():
        raise InputError(f"{out} exists, and may hold labels that you have edited; name a new file")
    dialogues = [dialogue for dialogue in _recorded(schema, store, url) if dialogue["corrected"] or not corrected]
    if least_confident:
        dialogues.sort(key=lambda dialogue: dialogue["confidence"])
    dialogues = dialogues[:limit]
    for turn in (turn for dialogue in dialogues for turn in dialogue["turns"] if unlabelled):
        del turn["state"]
    text = "".join(json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in dialogues)
    if out:
        out.write_text(text, encoding="utf-8")
    else:
        typer.echo(text, nl=False)
    typer.echo(
        f"{len(dialogues)} dialogues" + ("" if dialogues else "; a schema records only if it sets `record_days`"),
        err=True,
    )


def _recorded(schema: str, store: str | None, url: str | None) -> list[dict[str, Any]]:
    if url:
        from turnstate.client import Client

        with closing(Client(url)) as client:
            return list(client.recordings(schema))
    from turnstate.stores import open_store
    from turnstate.tracker import Tracker

    with closing(Tracker([], open_store(store or default_store()))) as tracker:
        return list(tracker.recordings(schema))
