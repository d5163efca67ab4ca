"""A folder as a camera, so that a PLC program can be commissioned without one."""

import threading
from collections import deque
from pathlib import Path

from flawkit.errors import FlawkitError
from flawkit.imaging.finding import find_images
from flawkit.line.cameras.base import Camera
from flawkit.line.frames import Frame


class FolderCamera(Camera):
    """Gives its images in name order, and after the last starts again."""

    runs_free = False

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.Lock()
        self._coming: deque[Path] = deque()
        self._last: Path | None = None

    @property
    def problem(self) -> str | None:
        return None if self.folder.is_dir() else f"the camera's folder {self.folder} is gone"

    def take(self, seconds: float, triggered: bool = True) -> Frame:
        with self._lock:
            if not self._coming:
                try:
                    images = find_images(self.folder)
                except FlawkitError as error:
                    return Frame(problem=str(error))
                self._coming += [path for path in images if self._last and path > self._last] or images
            if not self._coming:
                return Frame(problem=self.problem or f"the camera's folder {self.folder} holds no image")
            self._last = path = self._coming.popleft()
        return Frame.from_file(path)
