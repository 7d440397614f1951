"""Put LoRA on a backbone, and move the trained weights to and from `adapter.safetensors`."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from turnstate.errors import InputError
from turnstate_training.recipe import Recipe


def add_lora(backbone: nn.Module, recipe: Recipe) -> None:
    """Every linear layer but the output layer gets an adapter, and the rest is frozen. Rank 0 changes nothing."""
    if not recipe.lora_rank:
        return
    names = [name for name, layer in backbone.named_modules() if isinstance(layer, nn.Linear) and name != "lm_head"]
    inject_adapter_in_model(LoraConfig(r=recipe.lora_rank, target_modules=names), backbone)
    for layer in backbone.modules():
        if isinstance(layer, LoraLayer):
            # T5's layers differ tenfold in scale, so one rate suits all only if each update is relative.
            size = (
                float(layer.get_base_layer().get_parameter("weight").square().mean().sqrt())
                if recipe.lora_relative
                else 1
            )
            layer.scaling["default"] = recipe.lora_scale * size


def _trained(model: nn.Module) -> dict[str, tuple[Tensor, float]]:
    """Adapter name to parameter, and the factor between its stored and live forms."""
    scales = {name: layer.scaling["default"] for name, layer in model.named_modules() if isinstance(layer, LoraLayer)}
    found: dict[str, tuple[Tensor, float]] = {}
    for name, parameter in model.named_parameters():
        if parameter.requires_grad:
            name = name.removesuffix(".default.weight")
            found[name.removeprefix("backbone.")] = parameter, scales.get(name.removesuffix(".lora_B"), 1)
    return found


def adapter_tensors(model: nn.Module) -> dict[str, Tensor]:
    """LoRA's scale is folded into B, so a reader needs only `B @ A`. Added matrices are stored in half precision."""
    return {
        name: (parameter.detach().cpu() * scale).to(torch.float16 if _added_matrix(name, parameter) else torch.float32)
        for name, (parameter, scale) in _trained(model).items()
    }


def _added_matrix(name: str, parameter: Tensor) -> bool:
    return parameter.ndim == 2 and (".lora_" in name or name.startswith("head."))


def load_adapter(model: nn.Module, tensors: Mapping[str, Tensor]) -> None:
    trained = _trained(model)
    with torch.no_grad():
        for name, tensor in tensors.items():
            if name not in trained or trained[name][0].shape != tensor.shape:
                raise InputError(f"the model named by `init` does not fit this recipe at {name}; check `lora_rank`")
            parameter, scale = trained[name]
            parameter.copy_(tensor.float() / scale)
