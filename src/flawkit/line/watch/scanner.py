"""Finding new and rewritten files in a large folder, at a cost that does not grow with those already judged.

It polls, since network shares send no notice of changes.
"""

import os
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from flawkit.imaging.finding import HIDDEN_FOLDERS, is_picture

SWEPT_ENTRIES = 200  # in each look
RECENT_FILES = 32
LIVELY_FOLDERS = 64


def stamp_of(path: str | Path) -> str | None:
    """Size and date, which change whenever the file is written."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return f"{status.st_size}:{status.st_mtime_ns}"


class Scanner:
    """Each look covers the folders and files that changed last, and one more stretch of a sweep through the rest."""

    def __init__(self, root: Path, judged: Mapping[str, str]) -> None:
        self._root, self._judged = f"{root}/", judged
        self._folders: dict[str, str | None] = {"": None}  # with their stamps, the one that changed last at the end
        self._recent: deque[str] = deque(maxlen=RECENT_FILES)
        self._sweep: Iterator[str | None] = iter(())

    def changed(self) -> dict[str, str]:
        """Files, by their path below the root, whose stamp is not the one that was judged."""
        names = set(self._recent)
        for folder in dict.fromkeys(["", *islice(reversed(self._folders), LIVELY_FOLDERS)]):
            names.update(self._new_in(folder))
        stretch = list(islice(self._sweep, SWEPT_ENTRIES))
        if len(stretch) < SWEPT_ENTRIES:
            self._sweep = self._everything("")
            stretch += islice(self._sweep, SWEPT_ENTRIES - len(stretch))
        stamps = {name: stamp_of(self._root + name) for name in names.union(filter(None, stretch))}
        changed = {name: stamp for name, stamp in stamps.items() if stamp and stamp != self._judged.get(name)}
        self._recent.extend(changed.keys() - set(self._recent))
        return changed

    def _new_in(self, folder: str) -> Iterator[str]:
        """A folder's own date changes when a file is put into it, but not when one is rewritten."""
        stamp = stamp_of(self._root + folder)
        if stamp and stamp == self._folders.get(folder):
            return
        self._folders.pop(folder, None)
        if stamp:
            self._folders[folder] = stamp
            for name in self._listing(folder, unjudged=True):
                if not name.endswith("/"):
                    yield name
                elif name not in self._folders:
                    yield from self._new_in(name)

    def _everything(self, folder: str) -> Iterator[str | None]:
        yield from self._new_in(folder)
        for name in self._listing(folder):
            yield None if name.endswith("/") else name
            if name.endswith("/"):
                yield from self._everything(name)

    def _listing(self, folder: str, unjudged: bool = False) -> Iterator[str]:
        """The names of folders end in a slash."""
        known = self._judged if unjudged else ()
        with suppress(OSError), os.scandir(self._root + folder) as entries:
            for entry in entries:
                if (name := folder + entry.name) in known or entry.name.startswith("."):
                    continue
                if entry.is_dir():
                    if not entry.name.startswith(HIDDEN_FOLDERS):
                        yield f"{name}/"
                elif is_picture(name):
                    yield name
