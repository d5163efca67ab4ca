"""From a folder of part photos to a calibrated defect inspector."""

import importlib
import os
import warnings
from typing import Any

# OpenVINO reports to its maker on import, so these must be set before any other module loads.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1", HF_HUB_DISABLE_TELEMETRY="1")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # spinning threads slow training beside any other busy process
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
warnings.filterwarnings("ignore", category=FutureWarning, module=r"(timm|anomalib)\.")  # about their own imports

# Loaded on first use, so that inspecting never pays for torch.
_HOMES = {
    "FlawkitError": "errors",
    "Product": "product",
    "Inspector": "runtime.inspector",
    "Result": "runtime.result",
    "Station": "line.views",
    "check": "training.check",
    "train": "training.pipeline",
    "calibrate": "calibration.calibrate",
    "export": "bundle.onnx",
    "synth": "training.synth",
    "evaluate": "evaluation.evaluate",
    "bench": "benchmark.run",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'flawkit' has no attribute {name!r}")
    return getattr(importlib.import_module(f"flawkit.{_HOMES[name]}"), name)
