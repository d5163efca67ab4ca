"""Painting the shapes of annotation tools into masks."""

import base64
from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco

from flawkit.data.mask_files import read_marks
from flawkit.data.samples import Drawing
from flawkit.errors import ImageError
from flawkit.imaging.decoding import decode

LINE_THICKNESS = 3
FARTHEST = 2**16  # pixels; a corner further off is a fault of the file, and would take minutes to trace


def draw(canvas: np.ndarray, drawing: Drawing, value: int) -> None:
    height, width = canvas.shape
    if drawing.size and drawing.size != (width, height):
        made_for = "x".join(map(str, drawing.size))
        raise ImageError(f"{drawing.source} was drawn on an image of {made_for}, and this one is {width}x{height}")
    if drawing.kind not in _PAINTERS:
        raise ImageError(
            f"{drawing.source} has a shape of the kind '{drawing.kind}', which is not read; draw a polygon"
        )
    try:
        _PAINTERS[drawing.kind](canvas, drawing.points, value)
    except (ValueError, TypeError, KeyError, IndexError, cv2.error) as error:
        raise ImageError(f"{drawing.source} has a damaged shape ({drawing.kind}): {error}".strip()) from None


def turned(points: Any, degrees: float, centre: Sequence[float]) -> list[list[float]]:
    """Clockwise on the screen, as CVAT and Label Studio turn their shapes."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return ((np.subtract(points, centre) @ [[cos, sin], [-sin, cos]]) + centre).round(6).tolist()


def box_corners(x: float, y: float, width: float, height: float) -> list[list[float]]:
    return [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]


def ellipse_corners(x: float, y: float, across: float, down: float) -> list[list[float]]:
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    return np.c_[x + across * np.cos(angles), y + down * np.sin(angles)].tolist()


def _checked(points: Any) -> np.ndarray:
    points = np.array(points, float).reshape(-1, 2)
    if not (len(points) and np.abs(points).max() < FARTHEST):
        raise ValueError("it has no points, or one far outside the image")
    return points


def _pixels(points: Any) -> np.ndarray:
    return _checked(points).round().astype(np.int32)


def _polygon(canvas: np.ndarray, points: Any, value: int) -> None:
    cv2.fillPoly(canvas, [_pixels(points)], value)


def _rectangle(canvas: np.ndarray, points: Any, value: int) -> None:
    cv2.rectangle(canvas, _pixels(points).min(0).tolist(), _pixels(points).max(0).tolist(), value, cv2.FILLED)


def _circle(canvas: np.ndarray, points: Any, value: int) -> None:
    centre, rim = _pixels(points)[[0, -1]]
    cv2.circle(canvas, centre.tolist(), max(round(float(np.hypot(*(rim - centre)))), 1), value, cv2.FILLED)


def _dots(canvas: np.ndarray, points: Any, value: int) -> None:
    for point in _pixels(points):
        cv2.circle(canvas, point.tolist(), LINE_THICKNESS // 2, value, cv2.FILLED)


def _line(canvas: np.ndarray, points: Any, value: int) -> None:
    cv2.polylines(canvas, [_pixels(points)], False, value, LINE_THICKNESS)


def _area(canvas: np.ndarray, points: Any, value: int) -> None:
    corners = _checked(points)
    inside = coco.decode(coco.frPyObjects([corners.ravel().tolist()], *canvas.shape)) if len(corners) > 2 else 0
    if np.any(inside):
        canvas[np.atleast_3d(inside)[..., 0] > 0] = value
    else:  # thinner than a pixel
        _polygon(canvas, corners - 0.5, value)


def _fractions(canvas: np.ndarray, points: Any, value: int) -> None:
    _area(canvas, np.multiply(points, canvas.shape[::-1]).round(3), value)


def _file(canvas: np.ndarray, path: Any, value: int) -> None:
    marks, (height, width) = read_marks(path), canvas.shape
    if marks.shape != canvas.shape:
        raise ImageError(f"{path}: the mask is {marks.shape[1]}x{marks.shape[0]} and its image {width}x{height}")
    canvas[marks] = value


def _coco_runs(canvas: np.ndarray, code: Any, value: int) -> None:
    if tuple(code["size"]) != canvas.shape:
        raise ValueError(f"it is {code['size'][1]}x{code['size'][0]}, which is not its image's size")
    compressed = coco.frPyObjects(code, *canvas.shape) if isinstance(code["counts"], list) else code
    canvas[coco.decode(compressed) > 0] = value


def _paste(canvas: np.ndarray, marks: np.ndarray, left: int, top: int, value: int) -> None:
    marks = marks[max(-top, 0) :, max(-left, 0) :]
    window = canvas[max(top, 0) :, max(left, 0) :][: marks.shape[0], : marks.shape[1]]
    window[marks[: window.shape[0], : window.shape[1]]] = value


def _labelme_mask(canvas: np.ndarray, shape: Any, value: int) -> None:
    corners, png = shape
    pixels = np.atleast_3d(decode(base64.b64decode(png)))
    # Cut to its shape's box, so its border says nothing about the background.
    left, top = _checked(corners).min(0).astype(int)
    _paste(canvas, pixels.max(2) > 0, left, top, value)


def _cvat_runs(canvas: np.ndarray, shape: Any, value: int) -> None:
    left, top, width, height, runs = shape
    if sum(runs) != width * height or width * height > 4 * canvas.size:
        raise ValueError("its runs do not fill its box")
    _paste(canvas, np.repeat(np.arange(len(runs)) % 2 == 1, runs).reshape(height, width), left, top, value)


def _brush(canvas: np.ndarray, code: Any, value: int) -> None:
    """Label Studio packs RGBA into bits: a length, a word size, four sizes of count, then runs and literal words."""
    bits, place = "".join(f"{byte:08b}" for byte in code), 0

    def take(size: int) -> int:
        nonlocal place
        place += size
        return int(bits[place - size : place], 2)

    length, word, sizes = take(32), take(5) + 1, [take(4) + 1 for _ in range(4)]
    if length != 4 * canvas.size:
        raise ValueError("it is not of its image's size")
    values, start = np.zeros(length, np.uint8), 0
    while start < length:
        repeated, run = take(1), 1 + take(sizes[take(2)])
        values[start : start + run] = take(word) if repeated else [take(word) for _ in range(run)]
        start += run
    alpha = values[3::4].reshape(canvas.shape)
    canvas[alpha > alpha.max() / 2] = value


# Labelme's kinds have points at the centres of pixels. An `area` has them at the corners, and `fractions` likewise,
# as shares of the image's width and height.
_PAINTERS: dict[str, Callable[[np.ndarray, Any, int], None]] = {
    "polygon": _polygon,
    "oriented_rectangle": _polygon,
    "rotation": _polygon,
    "rectangle": _rectangle,
    "circle": _circle,
    "point": _dots,
    "points": _dots,
    "line": _line,
    "linestrip": _line,
    "mask": _labelme_mask,
    "area": _area,
    "fractions": _fractions,
    "file": _file,
    "coco runs": _coco_runs,
    "cvat runs": _cvat_runs,
    "brush": _brush,
}
