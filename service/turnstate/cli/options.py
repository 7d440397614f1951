"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import typer

from turnstate.errors import InputError

Model = Annotated[
    str | None, typer.Option(help="A shipped model's name, or a folder. By default, the shipped generator.")
]
Device = Annotated[Literal["auto", "cpu", "cuda"], typer.Option(case_sensitive=False, help="Where the model runs.")]
Precision = Annotated[
    Literal["fp32", "int8", "fp16"] | None,
    typer.Option(case_sensitive=False, help="By default, int8 on CPU and fp16 on CUDA."),
]
Threads = Annotated[int | None, typer.Option(min=1, help="By default, the cores that this process may use.")]


@contextmanager
def train_extra() -> Iterator[None]:
    """Around imports that need the `train` extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f'this command needs {error.name}; in a checkout, run: pip install ".[train]"') from None
