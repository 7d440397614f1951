"""`manifest.json`: what a model folder holds and how to run it."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from turnstate.core.documents import StrictModel
from turnstate.errors import InputError, ModelError
from turnstate.files import read_document

FORMAT = 1
MANIFEST = "manifest.json"
ADAPTER = "adapter.safetensors"
CARD = "README.md"
TOKENIZER = "tokenizer.json"

Precision = Literal["fp32", "int8", "fp16"]


class Backbone(StrictModel):
    """The pretrained model: a name on the Hugging Face hub, or a folder."""

    name: str
    revision: str | None = None
    licence: str = "unknown"


class GeneratorConfig(StrictModel):
    """The switches of CoFunDST. The defaults are the tuned form without routing, which takes training."""

    kind: Literal["cofundst"] = "cofundst"
    predicts: Literal["changes", "state"] = "changes"
    layout: Literal["full", "joint", "shared", "per-slot"] = "full"
    fusion: bool = True
    posterior: Literal["gold", "learned"] = "gold"
    pointer: bool = True
    history_tokens: int = Field(96, ge=0)
    block_tokens: int = Field(320, ge=1, description="Slot tokens in one pass; a larger service takes several.")
    keep_threshold: float = Field(0.5, gt=0, le=1)
    route_threshold: float | None = Field(
        None, ge=0, le=1, description="Skip a service if the turn is less likely than this to concern it."
    )


class MatcherConfig(StrictModel):
    """The switches of CSS. The defaults are the tuned form."""

    kind: Literal["css"] = "css"
    slots: tuple[str, ...] = ()
    pooling: Literal["mean", "cls"] = "mean"
    mentions: bool = True
    heads: int = 4
    history_tokens: int = Field(48, ge=0)


class Calibration(StrictModel):
    """Platt scaling of a change's raw probability, fitted on dev data."""

    slope: float = 1.0
    offset: float = 0.0

    def __call__(self, probability: float) -> float:
        return 0.5 + 0.5 * math.tanh((self.slope * logit(probability) + self.offset) / 2)


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))


class Manifest(StrictModel):
    """A checkpoint has no `precision` and no graphs; a bundle has both. `files` maps names to SHA-256 digests."""

    format: int = FORMAT
    name: str
    backbone: Backbone
    model: Annotated[GeneratorConfig | MatcherConfig, Field(discriminator="kind")]
    calibration: Calibration = Calibration()
    training: dict[str, Any] = Field(default_factory=dict)
    scores: dict[str, Any] = Field(default_factory=dict)
    digest: str = ""
    precision: Precision | None = None
    files: dict[str, str] = Field(default_factory=dict)

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    try:
        document = read_document(folder / MANIFEST)
        version = document.data.get("format") if isinstance(document.data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise ModelError(f"{folder} has model format {version}, and this release reads {FORMAT}; upgrade turnstate")
        return document.to(Manifest)
    except InputError as error:
        raise ModelError(f"{folder} is not a usable model folder: {error}") from None
