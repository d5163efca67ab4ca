"""Finding the pictures in a folder."""

import os
from collections.abc import Iterable
from pathlib import Path

from flawkit.errors import FlawkitError
from flawkit.imaging.decoding import FORMAT_NAMES

_READ = "png apng jpg jpeg jpe jfif mpo bmp dib tif tiff webp pgm ppm pbm pnm"
# A picture that cannot be read is an error. Passed over, it would look as if its part had passed.
_NOT_READ = (
    "gif heic heif avif jxl jp2 j2k jpx jxr wdp tga pcx psd exr hdr pfm pam qoi ras sgi dcm fits "
    "raw dng cr2 cr3 nef arw orf rw2 raf pef idb cdb hobj ima vips"
)
READABLE = frozenset(f".{suffix}" for suffix in _READ.split())
HIDDEN_FOLDERS = (".", "__MACOSX", "@eaDir", "$RECYCLE")
SUFFIXES = READABLE | {f".{suffix}" for suffix in _NOT_READ.split()}


def visible_files(folder: Path) -> list[Path]:
    """Every file below a folder, leaving out what operating systems and editors hide there."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse_unlisted, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith(HIDDEN_FOLDERS)]
        found += (Path(parent, name) for name in names if not name.startswith("."))
    return sorted(found)


def _refuse_unlisted(error: OSError) -> None:
    if isinstance(error, PermissionError) and Path(error.filename).name not in (
        "lost+found",
        "System Volume Information",
    ):
        raise FlawkitError(f"{error.filename} cannot be listed, so its images cannot be read: {error.strerror}.")


def is_picture(path: Path | str) -> bool:
    return os.path.splitext(path)[1].lower() in SUFFIXES  # noqa: PTH122 (a Path takes ten times as long)


def find_images(folder: Path) -> list[Path]:
    return [path for path in visible_files(folder) if is_picture(path)]


def no_images(folder: Path) -> FlawkitError:
    return FlawkitError(f"{folder} holds no {FORMAT_NAMES} images.")


def expand_folders(paths: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """Each folder replaced by the images below it; and the other files that lie there."""
    images, others = [], []
    for path in paths:
        files = visible_files(path) if path.is_dir() else []
        found = [file for file in files if is_picture(file)] if path.is_dir() else [path]
        if not found:
            raise no_images(path)
        images += found
        others += [file for file in files if not is_picture(file)]
    return images, others
