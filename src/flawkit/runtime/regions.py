"""From a heat map to regions, at the map's own resolution."""

from dataclasses import dataclass

import cv2
import numpy as np

BRIDGE_PIXELS = 6  # pieces this close, in working pixels, are one defect
MAX_REGIONS = 50


@dataclass
class Blob:
    """`cells` marks it within its rows and columns. `skirt` has the row and column of every warm cell around it."""

    rows: slice
    columns: slice
    cells: np.ndarray
    peak: float
    skirt: tuple[np.ndarray, np.ndarray]


def peak(maps: np.ndarray, cells: int) -> np.ndarray:
    """The mean of the highest cells, along the last axis."""
    return np.sort(maps)[..., -cells:].mean(-1)


def edge_level(top: float) -> float:
    """Where a region with this highest value ends. A strong defect has a wide skirt, so its edge lies higher up."""
    return min(top, 0.3 * top)


def find_blobs(heat: np.ndarray, stride: float, min_area: int = 0) -> list[Blob]:
    """Hysteresis, strongest first: a blob is the warm cells that hang together with one above 1.

    Pieces are joined before the area filter, so a thin, broken line stays whole. The strongest blob is always kept.
    """
    top = float(heat.max())
    extent = (heat >= edge_level(min(top, 1))).view(np.uint8)
    reach = max(round(BRIDGE_PIXELS / stride), 1) + 1
    count, labels, boxes, _ = cv2.connectedComponentsWithStats(cv2.dilate(extent, np.ones((reach, reach), np.uint8)))
    ys, xs = np.nonzero(extent)
    owners = labels[ys, xs]
    peaks = np.full(count, -np.inf)
    np.maximum.at(peaks, owners, heat[ys, xs])
    large = np.bincount(owners, minlength=count) * stride**2 >= min_area
    kept = np.flatnonzero(((peaks >= 1) & large) | (peaks == top))
    blobs = []
    for label in kept[np.argsort(-peaks[kept])][:MAX_REGIONS]:
        left, upper, width, height, _ = boxes[label]
        window = np.s_[upper : upper + height, left : left + width]
        cells = ((heat[window] >= edge_level(peaks[label])) & (labels[window] == label)).view(np.uint8)
        x, y, width, height = cv2.boundingRect(cells)
        rows, columns = slice(upper + y, upper + y + height), slice(left + x, left + x + width)
        skirt = ys[owners == label], xs[owners == label]
        blobs.append(Blob(rows, columns, cells[y : y + height, x : x + width].astype(bool), float(peaks[label]), skirt))
    return blobs


def square_around(box: tuple[float, float, float, float], image: np.ndarray, side: int) -> np.ndarray:
    """The crop from which a defect's type is named: a square 1.5 times the box's long side, scaled to `side`."""
    x0, y0, x1, y1 = box
    zoom = side / max(1.5 * max(x1 - x0, y1 - y0), 32)
    matrix = np.array([[zoom, 0, (side - zoom * (x0 + x1)) / 2], [0, zoom, (side - zoom * (y0 + y1)) / 2]])
    return cv2.warpAffine(image, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE)
