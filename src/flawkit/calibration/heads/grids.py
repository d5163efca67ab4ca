"""Cells and their grids, as all heads need them."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from flawkit.bundle.manifest import Branch

PEAK_CELLS = 3  # of a branch's own map
SCORE_CELLS = 8  # of the joined map

Arrays = dict[str, np.ndarray]


class Cells(NamedTuple):
    """A branch's features as they are stored: images x cells x channels, and the size of a step in each channel."""

    levels: np.ndarray
    steps: np.ndarray


def joined_shape(branches: Sequence[Branch]) -> tuple[int, int]:
    return 3 * max(branch.rows for branch in branches) // 2, 3 * max(branch.columns for branch in branches) // 2


def regridding(source: tuple[int, int], target: tuple[int, int], interpolation: int = cv2.INTER_LINEAR) -> np.ndarray:
    """A matrix that takes the cells of one grid to those of another."""
    down, across = (
        cv2.resize(np.eye(count, dtype=np.float32), (count, wanted), interpolation=interpolation)
        for count, wanted in zip(source, target)
    )
    return np.kron(down, across)


def as_stored(array: np.ndarray) -> np.ndarray:
    """In the half precision that the bundle keeps, so that what is measured is what runs."""
    return array.astype(np.float16).astype(np.float32)
