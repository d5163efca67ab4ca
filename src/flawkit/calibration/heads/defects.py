"""What taught defects look like, learned from image labels alone.

The strangest cells of a defective image are taken for its defect. Each one gets a direction in the whitened features:
partly that of a logistic regression on all defects, which carries over to new ones, and partly its own, which keeps a
rare kind from being outvoted. A cell's likeness is the highest along any of them.
"""

import numpy as np
from scipy.special import expit

from flawkit.calibration.heads.grids import Arrays

DEFECT_CELLS = 3
GOOD_CELLS = 4  # of each good image: so many of its strangest, and so many at random
PENALTY = 0.1
NEWTON_STEPS = 6
SHARED = 2 / 3
SCALING_IMAGES = 100
# In standard deviations of good images' peaks, where likeness begins to count, and where it leaves no doubt. If less
# counted, a kind of defect that was never taught would be marked down for being unlike the taught ones.
COUNTS_FROM, CERTAIN_FROM = 1.0, 3.0
# The same two on the graph's scale, and how much steeper it is beyond the second. Stored graphs have these built in.
FLOOR, SURE, STEEPNESS = -2.0, 3.0, 4.0
STRETCH = (SURE - FLOOR) / (CERTAIN_FROM - COUNTS_FROM)


def untaught(width: int) -> Arrays:
    return {"defect_directions": np.zeros((width, 1), np.float32), "defect_offsets": np.zeros(1, np.float32)}


def _strangest(cells: np.ndarray, strangeness: np.ndarray, images: np.ndarray, count: int) -> np.ndarray:
    return cells[images[:, None], np.argsort(-strangeness[images], 1)[:, :count]]


def fit_defects(
    cells: np.ndarray, strangeness: np.ndarray, good: np.ndarray, defective: np.ndarray, rng: np.random.Generator
) -> Arrays:
    """A direction for each defective image, in their order."""
    at_random = rng.random(strangeness.shape)
    sound = np.vstack([_strangest(cells, order, good, GOOD_CELLS) for order in (strangeness, at_random)])
    sound, defects = sound.reshape(-1, cells.shape[2]), _strangest(cells, strangeness, defective, DEFECT_CELLS)
    centred = sound - sound.mean(0)
    spread = centred.T @ centred / len(centred)
    spread += (spread.diagonal().mean() + 1e-6) * np.eye(len(spread), dtype=np.float32)
    own = np.linalg.solve(spread, (defects.mean(1) - sound.mean(0)).T)
    directions = np.c_[_logistic(defects.reshape(-1, cells.shape[2]), sound), own]
    peaks = np.array([(cells[image] @ directions).max(0) for image in good[:: len(good) // SCALING_IMAGES + 1]])
    # The floor is for good images that are all but identical.
    scale = np.maximum(peaks.std(0), 0.1 * np.linalg.norm(directions, axis=0) + 1e-9)
    directions, offsets = directions / scale, -np.median(peaks, 0) / scale
    return {
        "defect_directions": SHARED * directions[:, :1] + (1 - SHARED) * directions[:, 1:],
        "defect_offsets": SHARED * offsets[:1] + (1 - SHARED) * offsets[1:],
    }


def _logistic(defects: np.ndarray, sound: np.ndarray) -> np.ndarray:
    """By Newton's method, since the threads of SciPy's solvers fight NumPy's. Both classes weigh the same."""
    cells = np.pad(np.vstack([defects, sound]), ((0, 0), (0, 1)), constant_values=1)
    truth = np.arange(len(cells)) < len(defects)
    weights = np.where(truth, 1 / len(defects), 1 / len(sound)).astype(np.float32)
    penalties = np.array([PENALTY] * defects.shape[1] + [1e-6], np.float32)  # the last is the offset's
    values = np.zeros(cells.shape[1], np.float32)
    for _ in range(NEWTON_STEPS):
        chances = expit(cells @ values)
        scaled = cells * np.sqrt(weights * chances * (1 - chances))[:, None]
        slope = (weights * (chances - truth)) @ cells + penalties * values
        values -= np.linalg.solve(scaled.T @ scaled + np.diag(penalties), slope)
    return values[:-1]


def likeness(cells: np.ndarray, arrays: Arrays) -> np.ndarray:
    return np.array([(image @ arrays["defect_directions"] + arrays["defect_offsets"]).max(1) for image in cells])


def evidence(likeness: np.ndarray) -> np.ndarray:
    """What is added to the map, from a likeness on the graph's scale."""
    return np.maximum(likeness, FLOOR) + STEEPNESS * np.maximum(likeness - SURE, 0)
