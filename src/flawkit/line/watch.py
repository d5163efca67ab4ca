"""A hot folder: each image that a camera drops is judged once, when it is complete.

The log is the only state, so a verdict and the memory of having given it are one durable write.
"""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from flawkit.errors import FlawkitError
from flawkit.imaging.finding import find_images
from flawkit.runtime.inspector import Evidence, Inspector

POLL_SECONDS = 0.05
LOG_START = b'{"image": '


def _stamp(path: Path) -> str | None:
    """Changes whenever the file is written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return f"{status.st_size}:{status.st_mtime_ns}"


class HotFolder:
    """A file is complete when it decodes and has not changed for `settle` seconds.

    One that does not decode after `patience` seconds without a change is an error.
    """

    def __init__(
        self, inspector: Inspector, folder: Path, log: Path, settle: float = 0.25, patience: float = 30
    ) -> None:
        if not folder.is_dir():
            raise FlawkitError(f"{folder} is not a folder, so it cannot be watched.")
        self.inspector, self.folder, self.log = inspector, folder, log
        self.settle, self.patience = settle, patience
        self._judged = self._read_log()
        self._waiting: dict[str, tuple[str, float, bool]] = {}  # stamp, since when, whether decoding failed

    def _read_log(self) -> dict[str, str]:
        self.log.parent.mkdir(parents=True, exist_ok=True)
        judged = {}
        with self.log.open("a+b") as file:
            file.seek(0)
            line = b"\n"
            for number, line in enumerate(file):
                if number == 0 and not LOG_START.startswith(line.rstrip(b"\n")[: len(LOG_START)]):
                    raise FlawkitError(f"{self.log} is not a flawkit log. Choose another file for --log.")
                try:
                    record = json.loads(line)
                    judged[record["file"]] = record["stamp"]
                except (ValueError, KeyError):
                    continue  # torn by a power cut: that image is judged again
            if not line.endswith(b"\n"):
                _append(file, b"")
        return judged

    def poll(self) -> Iterator[Evidence]:
        """Judge what is ready now. Each result is in the log before it is yielded."""
        paths = {path.relative_to(self.folder).as_posix(): path for path in find_images(self.folder)}
        if paths:  # an empty listing may be a network share that is away for a moment
            self._judged = {name: stamp for name, stamp in self._judged.items() if name in paths}
        self._waiting = {name: state for name, state in self._waiting.items() if name in paths}
        for name, path in paths.items():
            stamp = _stamp(path)
            if stamp is None or self._judged.get(name) == stamp:
                continue
            if name not in self._waiting or self._waiting[name][0] != stamp:
                self._waiting[name] = stamp, time.monotonic(), False
            _, since, failed = self._waiting[name]
            if time.monotonic() - since < (self.patience if failed else self.settle):
                continue
            evidence = self.inspector.examine(path)
            if _stamp(path) != stamp:
                continue
            if evidence.pixels is None and not failed:
                self._waiting[name] = stamp, since, True
                continue
            with self.log.open("ab") as file:
                _append(file, json.dumps(evidence.result.to_dict() | {"file": name, "stamp": stamp}).encode())
            self._judged[name] = stamp
            del self._waiting[name]
            yield evidence

    def __iter__(self) -> Iterator[Evidence]:
        while True:
            yield from self.poll()
            time.sleep(POLL_SECONDS)


def _append(file: BinaryIO, line: bytes) -> None:
    file.write(line + b"\n")
    file.flush()
    os.fsync(file.fileno())
