"""Corrected images, in a folder that `teach` and `train` read."""

from pathlib import Path

from flawkit.files import short_digest, write_atomically
from flawkit.imaging.decoding import image_format
from flawkit.imaging.images import read_image

LABELS = ("good", "defect")


def _name(content: bytes) -> str:
    return f"part-{short_digest(content)}{short_digest(content[::-1])}.{image_format(content)}"


def save_correction(folder: Path, content: bytes, label: str) -> Path:
    """Keep the image as it was sent, in good/ or defect/. A second correction of one image replaces the first."""
    read_image(content)
    write_atomically(path := folder / label / _name(content), content)
    withdraw_correction(folder, content, but=label)
    return path


def withdraw_correction(folder: Path, content: bytes, but: str | None = None) -> None:
    for label in set(LABELS) - {but}:
        (folder / label / _name(content)).unlink(missing_ok=True)
