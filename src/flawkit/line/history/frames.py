"""The frames of the history, as files under a limit. They are written in the background, so that no part waits."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import cv2
import numpy as np

from flawkit.errors import ImageError
from flawkit.imaging.decoding import image_format
from flawkit.imaging.images import encode, resize, to_grey
from flawkit.line.frames import Inspection

FRAMES = "frames"
WAITING_BYTES = 256_000_000
FOLDER_RESULTS = 1000
THUMBNAIL = 16
ROOM_BYTES = 20_000_000  # of passes that give way when the disk is full

Writing = Callable[[], AbstractContextManager[sqlite3.Connection]]


class Worth(IntEnum):
    """The least is removed first."""

    PASS = 0
    REJECT = 1
    LABELLED = 2


@dataclass
class _Waiting:
    product: str
    worth: Worth
    content: bytes | np.ndarray
    working: np.ndarray | None

    @property
    def size(self) -> int:
        return len(self.content) if isinstance(self.content, bytes) else self.content.nbytes


class FrameStore:
    def __init__(self, folder: Path, limit: int, writing: Writing, on_loss: Callable[[Exception], None]) -> None:
        self.folder, self.limit, self._writing, self._on_loss = folder / FRAMES, limit, writing, on_loss
        self._waiting: dict[tuple[int, str], _Waiting] = {}
        self._changed, self._closed, self._needs_room = threading.Condition(), False, False
        self._thread = threading.Thread(target=self._keep_writing, daemon=True)
        self._thread.start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def add(self, number: int, inspection: Inspection) -> None:
        worth = Worth.PASS if inspection.deciding.verdict == "pass" else Worth.REJECT
        with self._changed:
            for view, frame in inspection.frames.items():
                if frame.content is not None and self.limit:
                    detections = inspection.evidence[view].detections
                    working = detections[0].working if detections else None
                    self._waiting[number, view] = _Waiting(inspection.product, worth, frame.content, working)
            while len(self._waiting) > 1 and sum(item.size for item in self._waiting.values()) > WAITING_BYTES:
                dropped = self._waiting.pop(min(self._waiting, key=lambda key: self._waiting[key].worth))
                if dropped.worth > Worth.PASS:
                    self._on_loss(OSError("the disk is too slow for the frames"))
            self._changed.notify_all()

    def make_room(self) -> None:
        with self._changed:
            self._needs_room = True
            self._changed.notify_all()

    def settle(self, number: int, view: str) -> None:
        """Wait for a frame that is on its way to the disk."""
        with self._changed:
            self._changed.wait_for(lambda: (number, view) not in self._waiting, 10)

    def _keep_writing(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._needs_room or self._closed)
                if self._closed and not self._waiting:
                    return
                next_up, needs_room, self._needs_room = next(iter(self._waiting.items()), None), self._needs_room, False
            if next_up:
                try:
                    self._write(*next_up[0], next_up[1])
                except (sqlite3.Error, OSError, cv2.error) as error:
                    self._on_loss(error)
                    needs_room = True
            with suppress(sqlite3.Error, OSError):
                if needs_room:
                    self._remove(ROOM_BYTES, Worth.PASS)
                self._remove(self._stored_bytes() - self.limit, Worth.LABELLED)
            with self._changed:
                self._waiting.pop(next_up[0] if next_up else (0, ""), None)
                self._changed.notify_all()

    def _write(self, number: int, view: str, frame: _Waiting) -> None:
        content = frame.content if isinstance(frame.content, bytes) else encode(frame.content)
        name = f"{number // FOLDER_RESULTS}/{number}{view and f'-{view}'}.{suffix_of(content)}"
        small = None if frame.working is None else thumbnail(frame.working).tobytes()
        # The row comes first: a kill in between then leaves no file that the limit does not know of.
        with self._writing() as database:
            row = number, view, frame.product, frame.worth, name, len(content), small
            database.execute("INSERT INTO frames VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        try:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)
        except OSError:
            self._forget([(number, view, name)])
            raise

    def _stored_bytes(self) -> int:
        with self._writing() as database:
            return database.execute(
                "SELECT count FROM counters WHERE product = '' AND name = 'frame_bytes'"
            ).fetchone()[0]

    def _remove(self, excess: int, most: Worth) -> None:
        while excess > 0:
            with self._writing() as database:
                query = "SELECT result, view, file, bytes FROM frames WHERE worth <= ? ORDER BY worth, result LIMIT 32"
                rows = database.execute(query, (most,)).fetchall()
            if not rows:
                return
            doomed = []
            for number, view, name, size in rows:
                if excess > 0:
                    doomed.append((number, view, name))
                    excess -= size
            self._forget(doomed)

    def _forget(self, frames: list[tuple[int, str, str]]) -> None:
        for _, _, name in frames:
            with suppress(OSError):
                (self.folder / name).unlink(missing_ok=True)
                (self.folder / name).parent.rmdir()  # only if it is empty
        with self._writing() as database:
            database.executemany("DELETE FROM frames WHERE result = ? AND view = ?", [frame[:2] for frame in frames])


def suffix_of(content: bytes) -> str:
    try:
        return image_format(content)
    except ImageError:
        return "bin"


def thumbnail(pixels: np.ndarray) -> np.ndarray:
    return to_grey(resize(pixels, THUMBNAIL, THUMBNAIL))
