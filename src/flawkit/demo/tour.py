"""`flawkit demo`: the whole path on a drawn product."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import flawkit
from flawkit.demo import draw_product
from flawkit.files import require_empty_folder
from flawkit.runtime.overlay import with_overlay

if TYPE_CHECKING:
    from flawkit.evaluation.judged import Evaluation

# The washers start from random weights, so that the demo needs no download. prior-cae freezes its encoder, and with a
# random one it misses the defects on pins.
SETTINGS: dict[str, dict[str, Any]] = {
    "washers": {"model": "segdec", "args": {"steps": 300, "pretrained": False}, "precision": "f32"},
    "pins": {"model": "prior-cae"},
}
IMAGES = {"washers": (250, 60), "pins": (500, 120)}


def run_demo(product: str, out: Path | None = None) -> "tuple[Path, Evaluation]":
    names = (Path("flawkit-demo" + f"-{number}" * (number > 1)) for number in count(1))
    out = out or next(name for name in names if not name.exists())
    require_empty_folder(out)
    product_file = draw_product(product, out / "parts", *IMAGES.get(product, (0, 0)))
    flawkit.train(product_file, out / "bundle", **SETTINGS[product])
    inspector = flawkit.Inspector(out / "bundle")
    for image in sorted((out / "parts" / "test").iterdir()):
        with_overlay(inspector, inspector.examine(image), out / "overlays")
    return out, flawkit.evaluate(out / "bundle", product_file, report=out / "report.html")
