"""Where an image's time goes, by size and colour: python benchmarks/stages.py BUNDLE DEFECTIVE_IMAGE

Stages are timed inside real inspections. On their own, with warm caches, they would look quicker.
"""

import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

import flawkit
from flawkit.bundle.graph import Graph
from flawkit.imaging.framing import Framing
from flawkit.imaging.images import encode, read_image, resize, to_grey, to_rgb
from flawkit.runtime import inspector as inspection
from flawkit.runtime.detection import DetectorRunner

SHAPES = ((256, 256), (1024, 1024), (3000, 4096))
STAGES = {
    "decode": (inspection, "read_image"),
    "resize": (Framing, "working_image"),
    "network": (Graph, "__call__"),
    "guard": (inspection, "measure_look"),
    "regions": (DetectorRunner, "regions"),
    "all": (inspection.Inspector, "inspect"),
}
spent = Counter()


def clocked(stage, function):
    def call(*arguments):
        started = time.perf_counter()
        answer = function(*arguments)
        spent[stage] += 1000 * (time.perf_counter() - started)
        return answer

    return call


def medians(image, count):
    rows = []
    for _ in range(count):
        spent.clear()
        assert inspector.inspect(image).regions
        rows.append([*(spent[stage] for stage in STAGES), 100 * (1 - spent["network"] / spent["all"])])
    return dict(zip([*STAGES, "outside"], np.median(rows, 0)))


inspector, source = flawkit.Inspector(sys.argv[1]), to_grey(read_image(Path(sys.argv[2])))
# These sizes are not the product's own, and each is to have regions.
inspector.manifest.guard, inspector.manifest.threshold = {}, -1e9
for stage, (owner, name) in STAGES.items():
    setattr(owner, name, clocked(stage, getattr(owner, name)))
for mode, shapes, count in (("fit", SHAPES, 60), ("tile", SHAPES[-1:], 3)):
    for detector in inspector.manifest.detectors:
        detector.framing = detector.framing.model_copy(update={"mode": mode})
    for height, width in shapes:
        grey = resize(source, height, width)
        for kind, pixels in (("grey", grey), ("colour", (to_rgb(grey) * [1, 0.9, 0.7]).astype(np.uint8))):
            times = medians(pixels, count) | {"decode": medians(encode(pixels, ".jpg"), count // 3)["decode"]}
            print(f"{mode} {width}x{height} {kind}:", ", ".join(f"{name} {ms:.2f}" for name, ms in times.items()))
