"""Cameras: OpenCV's devices, streams and video files, Basler's, and a folder that stands in for one."""

from pathlib import Path

from flawkit.errors import FlawkitError
from flawkit.line.cameras.base import Camera
from flawkit.line.cameras.folder import FolderCamera
from flawkit.line.cameras.opencv import LiveCamera, VideoCamera

__all__ = ["Camera", "is_path", "open_camera"]

PYLON = "pylon:"


def is_path(source: str) -> bool:
    return not (source.isdecimal() or source.startswith((PYLON, "/dev/")) or "://" in source)


def open_camera(source: str, delay_ms: float = 0) -> Camera:
    """`delay_ms` is how long a stream's frames are on their way."""
    if source.startswith(PYLON):
        try:
            from flawkit.line.cameras.pylon import PylonCamera
        except ImportError:
            raise FlawkitError("A Basler camera needs pypylon: pip install pypylon") from None
        return PylonCamera(source.removeprefix(PYLON))
    if not is_path(source):
        return LiveCamera(source, delay_ms / 1000)
    if Path(source).is_dir():
        return FolderCamera(Path(source))
    if Path(source).is_file():
        return VideoCamera(Path(source))
    raise FlawkitError(
        f"There is no camera '{source}'. Give a device number, a stream, a video file, pylon:SERIAL or a folder."
    )
