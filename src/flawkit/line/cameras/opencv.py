"""Devices, streams and video files, through OpenCV."""

import re
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np

from flawkit.errors import FlawkitError
from flawkit.line.cameras.base import Camera
from flawkit.line.frames import Frame

VIDEO_SUFFIXES = (".avi", ".mp4", ".m4v", ".mkv", ".mov", ".mjpeg", ".mjpg", ".mpg", ".mpeg", ".webm", ".wmv")
SILENT_SECONDS = 1.5  # without a frame, and the camera counts as lost
RETRY_SECONDS = 0.5
TIMEOUTS = [cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 5000]
# The frame that is arriving at a trigger was exposed before it, and the next one's exposure may have begun.
PASSED_OVER = 2


def _rgb(pixels: np.ndarray) -> np.ndarray:
    return pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)


class LiveCamera(Camera):
    """A thread reads every frame as it comes, so that none is ever left in a buffer."""

    def __init__(self, source: str, delay: float = 0) -> None:
        self._source, self._delay = source, delay
        self.name = re.sub(r"(?<=://).*@|\?.*", "", source)  # without a password
        self._arrived, self._closed = threading.Condition(), threading.Event()
        self._pixels: np.ndarray | None = None
        self._count, self._taken, self._heard = 0, 0, 0.0
        self._connections = 0
        self._thread = threading.Thread(target=self._keep_reading, daemon=True)
        self._thread.start()
        with self._arrived:
            self._arrived.wait_for(lambda: self._connections, 5)

    @property
    def problem(self) -> str | None:
        lost = self._pixels is None or time.monotonic() - self._heard > SILENT_SECONDS
        return f"the camera {self.name} gives no frames" if lost else None

    def take(self, seconds: float, triggered: bool = True) -> Frame:
        deadline = time.monotonic() + seconds
        if triggered and (problem := self.problem):
            return Frame(name=self.name, problem=problem)  # a frame after a reconnection would show another part
        time.sleep(self._delay if triggered else 0)
        with self._arrived:
            wanted, connections = self._count + PASSED_OVER + 1 if triggered else self._taken + 1, self._connections

            def is_broken() -> bool:
                return triggered and self._connections != connections

            self._arrived.wait_for(lambda: self._count >= wanted or is_broken(), deadline - time.monotonic())
            if self._count < wanted or is_broken() or self._pixels is None:
                self._taken = self._count
                return Frame(name=self.name, problem=f"the camera {self.name} gave no frame")
            self._taken, pixels = self._count, self._pixels
        return Frame(_rgb(pixels), self.name)

    def close(self) -> None:
        self._closed.set()
        self._thread.join(6)

    def _keep_reading(self) -> None:
        while not self._closed.is_set():
            if "://" in self._source:
                capture = cv2.VideoCapture(self._source, cv2.CAP_FFMPEG, TIMEOUTS)
            else:
                capture = cv2.VideoCapture(int(self._source) if self._source.isdecimal() else self._source)
            self._read(capture)
            capture.release()
            with self._arrived:
                self._pixels, self._connections = None, self._connections + 1
                self._arrived.notify_all()
            self._closed.wait(RETRY_SECONDS)

    def _read(self, capture: cv2.VideoCapture) -> None:
        asked, flowing = time.monotonic(), False
        while not self._closed.is_set():
            whole, pixels = capture.read()
            if not whole:
                return
            # What piled up while the stream was opened, or stood still, comes without a wait.
            waited = time.monotonic() - asked
            flowing = waited < SILENT_SECONDS and (flowing or waited > 0.5 / max(capture.get(cv2.CAP_PROP_FPS), 100))
            asked = time.monotonic()
            if flowing:
                with self._arrived:
                    self._connections += self._pixels is None
                    self._pixels, self._count, self._heard = pixels, self._count + 1, asked
                    self._arrived.notify_all()


def video_frames(path: Path) -> Iterator[Frame]:
    """Each frame of a video file, named FILE#NUMBER from 1. One that ends before its time ends with an error."""
    capture = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG)
    try:
        declared, count = int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0
        while (read := capture.read())[0]:
            count += 1
            yield Frame(_rgb(read[1]), f"{path}#{count}")
        if not count:
            yield Frame(name=str(path), problem="the file is no video that can be read")
        elif count < declared:
            yield Frame(name=f"{path}#{count + 1}", problem=f"the video breaks off after {count} of {declared} frames")
    finally:
        capture.release()


def frames_of(paths: Iterable[Path]) -> Iterator[Frame]:
    """Of image files and video files alike."""
    for path in paths:
        if path.suffix.lower() in VIDEO_SUFFIXES and path.is_file():
            yield from video_frames(path)
        else:
            yield Frame.from_file(path)


class VideoCamera(Camera):
    """Gives each frame in turn, once: for a trigger, or at the film's own pace."""

    def __init__(self, path: Path) -> None:
        capture = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG)
        if not capture.isOpened():
            raise FlawkitError(f"{path} is no video that can be read.")
        self.path, self._period, self._due = path, 1 / max(capture.get(cv2.CAP_PROP_FPS), 1), 0.0
        capture.release()
        self._frames, self._lock = video_frames(path), threading.Lock()

    @property
    def problem(self) -> str | None:
        return f"the video {self.path} has ended" if self.ended else None

    def take(self, seconds: float, triggered: bool = True) -> Frame:
        with self._lock:
            if not triggered:
                time.sleep(max(self._due - time.monotonic(), 0))
                self._due = time.monotonic() + self._period
            frame = next(self._frames, None)
            self.ended = frame is None
            return frame or Frame(name=str(self.path), problem=self.problem)
