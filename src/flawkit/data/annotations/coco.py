"""COCO: one JSON file that lists images and their annotations."""

from pathlib import Path
from typing import Any

from flawkit.data.annotations.model import Annotation, ImageIndex, size_of
from flawkit.data.drawings import box_corners, turned
from flawkit.data.names import split_named


def recognises(document: Any) -> bool:
    return isinstance(document, dict) and {"images", "annotations"} <= document.keys()


def read(document: dict[str, Any], file: Path, images: ImageIndex) -> list[Annotation]:
    labels = {entry["id"]: entry["name"] for entry in document.get("categories", [])}
    by_id = {
        entry["id"]: Annotation(
            file,
            images.named(entry["file_name"], file),
            size_of(entry.get("width"), entry.get("height")),
            split=split_named(file.stem),
        )
        for entry in document["images"]
    }
    for entry in document["annotations"]:
        if "caption" not in entry:
            _add(by_id[entry["image_id"]], labels[entry["category_id"]], entry)
    return list(by_id.values())


def _add(annotation: Annotation, label: str, entry: dict[str, Any]) -> None:
    outline = entry.get("segmentation") or []
    if isinstance(outline, dict):
        annotation.add(label, "coco runs", outline)
    elif polygons := [polygon for polygon in outline if polygon]:
        for polygon in polygons if isinstance(polygons[0], list) else [outline]:
            annotation.add(label, "polygon", polygon)
    elif not entry.get("bbox"):  # a label for the whole image
        annotation.tags.append(label)
    elif any(entry["bbox"]):  # some exporters give an image without objects a box of zeros
        x, y, width, height = entry["bbox"]
        rotation = (entry.get("attributes") or {}).get("rotation") or 0
        annotation.add(
            label, "area", turned(box_corners(x, y, width, height), rotation, (x + width / 2, y + height / 2))
        )
