"""`turnstate schema import`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from turnstate.errors import InputError

app = typer.Typer(no_args_is_help=True, help="Make a schema from another tool's definitions.", rich_markup_mode=None)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A Rasa domain, a JSON Schema, or function-calling tool definitions.")],
    out: Annotated[Path | None, typer.Option(help="A new file to write. By default, standard output.")] = None,
    name: Annotated[str | None, typer.Option(help="The schema's name. By default, from the file.")] = None,
) -> None:
    """Write a schema in YAML, and list on standard error what was left out or changed."""
    from turnstate.files import located, read_document
    from turnstate.importers import import_schema

    data = read_document(file).data
    with located(file):
        imported = import_schema(data, name=name, default_name=file.stem)
    if out is None:
        typer.echo(imported.to_yaml().encode(), nl=False)
    elif out.suffix.lower() == ".json":
        raise InputError(f"the schema is written as YAML; name it {out.with_suffix('.yaml')}")
    else:
        try:
            with out.open("x", encoding="utf-8") as target:
                target.write(imported.to_yaml())
        except FileExistsError:
            raise InputError(f"{out} exists; name a new file") from None
    count = len(imported.schema.by_id)
    summary = f"{count} slot{'s' * (count != 1)}" + ("; left out or changed:" if imported.notes else "")
    typer.echo("\n".join([summary, *(f"  {note}" for note in imported.notes)]), err=True)
