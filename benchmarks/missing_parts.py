"""Frames with no whole part in them: python benchmarks/missing_parts.py BUNDLE DATA [...]

Good test images are changed, and those that still pass are counted.
"""

import json
import sys

import numpy as np

import flawkit
from flawkit.imaging.images import read_image

IMAGES = 10
rng = np.random.default_rng(0)


def plain(image, colour):
    return (colour + rng.normal(0, 2, image.shape)).clip(0, 255).astype(np.uint8)


def gone(image):
    """Only the colour of the frame's rim is left."""
    return plain(image, np.median(np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]]), 0))


def half_covered(image):
    """By a sheet of the image's own mean colour, which is the hardest to notice."""
    middle = len(image) // 2
    return np.concatenate([image[:middle], plain(image[middle:], image.mean((0, 1)))])


def doubled(image):
    """A second part lies across the first, a fifth of the frame off."""
    second, background = np.roll(image, np.floor_divide(image.shape[:2], 5), (0, 1)), gone(image).astype(int)
    return np.where(np.abs(second - background) > np.abs(image - background), second, image)


for bundle, data in zip(sys.argv[1::2], sys.argv[2::2]):
    good = [item.image for item in flawkit.Product.load(data).samples() if item.split == "test" and not item.defective]
    images, inspector = [read_image(path) for path in good[:: len(good) // IMAGES][:IMAGES]], flawkit.Inspector(bundle)
    passed = {
        change.__name__: sum(inspector.inspect(change(image)).verdict == "pass" for image in images)
        for change in (gone, half_covered, doubled)
    }
    print(json.dumps({"bundle": bundle, "images": len(images), "passed": passed}), flush=True)
