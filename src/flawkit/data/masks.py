"""Masks from files and drawings, and part masks derived from the image itself."""

from collections.abc import Sequence

import cv2
import numpy as np
from pycocotools import mask as coco

from flawkit.data.samples import Drawing, Mask
from flawkit.errors import ImageError
from flawkit.imaging.images import read_image
from flawkit.imaging.outlines import sharpest_outline

LINE_THICKNESS = 3


def read_mask(mask: Mask, shape: Sequence[int], values: dict[str, int] | None = None) -> np.ndarray | None:
    """A uint8 mask that is 0 on the background. Drawings get the value of their label, all else 1."""
    if mask is None:
        return None
    if isinstance(mask, tuple):
        canvas = np.zeros(shape[:2], np.uint8)
        for drawing in mask:
            _draw(canvas, drawing, (values or {}).get(drawing.label, 1))
        return canvas
    pixels = read_image(mask)
    if pixels.shape[:2] != tuple(shape[:2]):
        raise ImageError(f"the mask is {pixels.shape[1]}x{pixels.shape[0]} and its image {shape[1]}x{shape[0]}")
    return _binarise(pixels).view(np.uint8)


def _binarise(pixels: np.ndarray) -> np.ndarray:
    if pixels.ndim == 3 and np.ptp(pixels, axis=2).any():
        # Coloured. The background is black if black occurs, and otherwise the commonest colour.
        strength = pixels.max(2)
        if strength.min() > 0:
            colours, counts = np.unique(pixels[::4, ::4].reshape(-1, 3), axis=0, return_counts=True)
            strength = np.abs(pixels.astype(int) - colours[counts.argmax()]).max(2)
        return strength > min(strength.max(), 254) / 2
    grey = pixels if pixels.ndim == 2 else pixels[..., 0]
    top = int(grey.max())
    return grey > (0 if top < 32 else top / 2)  # small values are class numbers; large ones may have a soft edge


def _draw(canvas: np.ndarray, drawing: Drawing, value: int) -> None:
    if drawing.kind == "rle":
        code = drawing.points
        if tuple(code["size"]) != canvas.shape:
            raise ImageError(f"the mask is {code['size'][1]}x{code['size'][0]}, which is not its image's size")
        canvas[coco.decode(coco.frPyObjects(code, *canvas.shape) if isinstance(code["counts"], list) else code) > 0] = (
            value
        )
        return
    points = np.round(drawing.points).astype(np.int32)
    if drawing.kind == "polygon":
        cv2.fillPoly(canvas, [points], value)
    elif drawing.kind == "rectangle":
        cv2.rectangle(canvas, points.min(0).tolist(), points.max(0).tolist(), value, cv2.FILLED)
    elif drawing.kind in ("circle", "point"):
        radius = max(round(float(np.hypot(*(points[-1] - points[0])))), LINE_THICKNESS // 2)
        cv2.circle(canvas, points[0].tolist(), radius, value, cv2.FILLED)
    elif drawing.kind in ("line", "linestrip"):
        cv2.polylines(canvas, [points], False, value, LINE_THICKNESS)
    else:
        raise ImageError(f"shapes of the kind '{drawing.kind}' are not read; draw a polygon")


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
