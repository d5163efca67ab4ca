"""Fitting a method's heads on the features of its exported graph, which are those that the line will compute."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import openvino as ov

from flawkit.bundle.graph import Graph
from flawkit.bundle.manifest import Branch, Precision
from flawkit.calibration.heads import FittedHeads, fit_heads
from flawkit.data.examples import ExampleStore
from flawkit.errors import FlawkitError
from flawkit.progress import track


def open_arrays(path: Path, names: Sequence[str]) -> None:
    """Turn the heads' arrays in an ONNX file from constants into inputs."""
    model = onnx.load(path)
    graph = model.graph
    by_name = {item.name.partition("heads.")[2]: item for item in graph.initializer}
    if missing := set(names) - by_name.keys():
        raise FlawkitError(f"The export has lost the heads' array {min(missing)}. No bundle was written.")
    renamed = {by_name[name].name: name for name in names}
    for name in names:
        graph.input.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, by_name[name].dims))
        graph.initializer.remove(by_name[name])
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
    onnx.save(model, path)


def fit_on_graph(
    model: ov.Model, precision: Precision, examples: ExampleStore, branches: Sequence[Branch], seed: int
) -> FittedHeads:
    graph = Graph(model, precision, ["features"])
    features = np.empty((len(examples), model.output("features").shape[1]), np.float16)
    for index in track(range(len(examples)), "Describing the good images"):
        features[index] = graph(examples.get(index).image)["features"]
    return fit_heads(features, [sample.group or str(sample.image) for sample in examples.samples], branches, seed)
