"""Thresholds from the scores of images that were not trained on."""

from collections.abc import Sequence

import numpy as np

COUNTABLE = 5  # scores expected above a threshold before it can be counted rather than estimated
LEAST_DEFECTS = 3
WILD_REACH = 2.0  # times the way from a typical score to the 1% threshold
WILD_SHARE = 0.05  # more high scores than this are the product's own variety

Scores = Sequence[float] | np.ndarray


def good_threshold(scores: Scores, rate: float) -> float:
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


def wild_above(scores: Scores) -> float:
    """The level above which a score is too far from these to be that of a good part."""
    typical = float(np.median(scores))
    return typical + WILD_REACH * (good_threshold(scores, 0.01) - typical)


def is_wild(scores: Scores) -> np.ndarray:
    """Marks the few scores that lie far above all the rest. Each is judged without the others, which would hide it."""
    scores = np.asarray(scores, float)
    ordered = np.sort(scores)
    for suspects in range(max(int(WILD_SHARE * len(scores)), 1) if len(scores) >= 5 else 0, 0, -1):
        if ordered[-suspects] > wild_above(ordered[:-suspects]):
            return scores >= ordered[-suspects]
    return np.zeros(len(scores), bool)


def steady_threshold(scores: Scores, rate: float) -> float:
    """`good_threshold`, which a wrongly sorted image cannot drag."""
    return good_threshold(np.asarray(scores)[~is_wild(scores)], rate)


def lowered_for_defects(threshold: float, good: Sequence[float], defective: Sequence[float]) -> float:
    """Lower a threshold to catch held-out defects, as far as that rejects no held-out good image."""
    highest = max(good)
    missed = [score for score in defective if highest < score <= threshold]
    return (highest + min(missed)) / 2 if missed and len(defective) >= LEAST_DEFECTS else threshold


def parts_needed(rate: float) -> int:
    """How many good parts must all pass to show, with 95% confidence, a false-reject rate below `rate`."""
    return int(np.ceil(np.log(0.05) / np.log1p(-rate)))
