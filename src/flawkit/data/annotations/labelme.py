"""Labelme: a JSON file for each image."""

from pathlib import Path
from typing import Any

from flawkit.data.annotations.model import Annotation, ImageIndex, size_of


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and ("shapes" in document or {"flags", "imagePath"} <= document.keys())


def read(document: dict[str, Any], file: Path, images: ImageIndex) -> list[Annotation]:
    # The file's own name comes first: `imagePath` goes stale when a pair of files is renamed.
    image = images.of_sidecar(file) or images.named(document["imagePath"], file)
    annotation = Annotation(file, image, size_of(document.get("imageWidth"), document.get("imageHeight")))
    for name, ticked in (document.get("flags") or {}).items():
        if not name.startswith("__"):  # Labelme's own, such as __ignore__
            (annotation.tags if ticked else annotation.unticked).append(name)
    for shape in document.get("shapes") or []:
        kind = shape.get("shape_type") or "polygon"
        annotation.add(shape["label"], kind, (shape["points"], shape["mask"]) if kind == "mask" else shape["points"])
    return [annotation]
