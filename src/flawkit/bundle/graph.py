"""One OpenVINO graph, callable from any thread."""

import io
import os
import threading
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

import numpy as np
import openvino as ov

from flawkit.bundle.compiled import recall, remember
from flawkit.bundle.manifest import GraphFiles, Precision
from flawkit.errors import FlawkitError

CPU = "CPU"
ISA_VARIABLE = "ONEDNN_MAX_CPU_ISA"
_WITHOUT_BFLOAT16 = ("SSE41", "AVX", "AVX2", "AVX2_VNNI", "AVX512_CORE", "AVX512_CORE_VNNI")


@cache
def _core() -> ov.Core:
    return ov.Core()


def has_bfloat16() -> bool:
    # OpenVINO reports what the CPU has, and then fails to compile if its kernels were limited to less.
    limited = os.environ.get(ISA_VARIABLE, "").upper() in _WITHOUT_BFLOAT16
    return not limited and "BF16" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def read_model(folder: Path, files: GraphFiles) -> ov.Model:
    # From memory, so that the files can be replaced while this graph runs, on Windows too.
    weights = ov.Tensor(np.fromfile(folder / files.weights, np.uint8))
    try:
        return _core().read_model((folder / files.xml).read_bytes(), weights)
    except RuntimeError as error:
        raise FlawkitError(f"OpenVINO cannot read {folder / files.xml}: {error}") from None


def with_arrays(model: ov.Model, arrays: Mapping[str, np.ndarray]) -> ov.Model:
    """The model with these inputs fixed, which lets OpenVINO lay them out as it does weights. Shapes may differ."""
    if not arrays:
        return model
    model = model.clone()
    image, *others = model.get_parameters()
    for parameter in others:
        array = np.ascontiguousarray(arrays[parameter.output(0).any_name], np.float32)
        parameter.output(0).replace(ov.op.Constant(array).output(0))
    fixed = ov.Model(model.get_results(), [image])
    fixed.validate_nodes_and_infer_types()
    return fixed


def output_names(model: ov.Model) -> list[str]:
    return [output.any_name for output in model.outputs]


def _compile_on_accelerator(model: ov.Model, device: str) -> ov.CompiledModel:
    found = _core().available_devices
    if not any(device in (name, name.partition(".")[0]) for name in found):
        raise FlawkitError(f"OpenVINO finds no device '{device}' on this machine. It has: {', '.join(found)}.")
    try:
        return _core().compile_model(model, device, {"PERFORMANCE_HINT": "LATENCY"})
    except RuntimeError as error:
        raise FlawkitError(f"The device {device} cannot run this bundle: {error}") from None


def _compile(model: ov.Model, settings: dict[str, object], identity: object) -> ov.CompiledModel:
    if identity is None:
        return _core().compile_model(model, "CPU", settings)
    cpu = [_core().get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    key = identity, output_names(model), settings, ov.get_version(), cpu, os.cpu_count(), os.environ.get(ISA_VARIABLE)
    if content := recall(key):
        return _core().import_model(io.BytesIO(content), "CPU", settings)
    compiled = _core().compile_model(model, "CPU", settings)
    remember(key, compiled.export_model().getvalue())
    return compiled


class Graph:
    """Takes HWC uint8 RGB pixels, and computes only the outputs asked for.

    With an `identity`, which must change whenever the model does, the compiled graph is cached.
    """

    def __init__(
        self,
        model: ov.Model,
        precision: Precision,
        outputs: Collection[str] | None = None,
        throughput: bool = False,
        identity: object = None,
        device: str = CPU,
    ) -> None:
        self.outputs = [name for name in output_names(model) if outputs is None or name in outputs]
        wanted = ov.Model([model.output(name).node for name in self.outputs], model.get_parameters())
        settings: dict[str, object] = {
            "PERFORMANCE_HINT": "THROUGHPUT" if throughput else "LATENCY",
            "INFERENCE_PRECISION_HINT": "bf16" if precision == "bf16" and has_bfloat16() else "f32",
            "ENABLE_CPU_PINNING": False,
        }
        self._compiled = (
            _compile(wanted, settings, identity) if device == CPU else _compile_on_accelerator(wanted, device)
        )
        self.streams = int(self._compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))
        self.input_shape = tuple(model.input().shape)[1:3]
        self._local = threading.local()

    def __call__(self, pixels: np.ndarray) -> dict[str, np.ndarray]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        request = self._local.request
        request.get_input_tensor().data[0] = pixels
        request.infer(share_outputs=True)
        return {name: tensor.data[0].copy() for name, tensor in zip(self.outputs, request.output_tensors)}
