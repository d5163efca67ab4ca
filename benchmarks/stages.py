"""Where an image's time goes, by size and colour: python benchmarks/stages.py BUNDLE DEFECTIVE_IMAGE"""

import sys
from pathlib import Path

import numpy as np
from timing import side_by_side

import flawkit
from flawkit.runtime.guard import measure_look
from flawkit.runtime.images import encode, read_image, resize, to_grey, to_rgb

SHAPES = ((256, 256), (1024, 1024), (3000, 4096))

inspector, source = flawkit.Inspector(sys.argv[1]), to_grey(read_image(Path(sys.argv[2])))
manifest, runner = inspector.manifest, inspector.runners[0]
# These sizes are not the product's own, and each is to have regions.
manifest.guard, manifest.threshold = {}, -1e9


def stages(pixels):
    content, framing = encode(pixels, ".jpg"), runner.spec.framing
    detection = runner.detect(pixels, manifest.areas)
    windows = [window for *_, window in framing.windows(detection.working)]
    return {
        "decode": lambda: read_image(content),
        "resize": lambda: list(framing.windows(framing.working_image(pixels, manifest.areas))),
        "network": lambda: [runner.graph(window) for window in windows],
        "guard": lambda: measure_look(detection.working, pixels.shape),
        "regions": lambda: runner.regions(detection, 0),
        "array": lambda: inspector.inspect(pixels),
        "JPEG": lambda: inspector.inspect(content),
    }


for mode, shapes in (("fit", SHAPES), ("tile", SHAPES[-1:])):
    runner.spec.framing = runner.spec.framing.model_copy(update={"mode": mode})
    for height, width in shapes:
        grey = resize(source, height, width)
        for kind, pixels in (("grey", grey), ("colour", (to_rgb(grey) * [1, 0.9, 0.7]).astype(np.uint8))):
            times = side_by_side(stages(pixels), *((6, 6) if mode == "fit" else (3, 1)))
            print(f"{mode} {width}x{height} {kind}:", ", ".join(f"{name} {ms:.2f}" for name, (ms, _) in times.items()))
