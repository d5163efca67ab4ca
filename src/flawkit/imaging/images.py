"""Files, bytes and arrays to pixels. Training reads its images here too."""

import base64
import io
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from PIL import Image

from flawkit.errors import FlawkitError, ImageError

MAX_PIXELS = 120_000_000
MAX_FILE_BYTES = 1_000_000_000
SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp"})
_FORMATS = ("PNG", "JPEG", "BMP", "TIFF", "WEBP")
_TOO_LARGE = f"the image has more than {MAX_PIXELS // 10**6} megapixels"

Source = str | os.PathLike[str] | bytes | np.ndarray
Channels = Literal["rgb", "bgr"]

# MAX_PIXELS is the limit; Pillow's lower one would only print a warning.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def visible_files(folder: Path) -> list[Path]:
    """Every file below a folder, leaving out what operating systems and editors hide there."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX", "@eaDir"))]
        found += (Path(parent, name) for name in names if not name.startswith("."))
    return sorted(found)


def find_images(folder: Path) -> list[Path]:
    return [path for path in visible_files(folder) if path.suffix.lower() in SUFFIXES]


def expand_folders(paths: Iterable[Path]) -> list[Path]:
    """Each folder replaced by the images below it."""
    found = []
    for path in paths:
        images = find_images(path) if path.is_dir() else [path]
        if not images:
            raise FlawkitError(f"{path} holds no PNG, JPEG, BMP, TIFF or WebP images.")
        found += images
    return found


def image_format(source: Path | bytes) -> str:
    """Read the header alone, and refuse what is no image or too large a one."""
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS) as header:
            if header.width * header.height > MAX_PIXELS:
                raise ImageError(_TOO_LARGE)
            return str(header.format).lower()
    except Image.DecompressionBombError:
        raise ImageError(_TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError):
        raise ImageError("the file is not a whole PNG, JPEG, BMP, TIFF or WebP image") from None


def _decode(content: bytes) -> np.ndarray:
    image_format(content)
    # These flags keep 16 bits and grey, drop alpha, and obey EXIF rotation.
    pixels = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_ANYDEPTH | cv2.IMREAD_ANYCOLOR)
    if pixels is None:
        raise ImageError("the image is truncated or damaged")
    return pixels


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise ImageError("there is no such file")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ImageError(f"the file is larger than {MAX_FILE_BYTES // 10**9} GB")
        return path.read_bytes()
    except OSError as error:
        raise ImageError(f"the file cannot be read: {error.strerror}") from None


def read_image(source: Source, channels: Channels = "rgb") -> np.ndarray:
    """Return HW grey or HWC RGB pixels, uint8 or uint16."""
    if channels not in ("rgb", "bgr"):
        raise ImageError(f"channels must be 'rgb' or 'bgr', not {channels!r}")
    if isinstance(source, str | os.PathLike):
        source = _read_bytes(Path(source))
    if isinstance(source, bytes):
        source, channels = _decode(source), "bgr"
    if not isinstance(source, np.ndarray):
        raise ImageError(f"expected a path, bytes or a NumPy array, not {type(source).__name__}")
    if source.dtype not in (np.uint8, np.uint16):
        raise ImageError(f"pixels must be uint8 or uint16, not {source.dtype}")
    if not source.size or not (source.ndim == 2 or (source.ndim == 3 and source.shape[2] in (1, 3, 4))):
        raise ImageError(f"an array must be HW or HWC with 1, 3 or 4 channels, not {source.shape}")
    if source.shape[0] * source.shape[1] > MAX_PIXELS:
        raise ImageError(_TOO_LARGE)
    if source.ndim == 2 or source.shape[2] == 1:
        return np.ascontiguousarray(source).reshape(source.shape[:2])
    if channels == "bgr":
        return cv2.cvtColor(source, cv2.COLOR_BGR2RGB)
    return np.ascontiguousarray(source[..., :3])


def to_8bit(pixels: np.ndarray, bit_depth: int) -> np.ndarray:
    """`bit_depth` is how many bits of a uint16 pixel the camera uses."""
    if pixels.dtype == np.uint8:
        return pixels
    white = 2**bit_depth - 1
    if pixels.max() > white:
        raise ImageError(f"a pixel is above {white}, the top of this product's {bit_depth}-bit range")
    return cv2.convertScaleAbs(pixels, alpha=255 / white)


def to_rgb(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB) if pixels.ndim == 2 else pixels


def to_grey(pixels: np.ndarray) -> np.ndarray:
    return pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)


def resize(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    """Halve while possible, then interpolate: nearly as smooth as area averaging, and far faster."""
    while True:
        rows, columns = pixels.shape[:2]
        half = (columns // 2 if columns >= 2 * width else columns, rows // 2 if rows >= 2 * height else rows)
        if half == (columns, rows):
            return pixels if half == (width, height) else cv2.resize(pixels, (width, height))
        pixels = cv2.resize(pixels, half)


def encode(pixels: np.ndarray, suffix: str = ".png") -> bytes:
    return cv2.imencode(suffix, pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1].tobytes()


def base64_jpeg(pixels: np.ndarray) -> str:
    return base64.b64encode(encode(pixels, ".jpg")).decode()
