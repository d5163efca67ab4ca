"""Images that show the same part: copies, and other exposures of one view."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.fft import irfft2, rfft2

from flawkit.data.survey import Record

COPY = 0.9
NEAR = 0.12
STANDS_OUT = 2.2  # times the match of look-alikes that are other parts
LOOK_ALIKES = 16
BLOCK = 1024


def _look_alikes(records: Sequence[Record]) -> np.ndarray:
    """For each image, those whose thumbnails are most like its own."""
    logs = (np.log(record.thumbnail.astype(np.float32) + 8) for record in records)
    detail = np.stack([(cv2.GaussianBlur(log, (0, 0), 1) - cv2.GaussianBlur(log, (0, 0), 6)).ravel() for log in logs])
    detail /= np.linalg.norm(detail, axis=1, keepdims=True) + 1e-6
    count = min(LOOK_ALIKES, len(records) - 1)
    blocks = (detail[start : start + BLOCK] @ detail.T for start in range(0, len(records), BLOCK))
    return np.vstack([np.argpartition(-likeness, count, axis=1)[:, : count + 1] for likeness in blocks])


def _spectrum(grain: np.ndarray) -> np.ndarray:
    spectrum = rfft2((grain - np.float32(grain.mean())) * cv2.createHanningWindow(grain.shape, cv2.CV_32F))
    return spectrum / (np.abs(spectrum) + 1e-6)


def find_duplicates(records: Sequence[Record]) -> list[tuple[int, int, bool]]:
    """Pairs of indices, and whether each is a copy or merely near.

    Parts of one product all look alike, but the grain of a surface is its fingerprint. Phase correlation matches
    that whatever the exposure or shift.
    """
    spectra = np.stack([_spectrum(record.grain) for record in records])
    pairs, first_with = {}, {}  # type: ignore[var-annotated]
    for one, others in enumerate(_look_alikes(records)):
        others = others[others != one]
        matches = irfft2(spectra[others] * spectra[one].conj()).max((1, 2), initial=0)
        usual = np.median(matches) if len(others) >= LOOK_ALIKES else np.inf
        for other, match in zip(others.tolist(), matches):
            if match > max(NEAR, STANDS_OUT * usual):
                same_light = np.abs(records[one].thumbnail.astype(int) - records[other].thumbnail).max() <= 2
                pairs[min(one, other), max(one, other)] = bool(match > COPY and same_light)
    for index, record in enumerate(records):
        if (first := first_with.setdefault(record.digest, index)) != index:
            pairs[first, index] = True
    return [(one, other, copy) for (one, other), copy in sorted(pairs.items())]
