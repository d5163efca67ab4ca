"""Keeping small defects in sight when a large image is scaled down."""

import cv2
import numpy as np

from flawkit.imaging.images import resize, to_grey

LEAST_SHRINK = 3  # below this, plain scaling keeps a spot well enough
HALVED_FROM = 8  # spots are then sought at half size, which takes a quarter of the time
SPOT = 3  # pixels


def smallest_spot(shrink: float) -> int:
    """The width of the smallest spot that keeps its contrast, in the image's own pixels."""
    return SPOT * (2 if shrink >= HALVED_FROM else 1)


def with_spots(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    """Scale down, and add to each pixel the brightest and the darkest spot that it covers.

    Grain and noise have both, which cancel. A pit has one, and stays as a dot of its full contrast.
    """
    shrink = (pixels.shape[0] * pixels.shape[1] / (height * width)) ** 0.5
    if shrink < LEAST_SHRINK:
        return resize(pixels, height, width)
    if shrink >= HALVED_FROM:
        pixels = resize(pixels, max(pixels.shape[0] // 2, 1), max(pixels.shape[1] // 2, 1))
    grey = to_grey(pixels)
    down, across = (max(round(2 * side / target), 1) for side, target in zip(grey.shape, (height, width)))
    around = max(down, across, 3 * SPOT) | 1
    fine, usual = cv2.blur(grey, (SPOT, SPOT)), cv2.blur(grey, (around, around))
    reach = np.ones((down, across), np.uint8)
    bright, dark = (
        cv2.resize(cv2.dilate(cv2.subtract(*pair), reach), (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        for pair in ((fine, usual), (usual, fine))
    )
    scaled = resize(pixels, height, width)
    spots = bright.astype(np.int16) - dark
    return (scaled + (spots if scaled.ndim == 2 else spots[..., None])).clip(0, 255).astype(np.uint8)
