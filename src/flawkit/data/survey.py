"""One look at every image and mask: sizes, defect widths, thumbnails, and what is wrong with the files."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from flawkit.data.masks import derive_part, read_mask
from flawkit.data.samples import Sample
from flawkit.errors import ImageError
from flawkit.files import digest
from flawkit.imaging.images import read_image, resize, to_grey, to_rgb
from flawkit.progress import stage

THUMBNAIL = 32
GRAIN = 64
SPECK_PIXELS = 4  # smaller pieces of a mask are slips of the brush


@dataclass(frozen=True)
class Problem:
    """A `blocking` problem stops training."""

    message: str
    blocking: bool = False


@dataclass
class Record:
    """A sample with what its files show. `part_share` is how much of the frame a part that stands out covers."""

    sample: Sample
    shape: tuple[int, int]
    digest: str
    thumbnail: np.ndarray
    grain: np.ndarray
    peak_16bit: int = 0
    defect_widths: list[float] = field(default_factory=list)
    part_share: float | None = None

    def changed(self, **values: object) -> "Record":
        return replace(self, sample=replace(self.sample, **values))  # type: ignore[arg-type]


def survey(samples: Sequence[Sample]) -> tuple[list[Record], list[Problem]]:
    """Unreadable images are left out of the records, and named in the problems."""
    records, problems = [], []
    with ThreadPoolExecutor(2) as pool, stage("Checking images", len(samples)) as report:
        for done, (record, problem) in enumerate(pool.map(_examine, samples), 1):
            records += [record] if record else []
            problems += [problem] if problem else []
            report(done)
    return records, problems


def _examine(sample: Sample) -> tuple[Record | None, Problem | None]:
    try:
        pixels = read_image(sample.image)
    except ImageError as error:
        return None, Problem(f"{sample.image}: {error}", blocking=True)
    height, width = pixels.shape[:2]
    zoom = min(160 / max(height, width), 1)
    small = resize(pixels, max(round(height * zoom), 1), max(round(width * zoom), 1))
    peak = int(pixels.max()) if pixels.dtype == np.uint16 else 0
    if pixels.dtype == np.uint16:
        small = cv2.convertScaleAbs(small, alpha=255 / max(peak, 1))
    part = derive_part(to_rgb(small))
    thumbnail = cv2.resize(to_grey(small), (THUMBNAIL, THUMBNAIL), interpolation=cv2.INTER_AREA)
    share = None if part is None else float(part.mean())
    record = Record(sample, (height, width), digest(sample.image), thumbnail, _grain(pixels), peak, part_share=share)
    try:
        read_mask(sample.part, pixels.shape)
        mask = read_mask(sample.mask, pixels.shape)
    except ImageError as error:
        return record, Problem(f"{sample.image} has a mask that cannot be used: {error}", blocking=True)
    if mask is None:
        return record, None
    if not mask.any():
        problem = Problem(f"{sample.image} is labelled defective, but its mask is empty; it counts as having none")
        return record.changed(mask=None), problem if sample.defective else None
    if not sample.defective:
        return record, Problem(f"{sample.image} is labelled good, but its mask marks a defect", blocking=True)
    record.defect_widths = _widths(mask)
    return record, None


def _grain(pixels: np.ndarray) -> np.ndarray:
    """The middle of the image, at half its size or less."""
    height, width = pixels.shape[:2]
    side = max(2 * GRAIN, min(height, width) // 4)
    top, left = max(height - side, 0) // 2, max(width - side, 0) // 2
    return cv2.resize(
        to_grey(pixels[top : top + side, left : left + side]), (GRAIN, GRAIN), interpolation=cv2.INTER_AREA
    )


def _widths(mask: np.ndarray) -> list[float]:
    """The width of each defect, at its widest point."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    inside = labels > 0
    depth = cv2.distanceTransform(np.pad(mask, 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
    deepest = np.zeros(count)
    np.maximum.at(deepest, labels[inside], depth[inside])
    real = stats[1:, cv2.CC_STAT_AREA] >= SPECK_PIXELS
    return (2 * deepest[1:][real] - 0.5).tolist()


def camera_bit_depth(records: Sequence[Record]) -> int:
    """The fewest bits, of those that cameras use, that hold every 16-bit pixel seen."""
    peak = max(record.peak_16bit for record in records)
    return next((bits for bits in (10, 12, 14) if 0 < peak < 2**bits), 16)
