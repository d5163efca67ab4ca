"""Which pixels of a mask image mark a defect, however it was painted."""

from pathlib import Path

import cv2
import numpy as np

from flawkit.errors import ImageError
from flawkit.imaging.decoding import decode
from flawkit.imaging.images import read_bytes

MOST_CLASSES = 16  # a mask with more values has soft edges
SOFT_RIM = 3  # pixels
VOID_RIM = 10
VOID_COLOUR = (224, 224, 192)  # Pascal VOC's index 255
FIRST_GREY = 32  # lower values are class numbers


def _pixels(path: Path) -> np.ndarray:
    try:
        return np.atleast_3d(decode(read_bytes(path), alpha=True))
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from None


def read_marks(path: Path) -> np.ndarray:
    pixels, is_jpeg = _pixels(path), path.suffix.lower() in (".jpg", ".jpeg")
    strength = _strength(pixels)
    values = _values(strength)
    if len(values) > MOST_CLASSES or (is_jpeg and len(values) > 2):
        return _above_half_of_own_peak(strength)
    marked = strength > 0
    if len(values) < 3:
        return marked
    if pixels.shape[2] >= 3:
        void = (pixels[..., :3] == VOID_COLOUR).all(2)
    else:
        void = (strength == 255) & (values[-2] < FIRST_GREY)
    for rim, width in ((void, VOID_RIM), (marked & (strength <= values[-1] / 2), SOFT_RIM)):
        if _is_rim(rim, marked & ~rim, width):
            return marked & ~rim
    return marked


def _values(plane: np.ndarray) -> np.ndarray:
    return np.flatnonzero(np.bincount(plane.ravel())) if plane.dtype.kind == "u" else np.unique(plane)


def _strength(pixels: np.ndarray) -> np.ndarray:
    """How far each pixel is from the background."""
    if pixels.shape[2] == 4 and np.ptp(pixels[..., 3]):
        opaque = pixels[pixels[..., 3] > 0, :3].max(1)
        painted_on_black = opaque.any() and (opaque == 0).mean() > 0.5
        if not painted_on_black:
            return pixels[..., 3]
    colours = pixels[..., :3]
    if colours.shape[2] == 3 and not np.ptp(colours, axis=2).any():
        colours = colours[..., :1]
    background = _background(colours)
    return (np.maximum(colours, background) - np.minimum(colours, background)).max(2)


def _background(colours: np.ndarray) -> np.ndarray:
    """What fills nearly all of the border and most of the image; otherwise black, or failing that the commonest."""
    black = np.zeros(colours.shape[2], colours.dtype)
    border = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    found, counts = np.unique(border, axis=0, return_counts=True)
    commonest = found[counts.argmax()]
    if not commonest.any() or (colours == commonest).all():  # a mask of one colour marks everything
        return black
    surrounds = counts.max() > 0.75 * len(border) and (colours == commonest).all(2).mean() > 0.5
    return commonest if surrounds or (colours.shape[2] == 3 and colours.any(2).all()) else black


def _above_half_of_own_peak(strength: np.ndarray) -> np.ndarray:
    count, pieces = cv2.connectedComponents((strength > strength.max() / 6).view(np.uint8))
    peaks, inside = np.zeros(count), pieces > 0
    np.maximum.at(peaks, pieces[inside], strength[inside])
    peaks[peaks < strength.max() / 4] = np.inf  # the background, and the ringing of a JPEG
    return strength > peaks[pieces] / 2


def _is_rim(rim: np.ndarray, core: np.ndarray, width: int) -> bool:
    """Whether `rim` is a thin band that lies all around `core`."""
    if not (rim.any() and core.any()):
        return False
    distance = cv2.distanceTransform((~core).view(np.uint8), cv2.DIST_L2, 3)
    return bool(distance[rim].max() <= width and rim[(distance > 0) & (distance < 1.2)].mean() > 0.8)


def is_plain(path: Path) -> bool:
    """Whether a mask has a single colour. Among masks that are black on white, a white one marks nothing."""
    return not np.ptp(_pixels(path), axis=(0, 1)).any()


def on_white(path: Path) -> bool:
    return bool(_background(_pixels(path)[..., :3]).any())


def looks_like_mask(path: Path) -> bool:
    """A photo has noise and shading. A mask is a few flat colours, but for its edges."""
    try:
        pixels = _pixels(path)
    except ImageError:
        return False
    _, counts = np.unique(pixels.sum(2)[::2, ::2], return_counts=True)
    return bool(np.sort(counts)[-4:].sum() > 0.98 * counts.sum() and counts.max() > 0.5 * counts.sum())
