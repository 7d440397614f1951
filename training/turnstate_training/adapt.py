"""`turnstate adapt`: a user's schema and dialogues to a bundle, within a time budget."""

from __future__ import annotations

import logging
import random
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from turnstate.core.dialogue import Dialogue
from turnstate.engines import bundle
from turnstate.engines.manifest import GeneratorConfig, read_manifest
from turnstate.errors import InputError
from turnstate.files import read_dialogues, read_schema
from turnstate.scoring.judge import judge
from turnstate.scoring.metrics import headline
from turnstate.tracker import Tracker
from turnstate_training.labels import read_labelled
from turnstate_training.recipe import Corpus, Recipe, load_recipe
from turnstate_training.self_training import confident_starts, within
from turnstate_training.train import train

log = logging.getLogger("turnstate")
DEV_SHARE, MOST_DEV, FEWEST_TO_SPLIT = 0.15, 40, 3
PACKAGING_SECONDS = 20


@dataclass(frozen=True)
class Request:
    schema: Path
    out: Path
    labelled: Path | None = None
    unlabelled: Path | None = None
    kind: Literal["cofundst", "css"] = "cofundst"
    model: str = "cofundst-small"
    minutes: float = 10
    seed: int = 0
    threads: int | None = None


@dataclass(frozen=True)
class Outcome:
    """`before` and `after` are dev scores, or None if there were too few labelled dialogues to hold any out."""

    request: Request
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    def summary(self) -> str:
        request = self.request
        if self.before is None or self.after is None:
            lines = [f"Not scored, so it may be no better: holding one out takes {FEWEST_TO_SPLIT} labelled dialogues."]
        else:
            lines = [f"On {self.before['turns']} held-out turns   before   after"]
            for key, title in (("jga", "joint goal accuracy"), ("changes_right", "right changes"), ("f1", "F1")):
                lines.append(f"  {title:<21}{self.before[key] or 0:>6.1f}{self.after[key] or 0:>8.1f}")
            if (self.after["jga"], self.after["f1"]) <= (self.before["jga"], self.before["f1"]):
                lines.append(
                    f"The result is no better than {request.model}. Keep that, or try more dialogues or --minutes."
                )
        # A matcher's bundle registers the schema itself, with the candidates that it was trained on.
        schema = f" --schema {request.schema}" if request.kind == "cofundst" else ""
        return "\n".join([*lines, f"Serve it with: turnstate serve --model {request.out}{schema}"])


def adapt(request: Request) -> Outcome:
    deadline = time.monotonic() + 60 * request.minutes
    schema = read_schema(request.schema)
    labelled = read_labelled(request.labelled, schema) if request.labelled else []
    unlabelled = read_dialogues(request.unlabelled, schema) if request.unlabelled else []
    unlabelled = [dialogue.model_copy(update={"schema_": schema}) for dialogue in unlabelled if dialogue.turns]
    if not labelled and not unlabelled:
        raise InputError("there are no dialogues to learn from; give --labelled, --unlabelled or both")
    bundle.check_replaceable(request.out)
    if not isinstance(read_manifest(bundle.find_model(request.model)).model, GeneratorConfig):
        raise InputError(f"--model must be a generator, and {request.model} is a matcher")
    random.Random(request.seed).shuffle(labelled)
    held = min(MOST_DEV, max(1, round(DEV_SHARE * len(labelled)))) if len(labelled) >= FEWEST_TO_SPLIT else 0
    dev, labelled = labelled[:held], labelled[held:]
    log.info("%d labelled dialogues to train on, %d held out, %d unlabelled", len(labelled), len(dev), len(unlabelled))

    before, scoring = None, 0.0
    if dev:
        tracker, started = Tracker.load(request.model, threads=request.threads), time.monotonic()
        before, scoring = headline(judge(tracker, dev)), time.monotonic() - started
        log.info("before: joint goal accuracy %.1f", before["jga"])
        del tracker
    with tempfile.TemporaryDirectory(prefix="turnstate-adapt-") as scratch:
        run = _Run(request, Path(scratch), deadline - scoring - PACKAGING_SECONDS, dev)
        folder = (
            run.generator(labelled, unlabelled) if request.kind == "cofundst" else run.matcher(labelled, unlabelled)
        )
        manifest = bundle.build(folder, request.out, "int8")
    return Outcome(request, before, manifest.scores.get("dev"))


class _Run:
    """The training stages. Each takes a share of the time that is left."""

    def __init__(self, request: Request, folder: Path, deadline: float, dev: list[Dialogue]) -> None:
        self._request, self._folder, self._deadline = request, folder, deadline
        self._dev = self._write("held-out.jsonl", dev) if dev else None

    def generator(self, labelled: list[Dialogue], unlabelled: list[Dialogue]) -> Path:
        model = self._request.model
        if not unlabelled:
            return self._tune(model, {"labelled": labelled}, 1, last=True)
        if labelled:
            model = str(self._tune(model, {"labelled": labelled}, 0.45, last=False))
        teacher = Tracker.load(self._temporary_bundle(model), threads=self._request.threads)
        guessed = [d for d in within(confident_starts(teacher, unlabelled), self._seconds(0.4)) if d.turns]
        log.info(
            "the model was sure of %d turns in %d unlabelled dialogues",
            sum(len(d.turns) for d in guessed),
            len(guessed),
        )
        if not labelled and not guessed:
            raise InputError("the model was sure of none of the unlabelled turns; label a few dialogues")
        return self._tune(model, {"labelled": labelled, "model-labelled": guessed}, 1, last=True)

    def matcher(self, labelled: list[Dialogue], unlabelled: list[Dialogue]) -> Path:
        recipe = load_recipe("css-taught")
        data = {"schema_": str(self._request.schema), "labelled": 1, "ontology": None}
        settings: dict[str, Any] = {"rounds": 0, "teacher": None}
        if unlabelled:
            teacher = (
                str(self._tune(self._request.model, {"labelled": labelled}, 0.25, last=False))
                if labelled
                else self._request.model
            )
            data["unlabelled_file"] = self._write("unlabelled.jsonl", unlabelled)
            settings = {"teacher": self._temporary_bundle(teacher), "round_epochs": 5}
        update = {"steps": None, "epochs": 20, "matcher": recipe.matcher.model_copy(update=settings)}
        return self._train(recipe.model_copy(update=update), {"labelled": labelled}, data, 1, last=True)

    def _tune(self, model: str, corpora: dict[str, list[Dialogue]], share: float, *, last: bool) -> Path:
        """Go on training a generator's own adapter."""
        manifest, recipe = read_manifest(bundle.find_model(model)), load_recipe("cofundst-adapt")
        lora = {key: value for key, value in manifest.training.get("recipe", {}).items() if key.startswith("lora_")}
        recipe = recipe.model_copy(
            update={**lora, "init": model, "backbone": manifest.backbone, "model": manifest.model}
        )
        return self._train(recipe, corpora, {"schema_": str(self._request.schema)}, share, last=last)

    def _train(
        self, recipe: Recipe, corpora: dict[str, list[Dialogue]], data: dict[str, Any], share: float, *, last: bool
    ) -> Path:
        request, folder = self._request, Path(tempfile.mkdtemp(dir=self._folder))
        files = {
            name: Corpus(path=self._write(f"{name}.jsonl", each), idle=0.6) for name, each in corpora.items() if each
        }
        data = {**data, "root": "", "train": files, "dev": self._dev if last else None, "dev_dialogues": MOST_DEV}
        update = {
            "name": request.out.resolve().name,
            "seed": request.seed,
            "threads": request.threads,
            "minutes": self._seconds(share) / 60,
            "finish_in_time": True,
            "data": recipe.data.model_copy(update=data),
        }
        train(recipe.model_copy(update=update), folder)
        return folder

    def _temporary_bundle(self, model: str) -> str:
        """A stage's model is built here, so that it does not stay behind in the cache."""
        if model == self._request.model:
            return model
        bundle.build(Path(model), Path(f"{model}-bundle"), "int8")
        return f"{model}-bundle"

    def _seconds(self, share: float) -> float:
        return max(2, share * (self._deadline - time.monotonic()))

    def _write(self, name: str, dialogues: Sequence[Dialogue]) -> str:
        lines = (dialogue.model_dump_json(exclude={"schema_"}, exclude_defaults=True) + "\n" for dialogue in dialogues)
        (self._folder / name).write_text("".join(lines), encoding="utf-8")
        return str(self._folder / name)
