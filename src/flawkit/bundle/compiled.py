"""Compiled graphs kept on disk, so that a second start is quick. The cache is never needed, and may be deleted."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from flawkit.files import write_atomically

CACHE_VARIABLE = "FLAWKIT_CACHE"
KEPT_GRAPHS = 24
_DIGEST_BYTES = 32
_UNUSABLE = (OSError, RuntimeError)  # the latter where the user has no home


def _path(key: object) -> Path | None:
    """None if the cache is turned off."""
    folder = os.environ.get(CACHE_VARIABLE, "~/.cache/flawkit")
    return Path(folder, f"{hashlib.sha256(repr(key).encode()).hexdigest()}.compiled").expanduser() if folder else None


def recall(key: object) -> bytes | None:
    """OpenVINO's own cache has no checksum, and damaged weights would change verdicts."""
    with suppress(*_UNUSABLE):
        if path := _path(key):
            with path.open("rb") as file:
                expected, content = file.read(_DIGEST_BYTES), file.read()
            return content if hashlib.sha256(content).digest() == expected else None
    return None


def remember(key: object, content: bytes) -> None:
    with suppress(*_UNUSABLE):
        if path := _path(key):
            write_atomically(path, hashlib.sha256(content).digest() + content)
            for old in sorted(path.parent.glob("?" * 64 + ".compiled"), key=os.path.getmtime)[:-KEPT_GRAPHS]:
                old.unlink()
