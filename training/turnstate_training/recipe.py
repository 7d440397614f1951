"""A training run as a YAML file, with `key=value` overrides."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from turnstate.core.documents import Document, StrictModel, parse_yaml
from turnstate.core.text import suggest
from turnstate.engines.manifest import Backbone, GeneratorConfig, MatcherConfig
from turnstate.errors import InputError
from turnstate.files import located, read_document

RECIPES = Path(__file__).parent / "recipes"
Share = Annotated[float, Field(ge=0, le=1)]


class Corpus(StrictModel):
    """A file of dialogues or of QA records. `source` and `licence` go into the model card."""

    path: str
    format: Literal["dialogues", "qa"] = "dialogues"
    weight: float = Field(1, ge=0, description="Its share of every batch; 0 leaves it out.")
    idle: Share = Field(1, description="Generator: the share of turns that change nothing to keep.")
    plain: Share = Field(1, description="Generator: the share to keep of turns whose new values the user spells out.")
    source: str = "your own data"
    licence: str = "your own"


class Data(StrictModel):
    root: str = Field("data", description="Relative paths below start here.")
    train: dict[str, Corpus]
    schema_: str | None = Field(None, alias="schema", description="For dialogues that carry none.")
    dev: str | None = None
    dev_dialogues: int = Field(100, ge=1)
    ontology: str | None = Field(None, description="Matcher: slot id to candidates. Without it, the labels seen.")
    labelled: Share = Field(1, description="Matcher: the share of training dialogues that keep their labels.")
    unlabelled: Share = Field(0.5, description="Matcher: a further share, with labels hidden, for self-training.")
    unlabelled_file: str | None = Field(None, description="Matcher: use these for self-training instead.")

    def at(self, path: str) -> Path:
        return Path(self.root, path)


class Optimiser(StrictModel):
    name: Literal["adamw", "adafactor", "muon"] = "adamw"
    rate: float = Field(1e-3, gt=0)
    head_rate: float = Field(1e-3, gt=0)
    muon_head: bool = Field(False, description="Muon moves the head's matrices too, and not only LoRA's.")
    weight_decay: float = 0.0
    warmup: Share = Field(0.03, description="The share of steps over which the rate rises.")
    warmup_steps: int | None = Field(None, ge=1, description="In place of `warmup`.")
    decay: Share = Field(0.5, description="The last share of steps, over which it falls to zero.")
    clip: float = Field(1, ge=0, description="Gradient norm; 0 turns clipping off.")


class GeneratorTraining(StrictModel):
    kld: float = Field(0.2, ge=0, description="Weight of the choice-selection loss.")
    pointer: float = Field(0.3, ge=0, description="Weight of the span-selection loss.")
    short_until: Share = Field(0.6, description="Until here, use a short history and sample the unchanged slots.")
    short_history: int = 32
    unchanged: int = Field(3, description="About how many unchanged slots a short example has.")
    few_slots: Share = Field(0, description="After `short_until`: the share of examples cut down to a few slots.")
    no_history: Share = Field(0, description="Of the short examples with one service, the share with no history.")
    mistaken: Share = Field(0, description="The share of newly filled slots that are shown holding a wrong value.")
    routing: Share = Field(0.3, description="With model.route_threshold: the share of turns that teach routing.")
    lone_routing: Share = Field(0, description="What `routing` is multiplied by in a dialogue with one service.")
    closing: Share = Field(0, description="The share of slots that are given a list of choices, or a lower-case one.")
    undescribed: Share = Field(0, description="The share of examples whose services lose their descriptions.")
    negatives: Share = Field(0.4, description="QA: unanswerable copies made for each question.")
    truncated: Share = Field(0.05, description="QA: the share of those made by cutting the passage.")
    passage_tokens: int = 512


class MatcherTraining(StrictModel):
    contrastive: float = Field(0, ge=0, description="Weight of the dropout contrastive term.")
    temperature: float = Field(0.1, gt=0)
    word_dropout: Share = 0.1
    swap_values: Share = Field(0, description="The share of turns whose values are swapped for other candidates.")
    idle: Share = Field(1, description="The share of turns that change nothing to keep.")
    rounds: int = Field(0, ge=0, description="Self-training rounds after the teacher.")
    round_steps: int | None = None
    round_epochs: float = 10
    labelled_share: Share | None = Field(None, description="Of a student's batch; by default, as the sizes fall.")
    teacher: str | None = Field(None, description="A model that labels the first round in the teacher's place.")


class Recipe(StrictModel):
    name: str
    seed: int = 0
    backbone: Backbone
    init: str | None = Field(None, description="Go on from this model: a shipped name or a folder.")
    lora_rank: int = Field(32, ge=0, description="0 trains every weight.")
    lora_scale: float = Field(1, gt=0)
    lora_relative: bool = Field(False, description="Multiply the scale by each layer's weight RMS.")
    int8: bool = Field(False, description="Where a process has one CPU thread, run the frozen weights in int8.")
    dropout: Share = 0
    model: Annotated[GeneratorConfig | MatcherConfig, Field(discriminator="kind")]
    data: Data
    optimiser: Optimiser = Optimiser()
    generator: GeneratorTraining = GeneratorTraining()
    matcher: MatcherTraining = MatcherTraining()
    steps: int | None = Field(None, ge=0, description="Without it, `epochs` decides.")
    epochs: float = Field(1, gt=0)
    batch: int = Field(16, ge=1, description="Examples in a step, over all processes.")
    micro_batch: int = Field(4, ge=1, description="Examples in one forward pass.")
    minutes: float | None = Field(None, gt=0, description="Save and stop after this long; run again to resume.")
    finish_in_time: bool = Field(False, description="Shorten the schedule so that it ends within `minutes`.")
    save_every: int = Field(50, ge=1)
    score_every: int = Field(0, ge=0, description="Steps between dev scorings; 0 scores only at the end.")
    threads: int | None = Field(None, ge=1)


def load_recipe(name: str, overrides: Sequence[str] = ()) -> Recipe:
    """`name` is a file, or a shipped recipe such as `cofundst-small`."""
    path = _find(name, Path())
    data, document = _read(path, ())
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals:
            raise InputError(f"{override!r} is not of the form key=value")
        with located(override):
            value = parse_yaml(f"value: {text}").data.get("value")
        for part in reversed(key.split(".")):
            value = {part: value}
        data = _merged(data, value)
    with located(path):
        return Document(data, document.lines).to(Recipe)


def shipped_recipes() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.yaml"))


def _find(name: str, beside: Path) -> Path:
    for path in (beside / name, RECIPES / f"{name}.yaml"):
        if path.is_file():
            return path.resolve()
    raise InputError(f"no recipe {name!r}; {suggest(name, shipped_recipes())}")


def _read(path: Path, children: tuple[Path, ...]) -> tuple[dict[str, Any], Document]:
    if path in children:
        raise InputError(f"{path}: the recipe extends itself")
    document = read_document(path)
    if not isinstance(document.data, dict):
        raise InputError(f"{path}: a recipe is a mapping of keys to values")
    data = dict(document.data)
    if parent := data.pop("extends", None):
        data = _merged(_read(_find(str(parent), path.parent), (*children, path))[0], data)
    return data, document


def _merged(base: Any, change: Any) -> Any:
    """Mappings merge key by key, and a null takes a key out."""
    if not isinstance(change, dict):
        return change
    base = base if isinstance(base, dict) else {}
    merged = {**base, **{key: _merged(base.get(key), value) for key, value in change.items()}}
    return {key: value for key, value in merged.items() if value is not None}
