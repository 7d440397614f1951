"""Find a pretrained backbone, and merge an adapter into its weights."""

from __future__ import annotations

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from turnstate.engines.manifest import TOKENIZER, Backbone
from turnstate.errors import ModelError

Weights = dict[str, NDArray[np.float32]]
FILES = ("config.json", TOKENIZER, "model.safetensors")


def locate(backbone: Backbone) -> Path:
    """The backbone's folder: as named, under `TURNSTATE_BACKBONES`, or fetched from the hub."""
    folders = [Path(backbone.name)]
    if root := os.environ.get("TURNSTATE_BACKBONES"):
        folders += [Path(root, backbone.name), Path(root, Path(backbone.name).name)]
    for folder in folders:
        if folder.is_dir():
            if missing := [name for name in FILES if not (folder / name).is_file()]:
                raise ModelError(f"the backbone folder {folder} lacks {', '.join(missing)}")
            return folder

    from huggingface_hub import hf_hub_download  # slow to import, and only a first start needs it

    try:
        paths = [hf_hub_download(backbone.name, name, revision=backbone.revision) for name in FILES]
    except Exception as error:  # the hub client raises its transport's errors as well as its own
        raise ModelError(
            f"cannot fetch {backbone.name} from huggingface.co ({type(error).__name__}). Without network access, put "
            f"{', '.join(FILES)} in DIR/{backbone.name} and set TURNSTATE_BACKBONES=DIR"
        ) from error
    return Path(paths[0]).parent


def merge(base: Weights, adapter: Path) -> Weights:
    """`base` with the adapter applied: a LoRA pair adds `B @ A` to its layer, and any other tensor is taken whole."""
    weights = dict(base)
    tensors = {name: tensor.astype(np.float32) for name, tensor in load_file(adapter).items()}
    for name, tensor in tensors.items():
        layer, _, part = name.rpartition(".")
        if part == "lora_B":
            weights[f"{layer}.weight"] = base[f"{layer}.weight"] + tensor @ tensors[f"{layer}.lora_A"]
        elif part != "lora_A":
            weights[name] = tensor
    return weights
