"""Thresholds from the scores of images that were not trained on."""

from collections.abc import Sequence

import numpy as np
from scipy.special import ndtri, stdtrit

COUNTABLE = 5  # scores expected above a threshold before it can be counted rather than estimated
FEW_SCORES, MANY_SCORES = 30, 100
LEAST_DEFECTS = 3
WILD_REACH = 1.5  # times the way from a typical score to the 1% threshold
HARMLESS_SHARE = 0.25  # of the way from a typical good score to a typical defect's
TOLERATED_SHARE = 0.15
LEAST_PARTS = 6
BATCH_IMAGES = 12
WILD_SHARE = 0.05  # more high scores than this are the product's own variety

Scores = Sequence[float] | np.ndarray


def good_threshold(scores: Scores, rate: float) -> float:
    """The score that a new good image exceeds with probability `rate`."""
    ordered = np.sort(np.asarray(scores, float))[::-1]
    expected = (len(ordered) + 1) * rate
    if expected >= COUNTABLE or len(ordered) == 1:
        return float(ordered[max(int(expected) - 1, 0)])
    # A few scores show only their spread and lean. Many show their tail.
    trust = np.clip((len(ordered) - FEW_SCORES) / (MANY_SCORES - FEW_SCORES), 0, 1)
    estimate = float((1 - trust) * _from_spread(ordered, rate) + trust * _from_tail(ordered, rate))
    # Whatever the scores' distribution, the counted one is exceeded no more often than asked.
    return min(estimate, float(ordered[int(expected) - 1])) if expected >= 2 else estimate


def _from_spread(scores: np.ndarray, rate: float) -> float:
    """Student's bound for one more score, and further out as far as the scores lean upwards (Cornish and Fisher)."""
    count, spread = len(scores), max(float(scores.std(ddof=1)), 1e-4)
    lean = np.clip(np.mean((scores - scores.mean()) ** 3) / max(scores.std(), 1e-4) ** 3, 0, 2)
    bound = stdtrit(count - 1, 1 - rate) * np.sqrt(1 + 1 / count) + lean * max(ndtri(1 - rate) ** 2 - 1, 0) / 6
    return float(scores.mean() + bound * spread)


def _from_tail(ordered: np.ndarray, rate: float) -> float:
    """An exponential tail through the highest scores, allowing for the doubt about its scale."""
    tail = min(max(len(ordered) // 4, 8), 30, len(ordered) - 1)
    base = ordered[tail]
    excess = max(float((ordered[:tail] - base).sum()), 1e-3)
    return float(base + excess * (((tail + 1) / ((len(ordered) + 1) * rate)) ** (1 / tail) - 1))


def wild_above(scores: Scores) -> float:
    """The level above which a score is too far from these to be that of a good part."""
    typical = float(np.median(scores))
    return typical + WILD_REACH * (good_threshold(scores, 0.01) - typical)


def is_wild(scores: Scores) -> np.ndarray:
    """Marks the few scores that lie far above all the rest. One must not hide another."""
    scores = np.asarray(scores, float)
    ordered = np.sort(scores)
    most = max(int(WILD_SHARE * len(scores)), min(len(scores) // 5, 2))
    for suspects in range(most, 0, -1):
        if ordered[-suspects] > wild_above(ordered[:-suspects]):
            return scores >= ordered[-suspects]
    return np.zeros(len(scores), bool)


def is_of_wild_part(scores: Scores, parts: Sequence[str]) -> np.ndarray:
    """Marks wild scores, and all of one part if it is wild as a whole: its many images would vouch for each other."""
    scores, (names, index) = np.asarray(scores, float), np.unique(parts, return_inverse=True)
    wild = np.zeros(len(scores), bool)
    if LEAST_PARTS <= len(names) < len(scores):
        own = index == np.argmax([np.median(scores[index == part]) for part in range(len(names))])
        # So many images are a batch, which would set the threshold alone. Unlike these scores, the model knows it.
        limit = good_threshold(scores[~own], 0.01) if own.sum() >= BATCH_IMAGES else wild_above(scores[~own])
        wild = own & (own.mean() < 0.2 and np.median(scores[own]) > limit)
    wild[~wild] = is_wild(scores[~wild])
    return wild


def harmless_up_to(good: Scores, defective: Scores) -> float:
    """So far below the known defects, no score is wild, however alike a supervised method scores the rest."""
    if len(defective) < LEAST_DEFECTS:
        return -np.inf
    return float(np.median(good) + HARMLESS_SHARE * (np.median(defective) - np.median(good)))


def steady_threshold(scores: Scores, rate: float) -> float:
    """`good_threshold`, which a wrongly sorted image cannot drag."""
    return good_threshold(np.asarray(scores)[~is_wild(scores)], rate)


def way_to_threshold(good: Scores, defective: Scores = ()) -> float:
    """From a typical good score to the 1% threshold.

    A supervised method gives all good images nearly one score, and its defects then say what is a small change.
    """
    return max(max(steady_threshold(good, 0.01), harmless_up_to(good, defective)) - float(np.median(good)), 1e-6)


def tolerated_shift(scores: Scores, typical: float, way: float) -> np.ndarray:
    """How far another machine may be off: a share of the `way` to the threshold, or to the score if that is further."""
    return TOLERATED_SHARE * np.maximum(np.abs(np.subtract(scores, typical)), way)


def lowered_for_defects(threshold: float, good: Sequence[float], defective: Sequence[float]) -> float:
    """Lower a threshold to catch held-out defects, as far as that rejects no held-out good image."""
    highest = max(good)
    missed = [score for score in defective if highest < score <= threshold]
    return (highest + min(missed)) / 2 if missed and len(defective) >= LEAST_DEFECTS else threshold


def parts_needed(rate: float) -> int:
    """How many good parts must all pass to show, with 95% confidence, a false-reject rate below `rate`."""
    return int(np.ceil(np.log(0.05) / np.log1p(-rate)))
