"""Labelme and COCO JSON."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from flawkit.data.samples import Drawing
from flawkit.errors import FlawkitError

PART_LABELS = ("part", "outline")


def read_annotations(files: Sequence[Path], images: Sequence[Path]) -> tuple[dict[Path, list[Drawing]], bool]:
    """The drawings of each annotated image, and whether any file is COCO. Other JSON files are passed over."""
    by_name = defaultdict(list)
    for image in images:
        by_name[image.name].append(image)
    by_stem = {image.with_suffix(""): image for image in images}
    drawings: dict[Path, list[Drawing]] = {}
    has_coco = False
    for file in files:
        try:
            document = json.loads(file.read_bytes())
            if isinstance(document, dict) and "shapes" in document:
                # The name comes first: `imagePath` goes stale when a pair of files is renamed.
                image = by_stem.get(file.with_suffix("")) or _locate(document["imagePath"], file, by_name)
                drawings[image] = [
                    _drawing(s["label"], s.get("shape_type") or "polygon", s["points"]) for s in document["shapes"]
                ]
            elif isinstance(document, dict) and {"images", "annotations"} <= document.keys():
                drawings |= _coco(document, file, by_name)
                has_coco = True
        except (ValueError, KeyError, TypeError) as error:
            raise FlawkitError(f"{file} is not valid Labelme or COCO JSON: {error!r}") from None
    return drawings, has_coco


def _drawing(label: str, kind: str, points: Any) -> Drawing:
    return Drawing(label.strip(), kind, np.array(points, float).reshape(-1, 2).tolist())


def _locate(name: str, file: Path, by_name: dict[str, list[Path]]) -> Path:
    relative = Path(name.replace("\\", "/"))
    found = by_name.get(relative.name, [])
    if len(found) > 1:
        exact = [image for image in found if image.resolve() == (file.parent / relative).resolve()]
        found = exact or [image for image in found if image.parts[-len(relative.parts) :] == relative.parts]
    if len(found) != 1:
        raise FlawkitError(
            f"{file} names the image {name}, and {len(found)} images match it. Give its path from that file."
        )
    return found[0]


def _coco(document: dict[str, Any], file: Path, by_name: dict[str, list[Path]]) -> dict[Path, list[Drawing]]:
    images = {entry["id"]: _locate(entry["file_name"], file, by_name) for entry in document["images"]}
    labels = {entry["id"]: entry["name"] for entry in document["categories"]}
    drawings: dict[Path, list[Drawing]] = {image: [] for image in images.values()}
    for entry in document["annotations"]:
        label, outline = labels[entry["category_id"]], entry.get("segmentation")
        if isinstance(outline, dict):
            found = [Drawing(label, "rle", outline)]
        elif outline:
            found = [_drawing(label, "polygon", polygon) for polygon in outline]
        else:
            x, y, width, height = entry["bbox"]
            found = [_drawing(label, "rectangle", [x, y, x + width - 1, y + height - 1])]
        drawings[images[entry["image_id"]]] += found
    return drawings
