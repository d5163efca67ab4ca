"""Escapes when frames are noisy, blurred or wrongly exposed: python benchmarks/degraded_frames.py BUNDLE DATA [...]

For each change: how many defective test images would pass without the guard, and how many do pass.
"""

import json
import sys

import cv2
import numpy as np

import flawkit
from flawkit.imaging.images import read_image

IMAGES = 20
rng = np.random.default_rng(0)
CHANGES = {"as is": lambda image: image}
CHANGES |= {f"noise {s}": lambda image, s=s: image + rng.normal(0, s, image.shape) for s in (2, 5, 10, 20)}
CHANGES |= {f"blur {s}": lambda image, s=s: cv2.GaussianBlur(image, (0, 0), s) for s in (0.6, 1, 1.5, 2.5)}
CHANGES |= {f"exposure {f}": lambda image, f=f: image * f for f in (0.4, 0.7, 1.25, 1.6, 2.5)}


def escapes(inspector, images, change):
    results = [inspector.inspect(np.clip(np.round(change(image)), 0, 255).astype(np.uint8)) for image in images]
    unguarded = sum(result.score <= result.threshold for result in results)
    return unguarded, sum(result.verdict == "pass" for result in results)


for bundle, data in zip(sys.argv[1::2], sys.argv[2::2]):
    defective = [item.image for item in flawkit.Product.load(data).samples() if item.split == "test" and item.defective]
    images = [
        read_image(defective[index]) for index in np.unique(np.linspace(0, len(defective) - 1, IMAGES).astype(int))
    ]
    inspector = flawkit.Inspector(bundle)
    counts = {name: escapes(inspector, images, change) for name, change in CHANGES.items()}
    print(json.dumps({"bundle": bundle, "images": len(images), "escapes": counts}), flush=True)
