"""Telling whether a bundle was trained from this very product and data."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points, version
from importlib.util import find_spec
from pathlib import Path

from flawkit.data.samples import Sample
from flawkit.product import Product

LIBRARIES = ("anomalib", "torch", "timm", "openvino", "nncf", "numpy", "opencv-python-headless")


@cache
def code_fingerprint() -> str:
    """Changes with the source of flawkit or of any plugin, and with the version of a library that computes."""
    entries = [entry for group in ("flawkit.methods", "flawkit.augmenters") for entry in entry_points(group=group)]
    state = hashlib.sha256(ascii([version(name) for name in LIBRARIES]).encode())
    for package in sorted({"flawkit", *(entry.module.partition(".")[0] for entry in entries)}):
        if (spec := find_spec(package)) and spec.origin:
            source = Path(spec.origin)
            for file in sorted(source.parent.rglob("*.py")) if spec.submodule_search_locations else [source]:
                state.update(file.read_bytes())
    return state.hexdigest()[:16]


def fingerprint(product: Product, samples: Sequence[Sample]) -> str:
    """Changes with the settings, the labels, and the size or date of any file."""
    state = hashlib.sha256(product.model_dump_json(exclude={"data", "also"}).encode())
    for sample in samples:
        files = {name: path for name in ("image", "mask", "part") if isinstance(path := getattr(sample, name), Path)}
        drawn = sample.mask if isinstance(sample.mask, tuple) else ()
        state.update(ascii([item.points.stat().st_mtime_ns for item in drawn if item.kind == "file"] or "").encode())
        stamps = {
            name: (path.name, path.stat().st_size, path.stat().st_mtime_ns)
            for name, path in files.items()
            if path.exists()
        }
        state.update(ascii(replace(sample, **stamps)).encode())  # type: ignore[arg-type]
    return state.hexdigest()[:16]
