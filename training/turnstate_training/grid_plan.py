"""A grid as a YAML file: which recipes to run, on what to score them, and the table to fill."""

from __future__ import annotations

import re
from itertools import product
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from turnstate.core.documents import StrictModel
from turnstate.core.text import suggest
from turnstate.errors import InputError
from turnstate.files import located, read_document

GRIDS = Path(__file__).parent / "grids"
ONLY_SETTING = "all"


class Row(StrictModel):
    recipe: str
    overrides: list[str] = Field(default_factory=list)
    tests: list[str] = Field(default_factory=list, description="By default, all of them.")
    published: dict[str, float] = Field(default_factory=dict, description="Column to the paper's figure.")


class TestSet(StrictModel):
    path: str
    schema_: str | None = Field(default=None, alias="schema")


class Column(StrictModel):
    test: str
    metric: str = Field(default="jga", description="A path into what `eval --json` prints, such as domains.hotel.jga.")
    setting: str = ONLY_SETTING


class Cell(NamedTuple):
    row: str
    setting: str
    seed: int

    @property
    def name(self) -> str:
        return "/".join(map(str, self))

    def folder(self, out: Path) -> Path:
        return out.joinpath("runs", *(re.sub(r"[^\w+-]", "_", str(part)) for part in self))


class Plan(StrictModel):
    title: str
    rows: dict[str, Row] = Field(min_length=1)
    settings: dict[str, list[str]] = Field(default_factory=lambda: {ONLY_SETTING: list[str]()}, min_length=1)
    seeds: list[int] = Field(default_factory=lambda: [0], min_length=1)
    tests: dict[str, TestSet]
    columns: dict[str, Column]
    package: bool = Field(default=False, description="Write each model under models/, in the form that ships.")
    plot: bool = True

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        tests = [
            *(column.test for column in self.columns.values()),
            *(t for row in self.rows.values() for t in row.tests),
        ]
        for names, known in (
            (tests, self.tests),
            ([column.setting for column in self.columns.values()], self.settings),
        ):
            for name in names:
                if name not in known:
                    raise ValueError(f"{name!r} is not defined; {suggest(name, known)}")
        return self

    def cells(self) -> list[Cell]:
        """Seed by seed, so that a grid cut short has filled as much of the table as it could."""
        return [Cell(row, setting, seed) for seed, setting, row in product(self.seeds, self.settings, self.rows)]


def load_plan(name: str) -> Plan:
    path = Path(name) if Path(name).is_file() else GRIDS / f"{name}.yaml"
    if not path.is_file():
        raise InputError(f"no grid {name!r}; {suggest(name, (path.stem for path in GRIDS.glob('*.yaml')))}")
    document = read_document(path)
    with located(path):
        return document.to(Plan)
