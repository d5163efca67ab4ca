"""Label Studio's JSON export: a list of tasks, with coordinates in percent."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from flawkit.data.annotations.model import Annotation, ImageIndex, size_of
from flawkit.data.drawings import box_corners, ellipse_corners, turned
from flawkit.data.names import UNTYPED
from flawkit.imaging.finding import is_picture


def recognises(document: Any) -> bool:
    task = document[0] if isinstance(document, list) and document else document
    return isinstance(task, dict) and {"data", "annotations"} <= task.keys()


def read(document: Any, file: Path, images: ImageIndex) -> list[Annotation]:
    """A task that nobody has finished is left out, since nothing says that its image is good."""
    annotations = []
    for task in document if isinstance(document, list) else [document]:
        for finished in (item for item in task["annotations"] if not item.get("was_cancelled")):
            annotation = Annotation(file, images.named(_image_name(task["data"]), file))
            _add_results(annotation, finished["result"])
            annotations.append(annotation)
    return annotations


def _image_name(data: dict[str, Any]) -> str:
    """From an address such as /data/upload/1/0a1b2c3d-a.png or /data/local-files/?d=parts/a.png."""
    names = (unquote(value).rpartition("?d=")[2].partition("?")[0] for value in data.values() if isinstance(value, str))
    return [name for name in names if is_picture(Path(name))][0]  # noqa: RUF015


def _add_results(annotation: Annotation, results: list[dict[str, Any]]) -> None:
    values = [(result, result.get("value", {})) for result in results]
    # A region that is drawn with one tool and labelled with another has two results with one id.
    labels = {
        result.get("id"): names[0]
        for result, value in values
        for key, names in value.items()
        if key.endswith("labels") and names
    }
    for result, value in values:
        if not value.keys() & {"x", "points", "rle"}:
            annotation.tags += value.get("choices", []) + [path[-1] for path in value.get("taxonomy", [])]
            continue
        annotation.size = size = size_of(result["original_width"], result["original_height"])
        own = next((names[0] for key, names in value.items() if key.endswith("labels") and names), None)
        annotation.add(own or labels.get(result.get("id"), UNTYPED), *_shape(value, np.divide(size or 0, 100)))


def _shape(value: dict[str, Any], percent: np.ndarray) -> tuple[str, Any]:
    if "rle" in value:
        return "brush", value["rle"]
    if "points" in value:
        return "area", (value["points"] * percent).tolist()
    x, y = (value["x"], value["y"]) * percent
    if "radiusX" in value:
        corners = ellipse_corners(x, y, *((value["radiusX"], value["radiusY"]) * percent))
    elif "height" in value:
        corners = box_corners(x, y, *((value["width"], value["height"]) * percent))
    else:
        return "point", [[float(x), float(y)]]
    return "area", turned(corners, value.get("rotation") or 0, (x, y))
