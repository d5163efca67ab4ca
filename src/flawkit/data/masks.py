"""Masks from files and drawings, and part masks derived from the image itself."""

from collections.abc import Sequence

import cv2
import numpy as np

from flawkit.data.drawings import draw
from flawkit.data.names import UNTYPED
from flawkit.data.samples import Drawing, Mask
from flawkit.imaging.outlines import sharpest_outline


def read_mask(mask: Mask, shape: Sequence[int], values: dict[str, int] | None = None) -> np.ndarray | None:
    """A uint8 mask that is 0 on the background. Drawings get the value of their label, all else 1."""
    if mask is None:
        return None
    canvas = np.zeros(shape[:2], np.uint8)
    for drawing in mask if isinstance(mask, tuple) else [Drawing(UNTYPED, "file", mask, mask)]:
        draw(canvas, drawing, (values or {}).get(drawing.label, 1))
    return canvas


def derive_part(image: np.ndarray) -> np.ndarray | None:
    """The part's mask, if the RGB image shows one thing that stands out from a plain border."""
    smooth = cv2.GaussianBlur(image, (3, 3), 0)
    border = np.concatenate([smooth[0], smooth[-1], smooth[:, 0], smooth[:, -1]])
    distance = cv2.absdiff(smooth, np.full_like(smooth, np.median(border, 0))).max(2)
    level, found = cv2.threshold(distance, 0, 1, cv2.THRESH_OTSU)
    on_border = np.concatenate([distance[0], distance[-1], distance[:, 0], distance[:, -1]])
    if level < max(12, 1.5 * np.quantile(on_border, 0.85)):
        return None
    closed = cv2.morphologyEx(found, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    largest = max(cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    part = cv2.drawContours(np.zeros_like(found), [largest], 0, 1, cv2.FILLED).astype(bool)
    if not (0.01 < part.mean() < 0.9 and found[part].sum() > 0.8 * found.sum()):
        return None
    # The threshold takes in shadows, so the outline is drawn again, on the sharpest edge.
    small = np.ones((5, 5), np.uint8)
    depth = cv2.distanceTransform(np.pad(part, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    plainly_part = part & (cv2.erode(distance, small) >= np.quantile(distance[part], 0.65))
    inside = plainly_part | (depth >= min(0.9 * depth.max(), max(image.shape) / 10))
    outline = sharpest_outline(smooth, inside, cv2.dilate(part.view(np.uint8), small) == 0)
    return cv2.fillPoly(np.zeros_like(found), [outline], 1).astype(bool)
