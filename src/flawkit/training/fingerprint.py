"""Telling whether a bundle was trained from this very product and data."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from flawkit.data.samples import Sample
from flawkit.product import Product


def fingerprint(product: Product, samples: Sequence[Sample]) -> str:
    """Changes with the settings, the labels, and the size or date of any file."""
    state = hashlib.sha256(product.model_dump_json(exclude={"data", "also"}).encode())
    for sample in samples:
        files = {name: path for name in ("image", "mask", "part") if isinstance(path := getattr(sample, name), Path)}
        stamps = {
            name: (path.name, path.stat().st_size, path.stat().st_mtime_ns)
            for name, path in files.items()
            if path.exists()
        }
        state.update(ascii(replace(sample, **stamps)).encode())  # type: ignore[arg-type]
    return state.hexdigest()[:16]
