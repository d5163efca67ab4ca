"""Length, width and outline of a part: a coarse mask, refined below a pixel on the full-resolution image."""

from dataclasses import dataclass

import cv2
import numpy as np

from flawkit.errors import ImageError
from flawkit.runtime.images import to_grey

EDGE_POINTS = 320
SEARCH_CELLS = 2.0  # how far from the mask's edge, in its cells, the true edge may lie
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
    doubled = cv2.resize(part_mask, None, fx=2, fy=2) > 0.5
    pieces, _ = cv2.findContours(doubled.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    areas = np.array([cv2.contourArea(piece) for piece in pieces])
    if not pieces or areas.max() < 64:
        raise ImageError("no part was found in the image")
    coarse = _even_points((pieces[areas.argmax()][:, 0] + 0.5) * cell / 2 - 0.5)
    outline = _snap_to_edge(coarse, to_grey(pixels), max(SEARCH_CELLS * cell.max(), 4))
    axes = _axes(outline)
    along = outline @ axes.T
    low, high = along.min(0), along.max(0)
    corners = np.array([low, (high[0], low[1]), high, (low[0], high[1])]) @ axes
    # The mask is asked too: at the frame's edge there is no step in brightness to snap to.
    inside = np.vstack([outline, coarse])
    cut = (inside.min(0) < cell / 2).any() or (inside.max(0) > np.array(pixels.shape[1::-1]) - 1 - cell / 2).any()
    length, width = high - low
    alone = (areas > SECOND_PART * areas.max()).sum() == 1
    return Part(outline, float(length), float(width), corners, _profile(along), bool(cut), bool(alone))


def _around(values: np.ndarray, reach: int) -> np.ndarray:
    """Each value of a closed curve with its neighbours, along a new last axis."""
    ring = np.concatenate([values[-reach:], values, values[:reach]])
    return np.lib.stride_tricks.sliding_window_view(ring, 2 * reach + 1, axis=0)


def _even_points(contour: np.ndarray) -> np.ndarray:
    closed = np.vstack([contour, contour[:1]])
    travelled = np.r_[0, np.hypot(*np.diff(closed, axis=0).T).cumsum()]
    stops = np.linspace(0, travelled[-1], EDGE_POINTS, endpoint=False)
    return _around(np.stack([np.interp(stops, travelled, axis) for axis in closed.T], 1), 1).mean(-1)


def _snap_to_edge(points: np.ndarray, grey: np.ndarray, reach: float) -> np.ndarray:
    """Move each point along its normal to the steepest step in brightness."""
    tangent = np.roll(points, -3, 0) - np.roll(points, 3, 0)
    normal = tangent[:, ::-1] * (1, -1) / np.maximum(np.hypot(*tangent.T), 1e-6)[:, None]
    offsets = np.linspace(-reach, reach, 2 * int(np.ceil(reach)) + 1)
    probes = (points[:, None] + offsets[:, None] * normal[:, None]).astype(np.float32)
    profiles = cv2.remap(grey, probes, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    slope = np.abs(cv2.GaussianBlur(np.gradient(profiles, axis=1), (3, 1), 0))
    # The mask is nearly right, so a weaker step close by beats a stronger one far off.
    best = (slope * np.exp(-((offsets / reach) ** 2)))[:, 1:-1].argmax(1) + 1
    before, peak, after = (slope[np.arange(len(best)), best + step] for step in (-1, 0, 1))
    between = (0.5 * (before - after) / np.minimum(before - 2 * peak + after, -1e-6)).clip(-1, 1)
    shift = offsets[best] + between * (offsets[1] - offsets[0])
    # A point that clutter pulled away from its neighbours takes their shift.
    usual = np.median(_around(shift, 3), axis=-1)
    snapped = points + np.where(np.abs(shift - usual) > reach / 4, usual, shift)[:, None] * normal
    return np.median(_around(snapped, 2), axis=-1)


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
