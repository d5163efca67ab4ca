"""Time check, train, evaluate and the report on drawn washers, by size and colour: python benchmarks/commands.py"""

import tempfile
from pathlib import Path

import numpy as np
from timing import side_by_side

import flawkit
from flawkit.demo import draw_product
from flawkit.evaluation.report import write_report
from flawkit.imaging.images import encode, read_image, resize, to_grey, to_rgb

CASES = ((256, 256, "grey"), (1024, 1024, "colour"), (3000, 4096, "grey"), (3000, 4096, "colour"))


def draw(folder, height, width, kind):
    """40 images to train on and 10 to test, as JPEG."""
    draw_product("washers", folder, 40, 10)
    for path in folder.glob("*/*.png"):
        pixels = resize(to_grey(read_image(path)), height, width)
        if "masks" in path.parent.name:
            path.write_bytes(encode((pixels > 127) * np.uint8(255)))
        else:
            path.write_bytes(
                encode((to_rgb(pixels) * [1, 0.9, 0.7]).astype(np.uint8) if kind == "colour" else pixels, ".jpg")
            )


def timed(data, out):
    judged = []
    return {
        "check": lambda: flawkit.check(data),
        "train, 10 steps": lambda: flawkit.train(data, out, model="segdec", args={"steps": 10}),
        "evaluate": lambda: judged.append(flawkit.evaluate(out, data)),
        "report": lambda: write_report(out / "evaluation.html", flawkit.Inspector(out), judged[0]),
    }


_ = flawkit.train, flawkit.check  # imported before any clock starts
for height, width, kind in CASES:
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch, "parts"), height, width, kind)
        times = side_by_side(timed(Path(scratch, "parts"), Path(scratch, "bundle")), 1)
        print(f"{width}x{height} {kind}:", ", ".join(f"{name} {ms / 1000:.1f} s" for name, (ms, _) in times.items()))
