"""The `turnstate` command. Each command imports what it needs when it runs, so that `--help` is quick."""

from __future__ import annotations

import logging
import sys
from typing import Annotated

import typer

from turnstate import __version__
from turnstate.cli import chat, data, evaluate, schema, serve, training
from turnstate.errors import TurnstateError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("serve")(serve.serve)
app.command("chat")(chat.chat)
app.command("eval")(evaluate.evaluate)
app.command("adapt")(training.adapt)
app.command("train")(training.train)
app.command("export")(training.export)
app.command("grid")(training.grid)
app.command("openapi")(serve.openapi)
app.add_typer(data.app, name="data")
app.add_typer(schema.app, name="schema")


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"turnstate {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Dialogue state tracking: a schema in, typed slot values out."""


class _Stderr(logging.Handler):
    """Looks up the stream each time, since a progress bar replaces it to keep messages above itself."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


def main() -> None:
    logging.basicConfig(format="%(message)s", handlers=[_Stderr()])
    logging.getLogger("turnstate").setLevel(logging.INFO)
    try:
        app(serve.repeat_list_flags(sys.argv[1:]), prog_name="turnstate")
    except TurnstateError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
