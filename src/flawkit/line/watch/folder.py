"""From files that come and change to frames. A frame that was seen and could not be judged is an error."""

import logging
import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from flawkit.errors import FlawkitError, ImageError
from flawkit.imaging.images import read_image
from flawkit.line.frames import Frame
from flawkit.line.watch.scanner import Scanner, stamp_of

POLL_SECONDS = 0.05
SETTLE_SECONDS = 0.25
PATIENCE_SECONDS = 30
TURN_SECONDS = 0.1  # of judging, before the folder is looked at again
HELD_FRAMES = 16
REMEMBERED_FILES = 1_000_000
REWRITE_NANOSECONDS = 100_000_000

log = logging.getLogger(__name__)


@dataclass
class Arrival:
    """`name` is the file's path below the folder."""

    name: str
    stamp: str
    frame: Frame


@dataclass
class _Waiting:
    stamp: str
    since: float = field(default_factory=time.monotonic)
    content: bytes | None = None
    incomplete: bool = False


def _date(stamp: str) -> int:
    return int(stamp.partition(":")[2])


def _decoding_problem(content: bytes | None) -> str | None:
    try:
        read_image(content or b"")
    except ImageError as error:
        return str(error)
    return None


class HotFolder:
    """A file is complete when it decodes and has not changed for `settle` seconds.

    One that cannot be read or decoded after `patience` seconds without a change is an error. `judged` has the stamps of
    the files that an earlier run judged. A file that is away for a while is still remembered when it comes back.
    """

    def __init__(
        self,
        folder: Path,
        judged: Mapping[str, str],
        settle: float = SETTLE_SECONDS,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        if not folder.is_dir():
            raise FlawkitError(f"{folder} is not a folder, so it cannot be watched.")
        self.folder, self.settle, self.patience = folder, settle, patience
        self.problem: str | None = None
        self._judged = dict(judged)
        self._scanner = Scanner(folder, self._judged)
        self._waiting: dict[str, _Waiting] = {}

    def poll(self) -> Iterator[Arrival]:
        """What is ready now, in the order in which it came."""
        if not self._is_there():
            return
        changed = self._scanner.changed()
        for name in list(islice(self._waiting, 4 * HELD_FRAMES)):
            if stamp := stamp_of(self.folder / name):
                changed[name] = stamp
            else:
                yield from self._on_vanished(name, changed)
        for name, stamp in sorted(changed.items(), key=lambda item: (_date(item[1]), item[0])):
            if name not in self._waiting or self._waiting[name].stamp != stamp:
                yield from self._on_written(name, stamp)
        turn_ends = time.monotonic() + TURN_SECONDS
        for name, waiting in list(self._waiting.items()):
            if frame := self._completed(name, waiting):
                yield self._done(name, frame)
                if time.monotonic() > turn_ends:
                    return

    @property
    def pause(self) -> float:
        """Before the next poll."""
        return POLL_SECONDS / 10 if len(self._waiting) > HELD_FRAMES else POLL_SECONDS

    def _is_there(self) -> bool:
        there = self.folder.is_dir() and os.access(self.folder, os.R_OK)
        problem = None if there else f"the hot folder {self.folder} is gone, or cannot be read"
        if problem != self.problem:
            log.warning("%s", f"No parts are judged: {problem}." if problem else f"{self.folder} is back.")
        self.problem = problem
        return there

    def _on_written(self, name: str, stamp: str) -> Iterator[Arrival]:
        """The content is held from the first sight, to tell a file that grows from one that is replaced."""
        before = self._waiting.pop(name, None)
        waiting = _Waiting(stamp)
        if len(self._waiting) < HELD_FRAMES or (before and before.content):
            content = Frame.from_file(self.folder / name).content
            waiting.content = content if isinstance(content, bytes) else None
        self._waiting[name] = waiting
        if before and _was_another_frame(before, waiting):
            why = "the file was written again before it could be judged"
            yield Arrival(name, before.stamp, Frame(before.content, str(self.folder / name), why))

    def _on_vanished(self, name: str, changed: Mapping[str, str]) -> Iterator[Arrival]:
        waiting = self._waiting[name]
        renamed = any(stamp == waiting.stamp for other, stamp in changed.items() if other not in self._waiting)
        if renamed or not (self.folder / name).parent.is_dir() or _decoding_problem(waiting.content):
            del self._waiting[name]
        else:
            why = "the file was removed before it could be judged"
            yield self._done(name, Frame(waiting.content, str(self.folder / name), why))

    def _completed(self, name: str, waiting: _Waiting) -> Frame | None:
        age = time.monotonic() - waiting.since
        if age < (self.patience if waiting.incomplete else self.settle):
            return None
        frame = Frame.from_file(self.folder / name)
        if stamp_of(self.folder / name) != waiting.stamp:
            return None
        if age >= self.patience:
            return frame
        if not isinstance(frame.content, bytes):  # locked: it is tried again at each poll
            return None
        waiting.incomplete = bool(_decoding_problem(frame.content))
        return None if waiting.incomplete else frame

    def _done(self, name: str, frame: Frame) -> Arrival:
        stamp = self._waiting.pop(name).stamp
        self._judged.pop(name, None)
        self._judged[name] = stamp
        if len(self._judged) > REMEMBERED_FILES:
            for old in list(islice(self._judged, 1000)):
                if known := self._judged.pop(old):
                    self._judged |= {old: known} if (self.folder / old).exists() else {}
        return Arrival(name, stamp, frame)


def _was_another_frame(before: _Waiting, now: _Waiting) -> bool:
    """A file that is being written only grows, or fills the zeros that were reserved for it."""
    if before.content is None or _decoding_problem(before.content):
        return False
    if now.content == before.content:
        return _date(now.stamp) - _date(before.stamp) > REWRITE_NANOSECONDS
    return not (now.content or b"").startswith(before.content.rstrip(b"\0"))
