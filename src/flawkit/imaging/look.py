"""Stops frames that are unlike the training images. A supervised method would see no defect in a black frame."""

from collections.abc import Sequence

import cv2
import numpy as np

from flawkit.imaging.images import to_grey

# Every measure is a natural logarithm, so one kind of margin serves all.
# name: (what a value out of range means, the least margin beyond the training range)
MEASURES = {
    "height": ("its size", 0.2),
    "width": ("its size", 0.2),
    "brightness": ("its exposure", 0.4),
    "glare": ("its exposure", 0.7),
    "contrast": ("its contrast", 0.5),
    "sharpness": ("its focus", 0.3),
    "fine detail": ("its focus", 0.45),
    "coarseness": ("its overall look", 0.35),
    "grain direction": ("its overall look", 0.4),
    "centre": ("its overall look", 0.3),
    "red": ("its colour", 0.2),
    "blue": ("its colour", 0.2),
}
SPREAD_MARGIN = 0.3  # of the training range, on each side

Ranges = dict[str, tuple[float, float]]


def measure_look(working: np.ndarray, original_shape: Sequence[int]) -> dict[str, float]:
    fine = to_grey(working)
    middle = cv2.pyrDown(fine)
    coarse = cv2.pyrDown(cv2.pyrDown(middle))
    red, green, blue = (channel + 8 for channel in cv2.mean(working)[:3])
    mean, deviation = (value.item() for value in cv2.meanStdDev(middle))
    rows, columns = middle.shape
    centre = cv2.mean(middle[rows // 4 : rows - rows // 4, columns // 4 : columns - columns // 4])[0]
    down, across = _steps(middle)
    detail = np.hypot(*_steps(fine))
    values = {
        "height": original_shape[0],
        "width": original_shape[1],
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
    return {name: float(np.log(value)) for name, value in values.items()}


def _steps(grey: np.ndarray) -> tuple[float, float]:
    """Root mean square step between neighbours, down and across."""
    if min(grey.shape) < 2:
        return 0.05, 0.05
    root = grey.size**0.5
    return cv2.norm(grey[1:], grey[:-1]) / root + 0.05, cv2.norm(grey[:, 1:], grey[:, :-1]) / root + 0.05


def fit_ranges(looks: Sequence[dict[str, float]]) -> Ranges:
    ranges = {}
    for name, (_, least) in MEASURES.items():
        values = np.array([look[name] for look in looks])
        # One black frame among the training images must not open the guard to black frames.
        low, high = np.quantile(values, [0.05, 0.95], method="nearest")
        reach = 2 * (high - low) + 2 * least
        usual = values[(values >= low - reach) & (values <= high + reach)]
        margin = max(least, SPREAD_MARGIN * np.ptp(usual))
        ranges[name] = (float(usual.min() - margin), float(usual.max() + margin))
    return ranges


def objection(look: dict[str, float], ranges: Ranges) -> str | None:
    for name, (low, high) in ranges.items():
        if not low <= look[name] <= high:
            return (
                f"the image is unlike the training images in {MEASURES[name][0]}: "
                f"{name} is {np.exp(look[name]):.4g}, expected {np.exp(low):.4g} to {np.exp(high):.4g}"
            )
    return None
