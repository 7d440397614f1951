"""`turnstate chat`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from turnstate.cli import options
from turnstate.core.messages import SessionReply
from turnstate.errors import ConflictError, InputError
from turnstate.files import read_schema

_HELP = 'Type as the user. Start a line with "system:" to speak as the assistant. /undo, /reset, /quit.'


def chat(
    schema: Annotated[Path, typer.Option(help="A schema, in YAML or JSON.")],
    model: options.Model = None,
    device: options.Device = "auto",
    timezone: Annotated[str, typer.Option(help="For relative dates.")] = "UTC",
    locale: Annotated[str, typer.Option(help="For day and month order, and phone numbers.")] = "en-US",
) -> None:
    """Type a dialogue and watch the state."""
    from turnstate.tracker import Tracker

    parsed = read_schema(schema)
    tracker = Tracker.load(*filter(None, [model]), device=device)
    session, system = tracker.session(parsed, timezone=timezone, locale=locale), ""
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(_HELP, style="dim")
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "").strip()
        except EOFError:
            return
        try:
            if line.lower() in ("/quit", "/exit"):
                return
            if line.lower() == "/reset":
                session, system = tracker.session(parsed, timezone=timezone, locale=locale), ""
            elif line.lower() == "/undo":
                _show(console, session.undo())
            elif line.lower().startswith("system:"):
                system = line[len("system:") :].strip()
            elif line:
                _show(console, session.turn(line, system))
                system = ""
        except (InputError, ConflictError) as error:
            console.print(str(error), style="red")


def _show(console: Console, reply: SessionReply) -> None:
    changed = {change.slot for change in reply.changes}
    table = Table("", "slot", "value", "text", "confidence", box=None, header_style="dim")
    for slot_id, entry in reply.state.items():
        value = (
            " or ".join(map(str, entry.candidates))
            if entry.candidates
            else entry.status
            if entry.value is None
            else str(entry.value)
        )
        cells = "*" * (slot_id in changed), slot_id, value, entry.text or "", f"{entry.confidence:.2f}"
        table.add_row(*(Text(cell, overflow="fold") for cell in cells), style="bold" if slot_id in changed else None)
    console.print(table if reply.state else "(no values)")
    if cleared := sorted(changed - reply.state.keys()):
        console.print(f"cleared: {', '.join(cleared)}")
    for rejection in reply.rejected:
        console.print(f"rejected {rejection.slot} = {rejection.text}: {rejection.reason}", style="yellow")
    if reply.missing:
        console.print(f"missing: {', '.join(reply.missing)}", style="dim")
