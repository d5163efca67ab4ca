"""`export`: a bundle's networks as ONNX."""

from pathlib import Path

from flawkit.bundle.folder import Bundle
from flawkit.errors import FlawkitError
from flawkit.files import write_atomically


def export(bundle: str | Path, out: str | Path) -> list[Path]:
    """Write the float32 network to `out`. A paired bundle's second network gets its method's name added."""
    opened, out = Bundle.peek(bundle), Path(out)
    contents = {}
    for index, detector in enumerate(opened.manifest.detectors):
        path = out.with_stem(f"{out.stem}-{detector.method.replace(':', '-')}") if index else out
        contents[path] = opened.verified(detector.onnx or "an ONNX file").read_bytes()
        if path.exists() and (not path.is_file() or path.read_bytes() != contents[path]):
            raise FlawkitError(f"{path} exists. Remove it, or choose another name.")
    for path, content in contents.items():
        write_atomically(path, content)
    return list(contents)
