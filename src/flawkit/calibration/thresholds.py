"""Thresholds from the scores of held-out images."""

from collections.abc import Sequence

import numpy as np

COUNTABLE = 5  # scores expected above a threshold before it can be counted rather than estimated
LEAST_DEFECTS = 3


def good_threshold(scores: Sequence[float] | np.ndarray, rate: float) -> float:
    """The score that a new good image exceeds with probability `rate`."""
    ordered = np.sort(np.asarray(scores, float))[::-1]
    count = len(ordered)
    tail = min(max(count // 4, 8), 30, count - 1)
    expected = (count + 1) * rate
    if expected >= min(COUNTABLE, tail + 1):
        return float(ordered[int(expected) - 1])
    # An exponential tail, with the doubt about its scale folded in: exact if the tail is exponential, and on the
    # safe side if it is lighter.
    base = ordered[tail]
    excess = max(float((ordered[:tail] - base).sum()), 1e-3)
    return float(base + excess * (((tail + 1) / expected) ** (1 / tail) - 1))


def lowered_for_defects(threshold: float, good: Sequence[float], defective: Sequence[float]) -> float:
    """Lower a threshold to catch held-out defects, as far as that rejects no held-out good image."""
    highest = max(good)
    missed = [score for score in defective if highest < score <= threshold]
    return (highest + min(missed)) / 2 if missed and len(defective) >= LEAST_DEFECTS else threshold


def parts_needed(rate: float) -> int:
    """How many good parts must all pass to show, with 95% confidence, a false-reject rate below `rate`."""
    return int(np.ceil(np.log(0.05) / np.log1p(-rate)))
