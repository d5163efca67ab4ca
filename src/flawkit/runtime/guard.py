"""Stops frames that are unlike the training images. A supervised method would see no defect in a black frame."""

from collections.abc import Sequence

import numpy as np

from flawkit.imaging.look import LOST, MEASURES, Look, Ranges

OPEN = 99.0  # a logarithm that no measure reaches
FURTHEST = float(np.log(2))


def fit_ranges(looks: Sequence[Look]) -> Ranges:
    ranges = {}
    for name, measure in MEASURES.items():
        values = np.array([look[name] for look in looks])
        # One black frame among the training images must not open the guard to black frames.
        low, high = np.quantile(values, [0.05, 0.95] if len(values) > 20 else [0.2, 0.8], method="nearest")
        reach = 2 * (high - low) + 2 * max(measure.margin, 0.2)
        usual = values[(values >= low - reach) & (values <= high + reach)]
        # The fewer the images, the less of the true range they have shown.
        margin = max(measure.margin, (measure.spread + 4 / len(usual)) * np.ptp(usual))
        ranges[name] = (-OPEN if measure.upper_only else float(usual.min() - margin), float(usual.max() + margin))
    return ranges


def widened(ranges: Ranges, look: Look) -> Ranges:
    """To take in a good image of a new batch. Nothing is opened to lost data, or to a frame that is far off."""
    wider = dict(ranges)
    for name, (low, high) in ranges.items():
        margin = MEASURES[name].margin / 2
        if not low - FURTHEST <= look[name] <= high + FURTHEST or (
            look[name] > high and MEASURES[name].meaning == LOST
        ):
            return ranges
        if MEASURES[name].meaning != LOST:
            wider[name] = (low if low == -OPEN else min(low, look[name] - margin), max(high, look[name] + margin))
    return wider


def objection(look: Look, ranges: Ranges, passing: bool = True) -> str | None:
    """`passing` says that the part would pass but for this."""
    for name, (low, high) in ranges.items():
        measure = MEASURES[name]
        if not low <= look[name] <= high and (passing or not measure.may_be_defect):
            expected = f"at most {np.exp(high):.4g}" if low == -OPEN else f"{np.exp(low):.4g} to {np.exp(high):.4g}"
            return (
                f"the image is unlike the training images in {measure.meaning}: "
                f"{name} is {np.exp(look[name]):.4g}, expected {expected}"
            )
    return None
