"""What every annotation format is read into."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flawkit.data.names import Split
from flawkit.data.samples import Drawing
from flawkit.errors import FlawkitError


@dataclass
class Annotation:
    """What one file says of one image. `tags` label the whole image; `unticked` are tags that were offered, not set."""

    source: Path
    image: Path
    size: tuple[int, int] | None = None
    drawings: list[Drawing] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    unticked: list[str] = field(default_factory=list)
    split: Split | None = None

    def add(self, label: object, kind: str, points: Any) -> None:
        self.drawings.append(Drawing(str(label).strip(), kind, points, self.source, self.size))


def size_of(width: Any, height: Any) -> tuple[int, int] | None:
    """Some tools write no size, or zeros."""
    size = round(float(width or 0)), round(float(height or 0))
    return size if all(size) else None


class ImageIndex:
    """Finds the image that an annotation means."""

    def __init__(self, images: Sequence[Path]) -> None:
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for image in images:
            self._by_stem[image.stem.casefold()].append(image)

    def with_stem(self, stem: str) -> list[Path]:
        return self._by_stem.get(stem.casefold(), [])

    def of_sidecar(self, file: Path) -> Path | None:
        """The image that a file is named after, as `a.json` or `a.png.json`: beside it, or in a folder like its own."""
        found = self.with_stem(file.stem) or [i for i in self.with_stem(Path(file.stem).stem) if i.name == file.stem]
        return _closest(found, file, file) if found else None

    def named(self, name: str, file: Path) -> Path:
        wanted = Path(name.replace("\\", "/"))
        # Label Studio puts an id before the name of an upload.
        found = self.with_stem(wanted.stem) or self.with_stem(re.sub(r"^[0-9a-f]{8}(-|__)", "", wanted.stem))
        if not found:
            raise FlawkitError(
                f"{file} labels the image {name}, which is not in the data. Add it, or remove the label."
            )
        found = [image for image in found if image.suffix.lower() == wanted.suffix.lower()] or found
        if len(found) > 1:
            exact = [image for image in found if image.resolve() == (file.parent / wanted).resolve()]
            found = exact or [image for image in found if image.parts[-len(wanted.parts) :] == wanted.parts] or found
        return _closest(found, file.parent / wanted, file)


def _closest(images: Sequence[Path], place: Path, file: Path) -> Path:
    if len(images) == 1:
        return images[0]
    near = {part.casefold() for part in (*place.parent.parts, *re.split(r"[-_]", file.stem))}
    fits = [(image.parent == place.parent, sum(part.casefold() in near for part in image.parts)) for image in images]
    top = max(fits)
    first, *others = (image for image, fit in zip(images, fits) if fit == top)
    if others:
        raise FlawkitError(f"{file} fits both {first} and {others[0]}. Give the image's path from that file.")
    return first
