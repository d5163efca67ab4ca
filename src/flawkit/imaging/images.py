"""Files, bytes and arrays to pixels. Training reads its images here too."""

import base64
import os
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from flawkit.errors import ImageError
from flawkit.imaging.decoding import decode, require_bounded

MAX_FILE_BYTES = 1_000_000_000

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | np.ndarray
Channels = Literal["rgb", "bgr"]


def read_bytes(path: Path) -> bytes:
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
        source = read_bytes(Path(source))
    if isinstance(source, bytes | bytearray | memoryview):
        source, channels = decode(bytes(source)), "rgb"
    if not isinstance(source, np.ndarray):
        raise ImageError(f"expected a path, bytes or a NumPy array, not {type(source).__name__}")
    if source.dtype not in (np.uint8, np.uint16):
        raise ImageError(f"pixels must be uint8 or uint16, not {source.dtype}")
    if not source.size or not (source.ndim == 2 or (source.ndim == 3 and source.shape[2] in (1, 3, 4))):
        raise ImageError(f"an array must be HW or HWC with 1, 3 or 4 channels, not {source.shape}")
    require_bounded(*source.shape[:2])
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
    """Grey, RGB or RGBA."""
    if pixels.ndim == 3:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGBA2BGRA if pixels.shape[2] == 4 else cv2.COLOR_RGB2BGR)
    return cv2.imencode(suffix, pixels, [cv2.IMWRITE_JPEG_QUALITY, 85] if "jp" in suffix else [])[1].tobytes()


def base64_jpeg(pixels: np.ndarray) -> str:
    return base64.b64encode(encode(pixels, ".jpg")).decode()
