"""Length, width and outline of a part: a coarse mask, refined below a pixel on the full-resolution image."""

from dataclasses import dataclass

import cv2
import numpy as np

from flawkit.errors import ImageError
from flawkit.imaging.images import resize, to_grey, to_rgb

EDGE_POINTS = 640  # and more on a large part, or a narrow burr would be smoothed away
SEARCH = 6  # how far outside the mask the true edge may lie, in half cells
SURE_DEPTH = 2  # and how far inside; any deeper, and a thin tip would be flooded from outside
SURE_CHANCE = 0.97
TRACED_SIDE = 640  # a larger part is traced on a smaller copy
FLATNESS = 0.6  # traced pixels
SWARF = 16  # the image's own pixels
PROFILE_BINS = 24
SECOND_PART = 0.2  # a piece this large, against the largest, is another part


@dataclass
class Part:
    """In original pixels, where the centre of the first pixel is (0, 0)."""

    outline: np.ndarray
    length: float
    width: float
    corners: np.ndarray
    profile: np.ndarray
    cut: bool
    alone: bool


def gauge(part_mask: np.ndarray, cell: np.ndarray, pixels: np.ndarray) -> Part:
    """`part_mask` holds probabilities, and `cell` is the x and y size of its cells in `pixels`."""
    chances = cv2.resize(part_mask, None, fx=2, fy=2)
    doubled = chances > 0.5
    pieces, _ = cv2.findContours(doubled.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    areas = np.array([cv2.contourArea(piece) for piece in pieces])
    if not pieces or areas.max() < 64:
        raise ImageError("no part was found in the image")
    largest = cv2.drawContours(np.zeros(doubled.shape, np.uint8), pieces, int(areas.argmax()), 1, cv2.FILLED)
    grey = to_grey(pixels)
    traced, step = _trace(largest, chances, cell / 2, grey)
    outline = _snap_to_edge(_even_points(traced, round(EDGE_POINTS * min(step, 8))), grey, 2 * step)
    axes = _axes(outline)
    along = outline @ axes.T
    low, high = (np.array([sign * _end(sign * axis, step) for axis in along.T]) for sign in (-1, 1))
    corners = np.array([low, (high[0], low[1]), high, (low[0], high[1])]) @ axes
    # The mask is asked too: at the frame's edge there is no step in brightness to snap to.
    inside = np.vstack([outline, (pieces[areas.argmax()][:, 0] + 0.5) * cell / 2 - 0.5])
    cut = (inside.min(0) < cell / 2).any() or (inside.max(0) > np.array(pixels.shape[1::-1]) - 1 - cell / 2).any()
    length, width = high - low
    alone = (areas > SECOND_PART * areas.max()).sum() == 1
    return Part(outline, float(length), float(width), corners, _profile(along.clip(low, high)), bool(cut), bool(alone))


def sharpest_outline(image: np.ndarray, inside: np.ndarray, outside: np.ndarray) -> np.ndarray:
    """The contour along the strongest edge between what is surely part and what is surely not.

    Flooding from both sides follows a thin tip to its end, and leaves a soft shadow out.
    """
    markers = np.pad(np.where(inside, 2, outside).astype(np.int32), 1)
    flooded = cv2.watershed(cv2.copyMakeBorder(to_rgb(image), 1, 1, 1, 1, cv2.BORDER_REPLICATE), markers)[1:-1, 1:-1]
    contours, _ = cv2.findContours((flooded != 1).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return max(contours, key=cv2.contourArea)[:, 0]


def _trace(mask: np.ndarray, chances: np.ndarray, cell: np.ndarray, grey: np.ndarray) -> tuple[np.ndarray, float]:
    """The part's contour near a coarse mask's, and the size of the pixels that it was traced in."""
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    inside = depth >= min(SURE_DEPTH, depth.max() / 2)
    # Where the mask bulges onto something that touches the part, the network is usually in doubt.
    inside &= chances >= SURE_CHANCE * chances[inside].max()
    near = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * SEARCH + 1,) * 2))
    x, y, width, height = cv2.boundingRect(cv2.dilate(near, None))
    (x0, y0), (x1, y1) = np.round(cell * [(x, y), (x + width, y + height)]).astype(int)
    window = grey[y0:y1, x0:x1]
    step = max(max(window.shape) / TRACED_SIDE, 1)
    image = resize(window, *(max(round(side / step), 2) for side in window.shape))
    sure = (layer[y : y + height, x : x + width].view(np.uint8) for layer in (inside, near == 0))
    contour = sharpest_outline(image, *(cv2.resize(layer, image.shape[::-1]) > 0 for layer in sure))
    return (contour + 0.5) * np.divide(window.shape, image.shape)[::-1] - 0.5 + (x0, y0), step


def _end(positions: np.ndarray, step: float) -> float:
    """How far the outline reaches along one axis. A flat face is measured at the face, not at swarf that lies on it."""
    near = positions[positions >= positions.max() - SWARF]
    on_face = near[np.abs(near - np.median(near)) <= FLATNESS * step]
    if len(on_face) >= 0.55 * len(near):
        return float(on_face.mean())
    return float(near[near >= near.max() - FLATNESS * step].mean())


def _around(values: np.ndarray, reach: int) -> np.ndarray:
    """Each value of a closed curve with its neighbours, along a new last axis."""
    ring = np.concatenate([values[-reach:], values, values[:reach]])
    return np.lib.stride_tricks.sliding_window_view(ring, 2 * reach + 1, axis=0)


def _even_points(contour: np.ndarray, count: int) -> np.ndarray:
    closed = np.vstack([contour, contour[:1]])
    travelled = np.r_[0, np.hypot(*np.diff(closed, axis=0).T).cumsum()]
    stops = np.linspace(0, travelled[-1], count, endpoint=False)
    return _around(np.stack([np.interp(stops, travelled, axis) for axis in closed.T], 1), 1).mean(-1)


def _snap_to_edge(points: np.ndarray, grey: np.ndarray, reach: float) -> np.ndarray:
    """Move each point along its normal to the steepest step in brightness."""
    tangent = np.roll(points, -3, 0) - np.roll(points, 3, 0)
    normal = tangent[:, ::-1] * (1, -1) / np.maximum(np.hypot(*tangent.T), 1e-6)[:, None]
    offsets = np.linspace(-1.5 * reach, 1.5 * reach, 3 * int(np.ceil(reach)) + 1)
    probes = (points[:, None] + offsets[:, None] * normal[:, None]).astype(np.float32)
    profiles = cv2.remap(grey, probes, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    slope = np.abs(cv2.GaussianBlur(np.gradient(profiles, axis=1), (3, 1), 0))
    best = slope[:, 1:-1].argmax(1) + 1
    before, peak, after = (slope[np.arange(len(best)), best + step] for step in (-1, 0, 1))
    between = (0.5 * (before - after) / np.minimum(before - 2 * peak + after, -1e-6)).clip(-1, 1)
    shift = offsets[best] + between * (offsets[1] - offsets[0])
    return _around(points + shift[:, None] * normal, 1).mean(-1)


def _axes(outline: np.ndarray) -> np.ndarray:
    """Unit vectors along and across the part, from its moments."""
    moments = cv2.moments(outline.astype(np.float32))
    spread = np.hypot(2 * moments["mu11"], moments["mu20"] - moments["mu02"])
    angle = np.arctan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2
    if spread < 0.15 * (moments["mu20"] + moments["mu02"]):  # a square has no long axis, but it has sides
        angle = np.radians(cv2.minAreaRect(outline.astype(np.float32))[2])
    axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return axes[np.argsort(-np.ptp(outline @ axes.T, axis=0))]


def _profile(along: np.ndarray) -> np.ndarray:
    """The part's two flanks, from end to end, in widths. Length is left out: that is size, not shape."""
    length, width = np.ptp(along, axis=0) + 1e-6
    fine = PROFILE_BINS * 4
    canvas = np.zeros((64, fine), np.uint8)
    cv2.fillPoly(
        canvas, [((along - along.min(0)) / (length, width) * (fine - 1, 63) * 16).astype(np.int32)], 1, shift=4
    )
    flanks = np.stack([canvas.argmax(0), canvas[::-1].argmax(0)]) / 64
    return np.append(flanks.reshape(2, PROFILE_BINS, 4).mean(-1), np.log(length / width) / 2)


def outline_distance(profile: np.ndarray, good: np.ndarray) -> float:
    """The largest gap between a profile and the nearest good one, whichever way round the part lies."""
    flanks = profile[:-1].reshape(2, -1)
    turns = np.array([np.append(flanks[::a, ::b], profile[-1]) for a in (1, -1) for b in (1, -1)])
    return float(np.abs(turns[:, None] - good).max(-1).min())
