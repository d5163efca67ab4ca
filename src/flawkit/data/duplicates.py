"""Images that show the same part: copies, and other exposures of one view."""

from collections.abc import Sequence

import cv2
import numpy as np

from flawkit.data.survey import Record

COPY = 0.998
NEAR = 0.8
BLOCK = 1024


def _unit(rows: np.ndarray) -> np.ndarray:
    return rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6)


def find_duplicates(records: Sequence[Record]) -> list[tuple[int, int, bool]]:
    """Pairs of indices, and whether each is a copy or merely near.

    Aligned parts of one product all look alike, so a near pair must also be far closer than each is to the rest.
    """
    logs = [np.log(record.thumbnail.astype(np.float32) + 8) for record in records]
    detail = np.stack([(cv2.GaussianBlur(log, (0, 0), 0.7) - cv2.GaussianBlur(log, (0, 0), 3)).ravel() for log in logs])
    if len(records) >= 20:
        detail -= detail.mean(0)
    detail = _unit(detail)
    rank = min(max(8, len(records) // 100), len(records) - 1)
    usual, close = np.zeros(len(records)), []
    for start in range(0, len(records), BLOCK):
        likeness = detail[start : start + BLOCK] @ detail.T
        usual[start : start + BLOCK] = -np.partition(-likeness, rank, axis=1)[:, rank]
        nearest = np.argpartition(-likeness, rank, axis=1)[:, : rank + 1]
        close += [(start + row, int(other), likeness[row, other]) for row, others in enumerate(nearest) for other in others]
    pairs = {}
    for one, other, value in close:
        if one == other:
            continue
        identical = records[one].digest == records[other].digest
        stands_out = value > NEAR and 1 - value < 0.4 * (1 - max(usual[one], usual[other]))
        if identical or stands_out:
            pairs[min(one, other), max(one, other)] = bool(identical or value > COPY)
    return [(one, other, copy) for (one, other), copy in sorted(pairs.items())]
