"""`turnstate train`, `export`, `adapt` and `grid`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer

from turnstate.cli import options
from turnstate.cli.options import train_extra

Overrides = Annotated[
    list[str] | None,
    typer.Argument(help="Changes to the recipe, such as optimiser.rate=1e-3.", metavar="[KEY=VALUE]..."),
]


def train(
    recipe: Annotated[str, typer.Argument(help="A YAML file, or a shipped recipe such as cofundst-small.")],
    out: Annotated[Path, typer.Option(help="The run's folder. If it holds an unfinished run, that run resumes.")],
    overrides: Overrides = None,
) -> None:
    """Train a model from a recipe."""
    with train_extra():
        from turnstate_training.recipe import load_recipe
        from turnstate_training.train import train as run

    position = run(load_recipe(recipe, overrides or []), out)
    ending = "finished" if position.finished else "out of time; run the same command to go on"
    typer.echo(f"{out}: step {position.step}, {position.tokens:,} tokens, {ending}")


def export(
    checkpoint: Annotated[str, typer.Argument(help="A run's folder, a bundle, or a shipped model's name.")],
    out: Annotated[Path, typer.Option(help="The bundle's folder.")],
    precision: Annotated[
        Literal["fp32", "int8", "fp16"], typer.Option(case_sensitive=False, help="int8 suits CPUs, and fp16 CUDA.")
    ] = "int8",
    adapter_only: Annotated[
        bool,
        typer.Option(
            "--adapter-only", help="Write just what is needed to rebuild the bundle, as the shipped models are."
        ),
    ] = False,
) -> None:
    """Write an ONNX bundle that `serve --model` takes."""
    from turnstate.engines import bundle

    source = bundle.find_model(checkpoint)
    manifest = bundle.pack(source, out) if adapter_only else bundle.build(source, out, precision)
    typer.echo(f"{out}: {manifest.name} {manifest.digest[:12]}")


def adapt(
    schema: Annotated[Path, typer.Option(help="Your schema.")],
    out: Annotated[Path, typer.Option(help="The bundle's folder. Its name becomes the model's.")],
    labelled: Annotated[Path | None, typer.Option(help="Dialogues with a `state` on each turn.")] = None,
    unlabelled: Annotated[Path | None, typer.Option(help="Dialogues for a model to label.")] = None,
    kind: Annotated[
        Literal["cofundst", "css"],
        typer.Option(case_sensitive=False, help="Fine-tune the generator, or have it teach a matcher."),
    ] = "cofundst",
    model: Annotated[str, typer.Option(help="The generator to start from.")] = "cofundst-small",
    minutes: Annotated[float, typer.Option(min=0.05, help="About how long to take, scoring included.")] = 10,
    seed: Annotated[int, typer.Option(help="For the dev split and training.")] = 0,
    threads: options.Threads = None,
) -> None:
    """From your own dialogues to a bundle that `serve --model` takes."""
    with train_extra():
        from turnstate_training.adapt import Request
        from turnstate_training.adapt import adapt as run

    typer.echo(run(Request(schema, out, labelled, unlabelled, kind, model, minutes, seed, threads)).summary())


def grid(
    plan: Annotated[str, typer.Argument(help="A YAML file, or a shipped grid: css, cofundst or shipped.")],
    out: Annotated[Path, typer.Option(help="The grid's folder. What it has finished is not run again.")],
    overrides: Overrides = None,
    only: Annotated[
        list[str] | None, typer.Option(help="Run only the cells whose name matches, such as '*/1%/0'.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(min=0.01, help="Stop after about this long; run again to go on.")
    ] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Score on this many dialogues of each test set.")] = None,
) -> None:
    """Train and score a grid of recipes and seeds, and write its table and plot."""
    with train_extra():
        from turnstate_training.grid import run_grid

    typer.echo(run_grid(plan, out, overrides or [], only or ["*"], minutes, sample))
