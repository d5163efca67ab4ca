"""`capture`: a camera's frames as files, to train on."""

import time
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from itertools import islice
from pathlib import Path

from flawkit.errors import FlawkitError
from flawkit.files import write_atomically
from flawkit.imaging.images import encode, read_image
from flawkit.line.cameras import open_camera

FRAME_SECONDS = 5


def capture(camera: str | int | Path, out: str | Path, count: int = 10, interval: float = 0) -> list[Path]:
    """Save `count` frames of a camera, `interval` seconds apart, as PNG files that are named by their time."""
    return list(captured(camera, out, islice(every(interval), count)))


def every(seconds: float) -> Iterator[None]:
    while True:
        yield
        time.sleep(seconds)


def captured(camera: str | int | Path, out: str | Path, triggers: Iterator[object]) -> Iterator[Path]:
    """Saves a frame whenever `triggers` yields, until a video ends."""
    with closing(open_camera(str(camera))) as device:
        for number, _ in enumerate(triggers, 1):
            frame = device.take(FRAME_SECONDS)
            if device.ended:
                return
            if frame.content is None:
                raise FlawkitError(f"No frame was saved: {frame.problem}.")
            path = Path(out, f"{datetime.now():%Y%m%d-%H%M%S-%f}-{number:04d}.png")
            write_atomically(path, encode(read_image(frame.content)))
            yield path
