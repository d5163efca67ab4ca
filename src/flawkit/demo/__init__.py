"""Drawn products with exact truth, for the demo, the tests and the benchmark. Their figures are synthetic."""

import csv
from collections.abc import Callable
from pathlib import Path

import numpy as np

from flawkit.demo import pins, washers
from flawkit.demo.surface import Drawn
from flawkit.errors import FlawkitError, choices_hint
from flawkit.files import require_empty_folder
from flawkit.imaging.images import encode
from flawkit.progress import track

# name: the function that draws one, the faults it knows, and its product file
PRODUCTS: dict[str, tuple[Callable[[np.random.Generator, str], Drawn], tuple[str, ...], str]] = {
    "washers": (washers.draw, washers.FAULTS, washers.PRODUCT_FILE),
    "pins": (pins.draw, pins.FAULTS, pins.PRODUCT_FILE),
}


def draw_product(name: str, folder: Path, train: int, test: int, seed: int = 0) -> Path:
    """Write images, masks and a split.csv, and return the product file. Two parts in five are faulty."""
    if name not in PRODUCTS:
        raise FlawkitError(f"There is no demo product '{name}'. {choices_hint(name, PRODUCTS)}")
    draw, faults, product_file = PRODUCTS[name]
    require_empty_folder(folder)
    rows = []
    for index in track(range(train + test), f"Drawing {name}"):
        split = "train" if index < train else "test"
        fault = faults[(index // 5 * 2 + index % 5) % len(faults)] if index % 5 < 2 else "good"
        drawn = draw(np.random.default_rng([seed, index]), fault)
        row = {
            "label": drawn.label,
            "shape": drawn.shape,
            "size": drawn.size,
            "true_length": drawn.length,
            "split": split,
        }
        layers = {
            "image": (split, drawn.image),
            "mask": ("masks", drawn.defect * np.uint8(255)),
            "part": ("part_masks", drawn.part * np.uint8(255)),
        }
        for column, (subfolder, pixels) in layers.items():
            if pixels.any():
                row[column] = f"{subfolder}/{index:04d}-{fault}.png"
                (folder / subfolder).mkdir(parents=True, exist_ok=True)
                (folder / str(row[column])).write_bytes(encode(pixels))
        rows.append(row)
    with (folder / "split.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, ["image", "label", "mask", "part", "shape", "size", "true_length", "split"])
        writer.writeheader()
        writer.writerows(rows)
    (folder / "product.yaml").write_text(product_file)
    return folder / "product.yaml"
