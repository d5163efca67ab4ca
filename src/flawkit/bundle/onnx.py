"""`export`: a bundle's networks as ONNX."""

from pathlib import Path

import numpy as np
import onnx

from flawkit.bundle.folder import Bundle
from flawkit.errors import FlawkitError
from flawkit.files import write_atomically


def export(bundle: str | Path, out: str | Path) -> list[Path]:
    """Write the float32 network to `out`. A paired bundle's second network gets its method's name added."""
    opened, out = Bundle.open(bundle), Path(out)
    contents = {}
    for index, detector in enumerate(opened.manifest.detectors):
        path = out.with_stem(f"{out.stem}-{detector.method.replace(':', '-')}") if index else out
        contents[path] = _with_arrays(opened.read_verified(detector.onnx or "an ONNX file"), opened.arrays(detector))
        if path.exists() and (not path.is_file() or path.read_bytes() != contents[path]):
            raise FlawkitError(f"{path} exists. Remove it, or choose another name.")
    for path, content in contents.items():
        write_atomically(path, content)
    return list(contents)


def _with_arrays(content: bytes, arrays: dict[str, np.ndarray]) -> bytes:
    """The network with its arrays built in, so that the image is its only input."""
    if not arrays:
        return content
    model = onnx.load_from_string(content)
    del model.graph.input[1:]
    # Teaching changes the size of some arrays, and with them that of what follows.
    del model.graph.value_info[:]
    for output in model.graph.output:
        if output.name == "type_map":
            output.type.tensor_type.shape.dim[1].dim_param = "types"
    model.graph.initializer.extend(onnx.numpy_helper.from_array(a, n) for n, a in arrays.items())
    return model.SerializeToString()
