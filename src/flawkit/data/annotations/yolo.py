"""YOLO: a text file for each image, with a line for each box or polygon, in shares of the image's size."""

import re
from collections.abc import Sequence
from pathlib import Path

from flawkit.data.annotations.model import Annotation, ImageIndex
from flawkit.data.drawings import box_corners
from flawkit.errors import FlawkitError
from flawkit.settings import read_yaml

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
_LINE = re.compile(r"\s*\d+(\.0*)?(\s+[-+]?[\d.]+(e[-+]?\d+)?){4}", re.IGNORECASE)


def recognises(text: str, file: Path, images: ImageIndex) -> bool:
    """An empty file says that its image has no objects."""
    return bool(_LINE.match(text)) or (not text.strip() and bool(images.with_stem(file.stem)))


def class_names(files: Sequence[Path]) -> tuple[dict[int, str], list[Path]]:
    """The names by number, and the files that give them."""
    found: dict[Path, dict[int, str]] = {}
    for file in files:
        if file.name.lower() in _NAME_LISTS:
            found[file] = dict(enumerate(map(str.strip, file.read_text("utf-8-sig", "replace").rstrip().splitlines())))
        elif file.suffix.lower() in (".yaml", ".yml") and re.search(
            rb"(?m)^(\xef\xbb\xbf)?names\s*:", file.read_bytes()
        ):
            names = read_yaml(file)["names"]
            pairs = names.items() if isinstance(names, dict) else enumerate(names or [])
            found[file] = {int(number): str(name) for number, name in pairs}
    first = next(iter(found), None)
    for file, names in found.items():
        if first and names != found[first]:
            raise FlawkitError(f"{first} and {file} name the classes differently. Remove the one that is out of date.")
    return found[first] if first else {}, list(found)


def read(text: str, file: Path, images: ImageIndex, names: dict[int, str]) -> list[Annotation]:
    annotation = Annotation(file, images.of_sidecar(file) or images.named(file.name, file))
    for line in filter(None, map(str.split, text.splitlines())):
        number, *values = map(float, line)
        if not all(-0.5 <= value <= 1.5 for value in values):
            raise ValueError("coordinates must be shares of the image's size, from 0 to 1")
        if names and number not in names:
            raise ValueError(f"class {number:g} has no name")
        if len(values) in (4, 5):  # the fifth is a detector's confidence
            x, y, width, height = values[:4]
            points = box_corners(x - width / 2, y - height / 2, width, height)
        elif len(values) >= 6:
            points = [list(point) for point in zip(values[::2], values[1::2])]
        else:
            raise ValueError(f"'{' '.join(line)}' is neither a box nor a polygon")
        annotation.add(names.get(int(number), f"class {number:g}"), "fractions", points)
    return [annotation]
