"""Making a graph's arrays changeable without an export."""

from collections.abc import Sequence
from pathlib import Path

import onnx

from flawkit.errors import FlawkitError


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
