"""Synthetic defects for any method: pits, cracks, stains, pasted and warped patches, Perlin noise."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
import torch
from anomalib.data.utils.generators.perlin import generate_perlin_noise

Rng = np.random.Generator
# A painter gets a float window and returns what to blend in and how opaquely.
Painter = Callable[[np.ndarray, np.ndarray, Rng], tuple[np.ndarray, np.ndarray]]

MIN_VISIBLE_CHANGE = 0.06  # of the window's brightness; anything fainter would be label noise
ATTEMPTS = 8


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def smooth_noise(shape: Sequence[int], cells: int, rng: Rng) -> np.ndarray:
    coarse = rng.standard_normal((cells, cells), dtype=np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def _blob(shape: Sequence[int], rng: Rng, softness: float) -> np.ndarray:
    y = np.linspace(-1, 1, shape[0], dtype=np.float32)[:, None]
    x = np.linspace(-1, 1, shape[1], dtype=np.float32)[None]
    angle, squash = rng.uniform(0, np.pi), log_uniform(rng, 1, 3)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    radius = np.hypot(x * cos + y * sin, (y * cos - x * sin) * squash)
    radius *= 1 + 0.15 * smooth_noise(shape, 5, rng).clip(-1.5, 1.5)
    return ((0.75 - radius) / softness).clip(0, 1)


def _shade(window: np.ndarray, rng: Rng, weakest: float, strongest: float) -> np.ndarray:
    """Mostly darker, as a hollow or dirt is; sometimes brighter, as bared metal is."""
    strength = rng.uniform(weakest, strongest)
    if rng.random() < 0.75:
        return window * (1 - strength)
    return window + strength * min(float(window.mean()) + 20, 150)


def _pit(window: np.ndarray, _: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    grain = 1 + 0.2 * smooth_noise(window.shape, 6, rng)[..., None]
    return _shade(window, rng, 0.4, 0.9) * grain, _blob(window.shape, rng, 0.25)


def _crack(window: np.ndarray, _: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    side, joints = window.shape[0], 24
    bend = np.cumsum(rng.normal(0, 0.08, joints))
    heading = rng.uniform(0, 2 * np.pi) + bend + rng.normal(0, rng.uniform(0, 0.5), joints)
    path = np.cumsum(np.stack([np.cos(heading), np.sin(heading)], 1), 0) * side / joints
    path += side / 2 - path[joints // 2]
    alpha = np.zeros(window.shape[:2], np.uint8)
    thickness = int(rng.choice([1, 1, 2, 2, 3]))
    cv2.polylines(alpha, [(path * 8).astype(np.int32)], False, (255,), thickness, cv2.LINE_AA, 3)
    fading = (0.85 + 0.25 * smooth_noise(window.shape, 10, rng)).clip(0.2, 1)
    return _shade(window, rng, 0.3, 0.85), cv2.GaussianBlur(alpha / np.float32(255), (3, 3), 0.5) * fading


def _stain(window: np.ndarray, _: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    stained = _shade(window, rng, 0.2, 0.55)
    if rng.random() < 0.5:
        stained = cv2.blur(stained, (5, 5))
    if np.ptp(window.mean((0, 1))) > 2:  # a grey camera never shows a tint
        stained = stained * rng.uniform(0.8, 1.2, 3).astype(np.float32)
    return stained, _blob(window.shape, rng, log_uniform(rng, 0.03, 0.3))


def _paste(window: np.ndarray, image: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    side = window.shape[0]
    centre = rng.uniform(0.1, 0.9, 2) * image.shape[1::-1]
    matrix = cv2.getRotationMatrix2D(tuple(centre), rng.uniform(0, 360), log_uniform(rng, 0.7, 2))
    matrix[:, 2] += side / 2 - centre
    patch = cv2.warpAffine(image, matrix, (side, side), borderMode=cv2.BORDER_REFLECT)
    return patch.astype(np.float32), _blob(window.shape, rng, 0.1)


def _warp(window: np.ndarray, _: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    side = window.shape[0]
    reach = _blob(window.shape, rng, 0.5)
    y, x = np.indices((side, side), dtype=np.float32)
    x, y = (axis + reach * smooth_noise(window.shape, 3, rng) * side / 4 for axis in (x, y))
    return cv2.remap(window, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT), (reach * 4).clip(0, 1)


def _perlin(window: np.ndarray, image: np.ndarray, rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(int(rng.integers(2**31)))
        noise = generate_perlin_noise(32, 32, scale=(4, 4), device=torch.device("cpu")).numpy()
    texture, reach = _paste(window, image, rng)
    return _shade(texture, rng, 0.2, 0.7), reach * (cv2.resize(noise, window.shape[1::-1]) * 8 - 1).clip(0, 1)


# kind: painter, and the range of its window's side in pixels
PAINTERS: dict[str, tuple[Painter, float, float]] = {
    "pit": (_pit, 8, 32),
    "crack": (_crack, 24, 160),
    "stain": (_stain, 24, 200),
    "paste": (_paste, 16, 80),
    "warp": (_warp, 24, 64),
    "perlin": (_perlin, 24, 96),
}
DEFAULT_KINDS = ("pit", "pit", "crack", "crack", "crack", "stain", "paste", "warp", "perlin")


def random_point(allowed: np.ndarray, rng: Rng) -> tuple[int, int]:
    """The row and column of one true pixel of a mask that has some."""
    row, column = divmod(int(rng.choice(np.flatnonzero(allowed))), allowed.shape[1])
    return row, column


def window_at(
    shape: Sequence[int], centre: tuple[int, int], side: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """Where a square around `centre` meets an image, as slices of the image and of the square."""
    top, left = centre[0] - side // 2, centre[1] - side // 2
    y0, x0, y1, x1 = max(top, 0), max(left, 0), min(top + side, shape[0]), min(left + side, shape[1])
    return np.s_[y0:y1, x0:x1], np.s_[y0 - top : y1 - top, x0 - left : x1 - left]


def add_defect(
    image: np.ndarray,
    rng: Rng,
    part: np.ndarray | None = None,
    kinds: Sequence[str] = DEFAULT_KINDS,
    strength: float = 1.0,
) -> tuple[np.ndarray, np.ndarray]:
    """Return a copy of an HWC uint8 image with one defect on the part, and the defect's mask.

    The mask is empty, and the image unchanged, when nothing visible could be drawn.
    """
    result, mask = image.copy(), np.zeros(image.shape[:2], bool)
    part = ~mask if part is None else part.astype(bool)
    for _ in range(ATTEMPTS if part.any() else 0):
        painter, smallest, largest = PAINTERS[kinds[int(rng.integers(len(kinds)))]]
        side = int(log_uniform(rng, smallest, largest))
        row, column = random_point(part, rng)
        in_image, in_window = window_at(image.shape, (row, column), side)
        rows, columns = in_window
        window = cv2.copyMakeBorder(
            image[in_image], rows.start, side - rows.stop, columns.start, side - columns.stop, cv2.BORDER_REPLICATE
        ).astype(np.float32)
        paint, alpha = painter(window, image, rng)
        alpha = alpha[in_window] * part[in_image]
        change = (paint.clip(0, 255) - window)[in_window] * alpha[..., None]
        covered = alpha > 0.25
        if covered.sum() >= 4 and np.abs(change[covered]).mean() > MIN_VISIBLE_CHANGE * (window.mean() + 30):
            result[in_image] = (window[in_window] + strength * change).round()
            mask[in_image] = covered
            break
    return result, mask
