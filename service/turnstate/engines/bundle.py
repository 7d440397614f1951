"""Model folders. A checkpoint holds a manifest and an adapter; a bundle adds the graphs and the tokenizer."""

from __future__ import annotations

import hashlib
import json
import logging
import shutil
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError
from safetensors.numpy import load_file

from turnstate.core.text import suggest
from turnstate.engines import backbone
from turnstate.engines.base import Engine, ModelInfo
from turnstate.engines.manifest import (
    ADAPTER,
    CARD,
    MANIFEST,
    TOKENIZER,
    GeneratorConfig,
    Manifest,
    Precision,
    read_manifest,
)
from turnstate.engines.runtime import Device, DeviceChoice, pick_device
from turnstate.errors import InputError, ModelError
from turnstate.files import staged
from turnstate.paths import SHIPPED, cache_folder

log = logging.getLogger("turnstate")
GRAPHS = 2  # raise it when the builders change, so that cached bundles are built again
SCHEMA = "schema.json"


def shipped_models() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))


def default_model(device: DeviceChoice) -> str:
    """The larger generator on a GPU, if this release has one."""
    return (
        "cofundst-base" if "cofundst-base" in shipped_models() and pick_device(device) == "cuda" else "cofundst-small"
    )


def default_precision(device: Device) -> Precision:
    return "fp16" if device == "cuda" else "int8"


def find_model(model: str | Path) -> Path:
    if isinstance(model, str) and model in shipped_models():
        return SHIPPED / model
    if Path(model).is_dir():
        return Path(model)
    raise ModelError(f"{str(model)!r} is neither a folder nor a shipped model; {suggest(str(model), shipped_models())}")


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def verified(folder: Path) -> Manifest:
    """The folder's manifest, once every file that it lists has been found whole."""
    manifest = read_manifest(folder)
    for name, digest in manifest.files.items():
        if not (folder / name).is_file() or file_digest(folder / name) != digest:
            raise ModelError(
                f"{folder / name} is missing or corrupt; "
                "copy or export the model again, or delete the folder if it is in the cache"
            )
    return manifest


def seal(folder: Path, manifest: Manifest) -> Manifest:
    """Write the manifest, with the digests of the files beside it.

    The model's own digest covers what decides its answers, and not the precision, so CPU and GPU replicas agree on it.
    """
    names = [
        ADAPTER,
        SCHEMA,
        *([TOKENIZER, *sorted(path.name for path in folder.glob("*.onnx"))] if manifest.precision else []),
    ]
    files = {name: file_digest(folder / name) for name in names if (folder / name).is_file()}
    identity = files[ADAPTER] + manifest.model.model_dump_json()
    manifest = manifest.model_copy(
        update={"files": files, "digest": manifest.digest or hashlib.sha256(identity.encode()).hexdigest()}
    )
    manifest.write(folder)
    return manifest


def check_replaceable(out: Path) -> None:
    """Only nothing, an empty folder or an earlier bundle may be written over."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if (out / MANIFEST).is_file() and {path.name for path in out.iterdir()} <= {
        MANIFEST,
        CARD,
        *read_manifest(out).files,
    }:
        return
    raise InputError(f"{out} exists and holds other files than a bundle's; name a new or empty folder")


def build(source: Path, out: Path, precision: Precision) -> Manifest:
    """Merge a model's adapter into its backbone and write a bundle. `out` appears whole or not at all."""
    # Only building needs the onnx package, which is slow to import.
    from turnstate.engines.cofundst import graphs as generator
    from turnstate.engines.css import graphs as matcher

    manifest = verified(source)
    check_replaceable(out)
    log.info("%s: fetching the backbone, %s", manifest.name, manifest.backbone.name)
    pretrained = backbone.locate(manifest.backbone)
    architecture = json.loads((pretrained / "config.json").read_text("utf-8"))
    log.info("%s: merging the adapter and writing %s graphs", manifest.name, precision)
    with staged(out) as folder:
        try:
            base = load_file(pretrained / "model.safetensors")
            if isinstance(manifest.model, GeneratorConfig):
                generator.write_graphs(
                    folder, backbone.merge(base, source / ADAPTER), architecture, manifest.model, precision
                )
            else:
                matcher.write_graphs(folder, base, source / ADAPTER, architecture, manifest.model, precision)
        except (KeyError, ValueError, SafetensorError) as error:
            raise ModelError(f"the weights in {pretrained} do not fit the adapter in {source}: {error!r}") from error
        shutil.copyfile(pretrained / TOKENIZER, folder / TOKENIZER)
        return _finish(source, folder, manifest, precision)


def pack(source: Path, out: Path) -> Manifest:
    """Write only what is needed to build the model's bundle again."""
    manifest = verified(source)
    check_replaceable(out)
    with staged(out) as folder:
        return _finish(source, folder, manifest, None)


def _finish(source: Path, folder: Path, manifest: Manifest, precision: Precision | None) -> Manifest:
    for name in (ADAPTER, CARD, SCHEMA):
        if (source / name).is_file():
            shutil.copyfile(source / name, folder / name)
    return seal(folder, manifest.model_copy(update={"precision": precision}))


def bundle_for(source: Path, precision: Precision) -> Path:
    """A bundle of `source` in the cache, built on first use."""
    manifest = read_manifest(source)
    key = hashlib.sha256(f"{GRAPHS}{manifest.model_dump_json()}".encode()).hexdigest()[:16]
    out = cache_folder() / f"{key}-{precision}"
    if not out.is_dir():
        try:
            out.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{out}.lock"):
                if not out.is_dir():
                    log.info("%s: first use, building it into %s", manifest.name, out)
                    build(source, out, precision)
        except OSError as error:
            raise ModelError(
                f"cannot build into {out.parent} ({error.strerror}); set TURNSTATE_CACHE to another folder"
            ) from error
    return out


def load(
    model: str | Path, device: DeviceChoice = "auto", precision: Precision | None = None, threads: int | None = None
) -> Engine:
    """A shipped model by name, a bundle, or a checkpoint. Without `precision`, a bundle runs as it was built."""
    from turnstate.engines.cofundst.engine import Generator
    from turnstate.engines.css.engine import Matcher

    folder, where = find_model(model), pick_device(device)
    built = read_manifest(folder).precision
    precision = precision or built or default_precision(where)
    if precision != built:
        folder = bundle_for(folder, precision)
    manifest = verified(folder)
    info = ModelInfo(manifest.name, manifest.model.kind, where, precision, manifest.digest, manifest.backbone.name)
    if isinstance(manifest.model, GeneratorConfig):
        return Generator(folder, info, manifest.model, manifest.calibration, where, threads)
    return Matcher(folder, info, manifest.model, manifest.calibration, where, threads)
