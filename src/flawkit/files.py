"""Writing files so that a crash leaves no half of one, and nobody else's file is replaced."""

import hashlib
import os
import secrets
import time
from datetime import datetime
from pathlib import Path

from flawkit.errors import FlawkitError

SIGNATURE = "Written by flawkit"
REPLACE_SECONDS = 5


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def short_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def utc_text(moment: datetime, precision: str = "seconds") -> str:
    return moment.isoformat(timespec=precision).replace("+00:00", "Z")


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _replace(source: Path, target: Path) -> None:
    """Windows refuses while a reader, an indexer or a virus scanner has either file open, which is seldom for long."""
    deadline = time.monotonic() + REPLACE_SECONDS
    while True:
        try:
            source.replace(target)
            return
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def path_from(folder: Path, path: Path) -> str:
    """Relative, unless the two lie on different drives."""
    path, folder = path.resolve(), folder.resolve()
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()


def require_replaceable(path: Path) -> None:
    """Refuse a path that holds anything but a text that flawkit signed."""
    if path.exists():
        with path.open("rb") as file:
            if SIGNATURE.encode() not in file.read(200):
                raise FlawkitError(f"{path} exists and flawkit did not write it. Move it, or choose another place.")


def write_signed(path: Path, text: str) -> None:
    """Write a text whose first lines hold SIGNATURE."""
    require_replaceable(path)
    write_atomically(path, text.encode(errors="replace"))


def require_empty_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FlawkitError(f"{folder} exists and is not an empty folder. Choose a new one.")
