"""The training loop, for either model, on a CPU, one GPU or several."""

from __future__ import annotations

import logging
import random
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Protocol

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import broadcast_object_list
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from torch import Tensor, nn

from turnstate.errors import ModelError
from turnstate_training.checkpoints import STATE, Position, load_state, save_state
from turnstate_training.optimisers import make_optimiser, rate_factor
from turnstate_training.recipe import Recipe

log = logging.getLogger("turnstate")


class Task(Protocol):
    """What differs between the models. `model(batch)` gives named loss terms, each summed over the batch."""

    stages: int

    @property
    def model(self) -> nn.Module: ...

    def begin(self, stage: int, seconds: float | None) -> int:
        """Get a stage's data ready, within about `seconds` if given, and say how many steps it takes."""

    def examples(self, step: int, progress: float) -> list[Any]:
        """The step's examples, the same in every process and every run. `len` of one is its tokens."""

    def collate(self, examples: Sequence[Any]) -> dict[str, Tensor]: ...


class Loop:
    """`publish(position, score)` is called on the main process whenever the model should be written or scored."""

    def __init__(self, recipe: Recipe, task: Task, folder: Path, publish: Callable[[Position, bool], None]) -> None:
        self._recipe, self._task, self._folder, self._publish = recipe, task, folder, publish
        self.accelerator = Accelerator(kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)])
        self._model = self.accelerator.prepare(task.model)
        self._optimiser = make_optimiser(task.model, recipe.optimiser)
        resuming = (folder / STATE).is_file()
        self.position = load_state(folder, task.model, self._optimiser) if resuming else Position()
        if resuming and self.accelerator.is_main_process:
            log.info("resuming %s at step %d", folder, self.position.step)
        self._deadline = time.monotonic() + 60 * recipe.minutes if recipe.minutes else None

    def run(self) -> Position:
        position, stages = self.position, self._task.stages
        position.finished = False
        while self._stage():
            if position.stage == stages - 1:
                position.finished = True
                break
            position.stage, position.step = position.stage + 1, 0
            self._optimiser.state.clear()
            self._save(score=False)
        self._save(score=position.finished)
        return position

    def _stage(self) -> bool:
        """Train to the end of the current stage; False if time ran out first."""
        recipe, position = self._recipe, self.position
        allowed = None
        if recipe.finish_in_time and self._deadline:
            allowed = max(1e-3, (self._deadline - time.monotonic()) / (self._task.stages - position.stage))
        started = time.monotonic()
        with self.accelerator.main_process_first():
            steps = self._task.begin(position.stage, allowed and allowed / 2)
        if allowed:
            allowed, started = max(1e-3, allowed - (time.monotonic() - started)), time.monotonic()
        columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
        console = Console(stderr=True)
        with Progress(
            *columns, console=console, disable=not (self.accelerator.is_main_process and console.is_terminal)
        ) as bar:
            shown, losses = bar.add_task(recipe.name, total=steps, completed=position.step), []
            first = position.step
            while position.step < steps:
                now = self._agreed(time.monotonic())
                elapsed = self._agreed(now - started)
                spent = elapsed / allowed if allowed else 0
                if spent >= 1:
                    break
                if not allowed and self._deadline and self._agreed(now - self._deadline) > 0:
                    return False
                losses.append(self._step(max((position.step + 0.5) / steps, spent)))
                position.step += 1
                position.seconds += time.monotonic() - started - elapsed
                left = (time.monotonic() - started) / (position.step - first) * (steps - position.step)
                if allowed and left > allowed - elapsed:
                    left = allowed - elapsed
                total = round(position.step + (position.step - first) * left / (time.monotonic() - started))
                bar.update(
                    shown, completed=position.step, total=total, description=f"{recipe.name} loss {losses[-1]:.3f}"
                )
                score = bool(recipe.score_every) and position.step % recipe.score_every == 0 and position.step < steps
                if score or position.step % recipe.save_every == 0:
                    log.log(
                        logging.INFO if self.accelerator.is_main_process else logging.DEBUG,
                        "stage %d/%d, step %d/%d: loss %.3f, %d tokens, %.1f minutes left",
                        *(position.stage + 1, self._task.stages, position.step, total),
                        *(sum(losses) / len(losses), position.tokens, left / 60),
                    )
                    losses.clear()
                    self._save(score=score)
        return True

    def _agreed(self, seconds: float) -> float:
        """Processes must stop at the same step, so all go by the main one's clock."""
        return float(broadcast_object_list([seconds])[0])

    def _step(self, progress: float) -> float:
        recipe, position, accelerator = self._recipe, self.position, self.accelerator
        rank, processes = accelerator.process_index, accelerator.num_processes
        torch.manual_seed(random.Random(f"{recipe.seed}/{position.stage}/{position.step}/{rank}").getrandbits(62))
        examples = sorted(self._task.examples(position.step, progress), key=len)
        position.tokens += sum(map(len, examples))
        # Dealt out and back, so that no process always gets the longer ones.
        own = [e for n, e in enumerate(examples) if n % (2 * processes) in (rank, 2 * processes - 1 - rank)]
        weight = processes / recipe.batch if own else 0  # with nothing to do, a process still joins the averaging
        own = own or examples[:1]
        self._model.train()
        total = 0.0
        for start in range(0, len(own), recipe.micro_batch):
            batch = {
                k: v.to(accelerator.device)
                for k, v in self._task.collate(own[start : start + recipe.micro_batch]).items()
            }
            with accelerator.no_sync(self._model) if start + recipe.micro_batch < len(own) else nullcontext():
                loss = weight * torch.stack(list(self._model(batch).values())).sum()
                accelerator.backward(loss)
            total += loss.item()
        parameters = [parameter for group in self._optimiser.param_groups for parameter in group["params"]]
        if not nn.utils.clip_grad_norm_(parameters, recipe.optimiser.clip or float("inf")).isfinite():
            raise ModelError(f"the gradient is not finite at step {position.step}; lower optimiser.rate")
        for group in self._optimiser.param_groups:
            group["lr"] = group["peak"] * rate_factor(position.step, progress, recipe.optimiser)
        self._optimiser.step()
        self._optimiser.zero_grad()
        return total

    def _save(self, *, score: bool) -> None:
        if self.accelerator.is_main_process:
            save_state(self._folder, self._recipe, self.position, self._task.model, self._optimiser)
            self._publish(self.position, score)
            if score:  # again, with the new point of the learning curve
                save_state(self._folder, self._recipe, self.position, self._task.model, self._optimiser)
        self.accelerator.wait_for_everyone()
