"""Images that show the same part: copies, and other exposures of one view.

Parts of one product all look alike, but the grain of a surface is its fingerprint. Phase correlation matches that
whatever the exposure or shift. Outlines are kept out of it, since every part has the same.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import cv2
import numpy as np
from scipy.fft import irfft2, rfft2

from flawkit.data.spool import Spool
from flawkit.imaging.images import to_grey

THUMBNAIL = 32
GRAIN = 64
SKETCH = 16
COPY = 0.9
NEAR = 0.25
STANDS_OUT = 2.2  # times the match of look-alikes that are other parts
PLAIN = 1.0  # grey levels; fainter grain is the sensor's own pattern, which every image has
LIKENESS = 0.8  # of the thumbnails, once they are shifted onto each other
LOOK_ALIKES = 16
BLOCK = 1024  # look-alikes are sought among so many, which keeps the time in step with the number of images


class Prints:
    """What is kept of each image to compare it with others, by its number."""

    def __init__(self) -> None:
        self.thumbnails = Spool((THUMBNAIL, THUMBNAIL), np.uint8)
        self.sketches = Spool((SKETCH * SKETCH,), np.float16)
        self.spectra = Spool((GRAIN, GRAIN // 2 + 1), np.complex64)
        self.plain: set[int] = set()

    def add(self, number: int, pixels: np.ndarray, small: np.ndarray) -> None:
        """`small` is the image in 8 bits, at any size."""
        thumbnail = cv2.resize(to_grey(small), (THUMBNAIL, THUMBNAIL), interpolation=cv2.INTER_AREA)
        sketch = cv2.resize(_detail(thumbnail), (SKETCH, SKETCH), interpolation=cv2.INTER_AREA).ravel()
        self.thumbnails[number], self.sketches[number] = thumbnail, sketch / (np.linalg.norm(sketch) + 1e-6)
        self.spectra[number], depth = _grain(pixels)
        if depth < PLAIN * (pixels.max() / 255 if pixels.dtype == np.uint16 else 1):
            self.plain.add(number)


def _detail(thumbnail: np.ndarray) -> np.ndarray:
    log = np.log(thumbnail.astype(np.float32) + 8)
    return cv2.GaussianBlur(log, (0, 0), 1) - cv2.GaussianBlur(log, (0, 0), 6)


@lru_cache(maxsize=1)
def _window() -> np.ndarray:
    return cv2.createHanningWindow((GRAIN, GRAIN), cv2.CV_32F)


def _grain(pixels: np.ndarray) -> tuple[np.ndarray, float]:
    """Its spectrum and its usual depth, in the middle of the image, at half its size or less."""
    height, width = pixels.shape[:2]
    side = max(2 * GRAIN, min(height, width) // 4)
    top, left = max(height - side, 0) // 2, max(width - side, 0) // 2
    middle = to_grey(pixels[top : top + side, left : left + side]).astype(np.float32)
    middle = cv2.resize(middle, (GRAIN, GRAIN), interpolation=cv2.INTER_AREA)
    grain = middle - cv2.medianBlur(middle, 3)
    slope = cv2.morphologyEx(cv2.medianBlur(middle, 5), cv2.MORPH_GRADIENT, np.ones((3, 3)))
    usual = np.quantile(np.abs(grain), 0.6)
    grain[cv2.dilate(slope, np.ones((3, 3))) > 12 * usual] = 0
    spectrum = rfft2(grain.clip(-3 * usual, 3 * usual) * _window())
    return spectrum / (np.abs(spectrum) + 1e-6), float(usual)


def _blocks(sketches: np.ndarray, members: np.ndarray) -> Iterator[np.ndarray]:
    """Halve the images, each time across the direction in which they differ most."""
    if len(members) <= BLOCK:
        yield members
        return
    drawn = sketches[members[:: len(members) // 256]].astype(np.float32)
    direction = np.linalg.svd(drawn - drawn.mean(0), full_matrices=False)[2][0]
    order = members[np.argsort(sketches[members] @ direction)]
    # The halves overlap a little, so that two images on the cut still meet.
    half = len(order) // 2 + min(len(order) // 50, BLOCK // 10)
    for side in (order[:half], order[-half:]):
        yield from _blocks(sketches, side)


def _shifted_likeness(one: np.ndarray, other: np.ndarray) -> float:
    reach = THUMBNAIL // 6
    return float(
        cv2.matchTemplate(_detail(one), _detail(other)[reach:-reach, reach:-reach], cv2.TM_CCOEFF_NORMED).max()
    )


def _pairs_within(prints: Prints, numbers: np.ndarray, sketches: np.ndarray) -> Iterator[tuple[int, int, bool]]:
    spectra = np.stack([prints.spectra[number] for number in numbers])
    likeness = sketches.astype(np.float32) @ sketches.astype(np.float32).T
    np.fill_diagonal(likeness, -np.inf)
    count = min(LOOK_ALIKES, len(numbers) - 1)
    for one, row in enumerate(likeness):
        others = np.argpartition(-row, count)[:count]
        matches = irfft2(spectra[others] * spectra[one].conj()).max((1, 2), initial=0)
        least = max(NEAR, STANDS_OUT * np.median(matches)) if count == LOOK_ALIKES else COPY
        has_grain = count == LOOK_ALIKES and numbers[one] not in prints.plain
        for other, match in zip(others[matches > least].tolist(), matches[matches > least]):
            first, second = prints.thumbnails[numbers[one]], prints.thumbnails[numbers[other]]
            if match > COPY and cv2.absdiff(first, second).max() <= 2:
                yield one, other, True
            elif has_grain and _shifted_likeness(first, second) > LIKENESS:
                yield one, other, False


def find_duplicates(prints: Prints, numbers: Sequence[int], digests: Sequence[str]) -> list[tuple[int, int, bool]]:
    """Pairs of places in `numbers`, and whether each is a copy or merely near."""
    pairs: dict[tuple[int, int], bool] = {}
    first_with: dict[str, int] = {}
    for place, digest in enumerate(digests):
        if (first := first_with.setdefault(digest, place)) != place:
            pairs[first, place] = True
    distinct = np.array(list(first_with.values()))
    sketches = np.stack([prints.sketches[number] for number in numbers])
    for block in _blocks(sketches, distinct):
        for one, other, copy in _pairs_within(prints, np.take(numbers, block), sketches[block]):
            first, second = sorted(block[[one, other]].tolist())
            pairs[first, second] = copy
    return [(one, other, copy) for (one, other), copy in sorted(pairs.items())]
