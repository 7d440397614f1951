"""ONNX Runtime sessions, on the device that was asked for and no other."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
import onnxruntime as ort

from turnstate.errors import ModelError

Device = Literal["cpu", "cuda"]
DeviceChoice = Literal["auto", "cpu", "cuda"]
_CUDA = "CUDAExecutionProvider"
_CUDA_HELP = "it needs an NVIDIA GPU, CUDA 13, cuDNN 9, and onnxruntime-gpu in place of onnxruntime"


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The cores that this process may use. ONNX Runtime would count the host's, whatever the container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if all((cgroup / name).is_file() for name in files):
            quota, period = " ".join((cgroup / name).read_text() for name in files).split()
            if quota.isdigit():
                return max(1, min(cores, math.floor(int(quota) / int(period))))
    return cores


@cache
def _cuda_works() -> bool:
    # The GPU wheel lists the provider even where there is no GPU or a library is missing.
    if _CUDA not in ort.get_available_providers():
        return False
    ort.preload_dlls()
    try:
        ort.OrtValue.ortvalue_from_numpy(np.zeros(1, np.float32), "cuda", 0)
    except Exception:  # ONNX Runtime's errors share no base class
        return False
    return True


def pick_device(choice: DeviceChoice) -> Device:
    if choice == "cuda" and not _cuda_works():
        raise ModelError(f"device cuda was asked for, but CUDA is not available: {_CUDA_HELP}")
    return "cuda" if choice != "cpu" and _cuda_works() else "cpu"


class Network:
    """One graph. Its outputs stay on the device, to be fed to another graph or read with `read`."""

    def __init__(self, path: Path, device: Device, threads: int | None) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads = threads or min(usable_cores(), 8)
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # every call has its own shapes
        # Each graph has its own pool. One that went on spinning after its call would take cores from the next.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        providers = [(_CUDA, {"use_tf32": "0"})] if device == "cuda" else ["CPUExecutionProvider"]
        try:
            self._session = ort.InferenceSession(path, options, providers, enable_fallback=False)
        except Exception as error:
            raise ModelError(f"cannot load {path} on {device}: {error}") from error
        if device == "cuda" and _CUDA not in self._session.get_providers():
            raise ModelError(f"{path} did not load on CUDA: {_CUDA_HELP}")
        self._device = device
        self._inputs = [value.name for value in self._session.get_inputs()]
        self._outputs = [value.name for value in self._session.get_outputs()]

    def __call__(self, feeds: Mapping[str, Any]) -> dict[str, Any]:
        """`feeds` holds arrays or earlier outputs, and may hold more than this graph takes."""
        binding = self._session.io_binding()
        for name in self._inputs:
            (binding.bind_cpu_input if isinstance(feeds[name], np.ndarray) else binding.bind_ortvalue_input)(
                name, feeds[name]
            )
        for name in self._outputs:
            binding.bind_output(name, self._device)
        try:
            self._session.run_with_iobinding(binding)
        except Exception as error:
            raise ModelError(f"the model failed on {self._device}: {error}") from error
        return dict(zip(self._outputs, binding.get_outputs(), strict=True))


def read(output: Any) -> np.ndarray[Any, np.dtype[np.float32]]:
    array = np.array(output.numpy(), np.float32)
    if not np.isfinite(array).all():
        raise ModelError("the model gave scores that are not finite; serve it with --precision fp32")
    return array
