"""`turnstate serve` and `turnstate openapi`."""

from __future__ import annotations

import inspect
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from turnstate.core.documents import explain
from turnstate.errors import InputError
from turnstate.settings import SECRETS, Settings

_LISTS = {"model": "--model", "schemas": "--schema"}


def repeat_list_flags(args: list[str]) -> list[str]:
    """`serve --schema a b` as `serve --schema a --schema b`, so that a shell's `*.yaml` works."""
    result: list[str] = []
    for arg in args:
        if args[0] == "serve" and not arg.startswith("-") and result[-2:-1] and result[-2] in _LISTS.values():
            result.append(result[-2])
        result.append(arg)
    return result


def serve(**flags: Any) -> None:
    """Run the service. Every flag is also a variable: --max-queue is TURNSTATE_MAX_QUEUE.

    Bearer keys are only variables: TURNSTATE_API_KEYS and TURNSTATE_ADMIN_KEYS, separated by commas.
    """
    from turnstate.api import logs, server

    given = {
        str(Settings.model_fields[name].validation_alias or name): value
        for name, value in flags.items()
        if value not in (None, [])
    }
    try:
        settings = Settings(**given)
    except ValidationError as error:
        raise InputError(explain(error.errors())) from None
    logs.configure(settings.log_level)
    server.run(server.build_service(settings))


def _flag(name: str) -> inspect.Parameter:
    field = Settings.model_fields[name]
    default = "" if field.default_factory or field.default in (None, []) else f" [default: {field.default}]"
    option = typer.Option(
        _LISTS.get(name, f"--{name.replace('_', '-')}"), help=f"{field.description}{default}", metavar="VALUE"
    )
    kind = list[str] | None if name in _LISTS else str | None
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option])


_FLAGS = [
    _flag(name)
    for name in sorted(Settings.model_fields, key=lambda name: name not in Settings.__annotations__)
    if name not in SECRETS
]
serve.__signature__ = inspect.Signature(_FLAGS)  # type: ignore[attr-defined]
serve.__annotations__ = {flag.name: flag.annotation for flag in _FLAGS}


def openapi() -> None:
    """Print the API's description, as openapi.yaml has it."""
    from turnstate.api.app import routes_only
    from turnstate.api.openapi import as_yaml

    typer.echo(as_yaml(routes_only()), nl=False)
