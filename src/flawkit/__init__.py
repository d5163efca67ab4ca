"""From a folder of part photos to a calibrated defect inspector. docs/python.md describes these names."""

import importlib
import os
import warnings
from typing import TYPE_CHECKING

from flawkit.lazy import on_first_use

# OpenVINO reports to its maker on import, so these must be set before any other module loads.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", NNCF_CI="1", HF_HUB_DISABLE_TELEMETRY="1")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # spinning threads slow training beside any other busy process
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
warnings.filterwarnings("ignore", category=FutureWarning, module=r"(timm|anomalib)\.")  # about their own imports

__version__: str

_HOMES = {
    "FlawkitError": "errors",
    "Product": "product",
    "Inspector": "runtime.inspector",
    "Result": "runtime.result",
    "Station": "line.views",
    "check": "training.check",
    "train": "training.pipeline",
    "teach": "calibration.teach",
    "calibrate": "calibration.calibrate",
    "versions": "bundle.versions",
    "rollback": "bundle.versions",
    "export": "bundle.onnx",
    "synth": "training.synth",
    "evaluate": "evaluation.evaluate",
    "bench": "benchmark.run",
    "serve": "line.station",
    "history": "line.history.query",
    "capture": "line.capture",
}

# Editors read the first branch. At run time each name is loaded on first use, so that inspecting never pays for torch.
if TYPE_CHECKING:
    from flawkit.benchmark.run import bench as bench
    from flawkit.bundle.onnx import export as export
    from flawkit.bundle.versions import rollback as rollback
    from flawkit.bundle.versions import versions as versions
    from flawkit.calibration.calibrate import calibrate as calibrate
    from flawkit.calibration.teach import teach as teach
    from flawkit.errors import FlawkitError as FlawkitError
    from flawkit.evaluation.evaluate import evaluate as evaluate
    from flawkit.line.capture import capture as capture
    from flawkit.line.history.query import history as history
    from flawkit.line.station import serve as serve
    from flawkit.line.views import Station as Station
    from flawkit.product import Product as Product
    from flawkit.runtime.inspector import Inspector as Inspector
    from flawkit.runtime.result import Result as Result
    from flawkit.training.check import check as check
    from flawkit.training.pipeline import train as train
    from flawkit.training.synth import synth as synth
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("flawkit")
        return on_first_use(__name__, _HOMES)(name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
