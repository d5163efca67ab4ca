"""Defects cut free of their images, and blended into others.

A patch holds the logarithm of the image over its own background, so it darkens or brightens whatever it is put on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from flawkit.data.examples import Example
from flawkit.methods.synthetic import Rng, log_uniform, random_point

MARGIN = 5  # pixels of sound surface around a defect
BLACK = 8.0  # added before the logarithm, so that noise in the dark stays small


@dataclass(frozen=True)
class Place:
    """A turned rectangle in an image, its long side first. A `mirrored` one holds its patch upside down."""

    centre: tuple[float, float]
    size: tuple[float, float]
    angle: float
    mirrored: bool = False

    def matrix(self, shape: tuple[int, ...]) -> np.ndarray:
        """From the pixels of a patch of this shape to the image's."""
        linear = cv2.getRotationMatrix2D((0, 0), -self.angle, 1)[:, :2] * np.divide(self.size, shape[1::-1])
        linear[:, 1] *= -1 if self.mirrored else 1
        return np.c_[linear, self.centre - linear @ ((np.array(shape[1::-1]) - 1) / 2)]


@dataclass(frozen=True)
class Patch:
    """`value` is the defect's value in a mask. `frame` is the width and height that its image filled."""

    shade: np.ndarray
    mask: np.ndarray
    value: int
    place: Place
    frame: tuple[int, int]


def _shade(image: np.ndarray, place: Place, mask: np.ndarray) -> np.ndarray:
    """What lies at a place, over the background as seen around `mask`."""
    native = max(round(place.size[1]), 2), max(round(place.size[0]), 2)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP  # each linear resampling would blur a thin crack further
    cut = cv2.warpAffine(image, place.matrix(native), native[::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE)
    logs = np.log(cv2.resize(cut, mask.shape[::-1], interpolation=cv2.INTER_AREA) + np.float32(BLACK))
    around = (mask < 0.1).astype(np.float32) + 1e-3
    rows, columns = mask.shape
    window = (min(columns // 2, max(rows // 2, 21)) | 1, rows | 1)  # short, since the light changes along a defect
    return logs - cv2.blur(logs * around[..., None], window) / cv2.blur(around, window)[..., None]


def _filled(example: Example) -> tuple[int, int]:
    x, y, width, height = cv2.boundingRect(example.judged.view(np.uint8))
    return x + width, y + height


def cut_patches(example: Example, shape: tuple[int, int] | None = None) -> Iterator[Patch]:
    """Each defect of an example, at its own size or stretched to `shape`."""
    count, labels = cv2.connectedComponents(cv2.dilate((example.mask > 0).view(np.uint8), np.ones((5, 5))))
    for label in range(1, count):
        defect = (labels == label) & (example.mask > 0)
        if defect.sum() < 6:
            continue
        centre, (long, short), angle = cv2.minAreaRect(cv2.findNonZero(defect.view(np.uint8)))
        if long < short:
            long, short, angle = short, long, angle + 90
        place = Place(centre, (1.1 * long + 2 * MARGIN, 1.1 * short + 2 * MARGIN), angle)
        size = shape or (round(place.size[1]), round(place.size[0]))
        mask = cv2.warpAffine(
            defect.astype(np.float32), place.matrix(size), size[::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        )
        yield Patch(_shade(example.image, place, mask), mask, int(example.mask[defect].max()), place, _filled(example))


def new_place(patch: Patch, target: Example, rng: Rng) -> Place:
    """Somewhere on the part, at about the defect's own size and slope. One that met an edge meets an edge again."""
    place, frame = patch.place, np.array(_filled(target))
    size = np.array(place.size) * log_uniform(rng, 0.75, 1.25) * (log_uniform(rng, 0.8, 1.2), 1)
    if target.part is not None:  # a part with a background lies at any angle, so its defects do too
        return Place(random_point(target.surface, rng)[::-1], tuple(size), rng.uniform(0, 360), rng.random() < 0.5)
    turn = np.abs(cv2.getRotationMatrix2D((0, 0), place.angle, 1)[:, :2])
    gap = np.minimum(place.centre, np.subtract(patch.frame, place.centre))
    at_edge, was_near = gap < turn @ place.size / 2, gap == place.centre
    gap = gap * (turn @ size) / (turn @ place.size)
    # Flipped as a whole image would be, so that the grain keeps its direction and the open side faces the edge.
    across, down = flips = rng.random(2) < 0.5
    angle = (-place.angle if across != down else place.angle) + 180 * across + rng.normal(0, 2)
    centre = np.where(at_edge, np.where(was_near != flips, gap, frame - 1 - gap), rng.uniform(0.05, 0.95, 2) * frame)
    return Place(tuple(centre), tuple(size), angle, bool(across != down))


def blend(target: Example, patch: Patch, place: Place, defective: bool = True) -> Example:
    """Put a patch in place of what the target shows there. Detail finer than the patch stays the target's own."""
    height, width = target.mask.shape
    matrix = place.matrix(patch.mask.shape)
    covered = cv2.warpAffine(patch.mask, matrix, (width, height)) > 0.5
    covered &= target.surface
    if not covered.any():
        return target
    x, y, w, h = cv2.boundingRect(covered.view(np.uint8))
    # A large defect fades out over a wider rim, since its background is known less well.
    rim = MARGIN + int(0.04 * min(place.size))
    x0, y0, x1, y1 = max(x - rim, 0), max(y - rim, 0), min(x + w + rim, width), min(y + h + rim, height)
    window = np.s_[y0:y1, x0:x1]
    matrix[:, 2] -= (x0, y0)
    change = patch.shade - _shade(target.image, place, patch.mask)
    change = cv2.warpAffine(change, matrix, (x1 - x0, y1 - y0), flags=cv2.INTER_CUBIC)
    outside = cv2.distanceTransform((~covered[window]).view(np.uint8), cv2.DIST_L2, 3)
    alpha = ((rim - 1 - outside) / (rim - 2)).clip(0, 1) * target.surface[window]
    image = target.image.copy()
    image[window] = (
        ((image[window] + np.float32(BLACK)) * np.exp(change * alpha[..., None]) - BLACK).round().clip(0, 255)
    )
    mask = np.where(covered, np.uint8(patch.value), target.mask) if defective else target.mask
    return replace(target, image=image, mask=mask, defective=defective, generated=True, focus=covered)


def sound_twin(patch: Patch, source: Example, rng: Rng) -> Patch:
    """A patch of the same outline, cut from a good image."""
    place = new_place(patch, source, rng)
    return replace(patch, shade=_shade(source.image, place, patch.mask), place=place)
