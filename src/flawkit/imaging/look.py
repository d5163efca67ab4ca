"""The look of a frame in a few numbers: size, exposure, focus, noise, colour and lost data."""

from typing import NamedTuple

import cv2
import numpy as np

from flawkit.imaging.framing import Areas
from flawkit.imaging.images import to_grey

Look = dict[str, float]
Ranges = dict[str, tuple[float, float]]

PROBES = 48  # pixels that stand for a whole row or column
CELL = 8
NOISE_PATCHES = 12  # across and down


class Measure(NamedTuple):
    """How far a measure may lie outside the training range: by `margin`, or by `spread` times that range if more."""

    meaning: str
    margin: float
    spread: float = 0.3
    upper_only: bool = False
    may_be_defect: bool = False  # then a part that fails anyway keeps that verdict, with its regions


LOST = "having blank parts, as when data is lost on its way from the camera"
# Every measure is a natural logarithm, so one kind of margin serves all.
MEASURES = {
    "height": Measure("its size", 0.2),
    "width": Measure("its size", 0.2),
    "brightness": Measure("its exposure", 0.4),
    "glare": Measure("its exposure", 0.7),
    "contrast": Measure("its contrast", 0.5),
    "sharpness": Measure("its focus", 0.3),
    "fine detail": Measure("its focus", 0.45),
    "coarseness": Measure("its overall look", 0.35),
    "grain direction": Measure("its overall look", 0.4),
    "centre": Measure("its overall look", 0.3),
    "red": Measure("its colour", 0.2),
    "blue": Measure("its colour", 0.2),
    "blank lines": Measure(LOST, 0.3, 0.1, upper_only=True),
    "blank band": Measure(LOST, 0.3, 0.1, upper_only=True),
    "black area": Measure(LOST, 0.5, 0.1, upper_only=True, may_be_defect=True),
    "grey area": Measure(LOST, 0.5, 0.1, upper_only=True, may_be_defect=True),
    "white area": Measure(LOST, 0.7, 0.1, upper_only=True, may_be_defect=True),
    "noise": Measure("its noise", 0.3, 0.1, upper_only=True, may_be_defect=True),
    "finest detail": Measure("its focus or noise", 0.3, 0.1, may_be_defect=True),
}


def measure_look(working: np.ndarray, pixels: np.ndarray, areas: Areas) -> Look:
    """`working` is the frame as the network sees it, and `pixels` as it came."""
    fine = to_grey(working)
    values = {"height": pixels.shape[0], "width": pixels.shape[1]} | _tones(working, fine)
    values |= _blank_areas(fine) | _blank_lines(pixels, areas) | _noise(pixels, areas)
    return dict(zip(values, np.log(list(values.values())).tolist()))


def _tones(working: np.ndarray, fine: np.ndarray) -> Look:
    middle = cv2.pyrDown(fine)
    coarse = cv2.pyrDown(cv2.pyrDown(middle))
    red, green, blue = (channel + 8 for channel in cv2.mean(working)[:3])
    mean, deviation = (value.item() for value in cv2.meanStdDev(middle))
    rows, columns = middle.shape
    centre = cv2.mean(middle[rows // 4 : rows - rows // 4, columns // 4 : columns - columns // 4])[0]
    down, across = _steps(middle)
    detail = np.hypot(*_steps(fine))
    return {
        "brightness": mean + 2,
        "glare": np.count_nonzero(middle >= 250) / middle.size + 0.25,
        "contrast": (deviation + 0.5) / (mean + 2),
        "fine detail": detail / (mean + 2),
        "sharpness": detail / np.hypot(down, across),
        "coarseness": np.hypot(*_steps(coarse)) / np.hypot(down, across),
        "grain direction": down / across,
        "centre": (centre + 8) / (mean + 8),
        "red": red / green,
        "blue": blue / green,
    }


def _steps(grey: np.ndarray) -> tuple[float, float]:
    """Root mean square step between neighbours, down and across."""
    if min(grey.shape) < 2:
        return 0.05, 0.05
    root = grey.size**0.5
    return cv2.norm(grey[1:], grey[:-1]) / root + 0.05, cv2.norm(grey[:, 1:], grey[:, :-1]) / root + 0.05


def _blank_areas(grey: np.ndarray) -> Look:
    """The share of cells with a single value, by tone: a black background says nothing about a grey patch."""
    kernel, middles = np.ones((CELL, CELL), np.uint8), np.s_[CELL // 2 :: CELL, CELL // 2 :: CELL]
    highest, lowest = cv2.dilate(grey, kernel)[middles], cv2.erode(grey, kernel)[middles]
    tones = np.bincount(np.digitize(highest[highest == lowest], (2, 254)), minlength=3) / max(highest.size, 1)
    return dict(zip(("black area", "grey area", "white area"), np.add(tones, (0.002, 0.002, 0.01))))


def _blank_lines(pixels: np.ndarray, areas: Areas) -> Look:
    """Whole rows or columns of one value: all of them, and those that lie between others."""
    height, width = pixels.shape[:2]
    lines, band = 0, 0
    for axis, shape in ((1, (height, min(PROBES, width))), (0, (min(PROBES, height), width))):
        probes = to_grey(cv2.resize(pixels, shape[::-1], interpolation=cv2.INTER_NEAREST))
        ignored = areas.ignored(pixels.shape, shape)
        if ignored is None:
            blank = probes.max(axis) == probes.min(axis)
        else:
            blank = probes.max(axis, where=~ignored, initial=0) == probes.min(axis, where=~ignored, initial=255)
            blank = blank[(~ignored).sum(axis) >= PROBES // 4]
        live = np.flatnonzero(~blank)
        lines += int(blank.sum())
        band += int(blank[live[0] : live[-1]].sum()) if len(live) else len(blank)
    return {"blank lines": lines + 1, "blank band": band + 1}


def _noise(pixels: np.ndarray, areas: Areas) -> Look:
    """From patches at the sensor's own resolution. The quietest show the noise, and all of them the finest detail."""
    height, width = pixels.shape[:2]
    side = 16
    if min(height, width) < side:
        return {"noise": 1.0, "finest detail": 1.0}
    tops, lefts = (np.linspace(0, length - side, NOISE_PATCHES).astype(int) for length in (height, width))
    rows, columns = ((starts[:, None] + np.arange(side)).ravel() for starts in (tops, lefts))
    mosaic = to_grey(pixels[rows].take(columns, 1))
    patches: np.ndarray = mosaic.reshape(NOISE_PATCHES, side, NOISE_PATCHES, side).swapaxes(1, 2).astype(np.float32)
    if (ignored := areas.ignored(pixels.shape, pixels.shape)) is not None:
        covered = ignored[rows].take(columns, 1).reshape(NOISE_PATCHES, side, NOISE_PATCHES, side).any((1, 3))
        patches = patches[~covered]
    patches = patches.reshape(-1, side, side)
    if not len(patches):
        return {"noise": 1.0, "finest detail": 1.0}
    # The second difference down and across cancels edges and shading, and keeps six times the noise.
    down = patches[:, 2:] + patches[:, :-2] - 2 * patches[:, 1:-1]
    both = down[..., 2:] + down[..., :-2] - 2 * down[..., 1:-1]
    noise = np.sort(np.sqrt(np.square(both).mean((1, 2))))[len(patches) // 2] / 6
    steps = np.square(patches[:, 4:] - patches[:, :-4]).mean() + np.square(patches[..., 4:] - patches[..., :-4]).mean()
    across = patches[..., 2:] + patches[..., :-2] - 2 * patches[..., 1:-1]
    bends = np.square(down).mean() + np.square(across).mean()
    return {"noise": float(noise) + 0.5, "finest detail": float(np.sqrt((bends + 1) / (steps + 1)))}
