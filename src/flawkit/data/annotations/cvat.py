"""CVAT for images 1.1: one XML file with an element for each image."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from flawkit.data.annotations.model import Annotation, ImageIndex, size_of
from flawkit.data.drawings import box_corners, ellipse_corners, turned
from flawkit.data.names import split_named
from flawkit.errors import FlawkitError

_KINDS = {"polygon": "area", "polyline": "linestrip", "points": "points"}


def recognises(document: Any) -> bool:
    return isinstance(document, Element) and document.tag == "annotations"


def read(document: Element, file: Path, images: ImageIndex) -> list[Annotation]:
    if document.find("track") is not None:
        raise FlawkitError(f"{file} is CVAT's format for video. Export it as 'CVAT for images'.")
    annotations = []
    for entry in document.iterfind("image"):
        size, split = size_of(entry.get("width"), entry.get("height")), split_named(entry.get("subset", ""))
        annotation = Annotation(file, images.named(entry.attrib["name"], file), size, split=split)
        for shape in entry:
            if shape.tag == "tag":
                annotation.tags.append(shape.attrib["label"])
            else:
                annotation.add(shape.attrib["label"], *_shape(shape))
        annotations.append(annotation)
    return annotations


def _shape(shape: Element) -> tuple[str, Any]:
    def numbers(*names: str) -> list[float]:
        return [float(shape.attrib[name]) for name in names]

    rotation = float(shape.get("rotation", 0))
    if shape.tag == "box":
        x0, y0, x1, y1 = numbers("xtl", "ytl", "xbr", "ybr")
        return "area", turned(box_corners(x0, y0, x1 - x0, y1 - y0), rotation, ((x0 + x1) / 2, (y0 + y1) / 2))
    if shape.tag == "ellipse":
        return "area", turned(ellipse_corners(*numbers("cx", "cy", "rx", "ry")), rotation, numbers("cx", "cy"))
    if shape.tag == "mask":
        runs = [int(run) for run in shape.attrib["rle"].split(",")]
        return "cvat runs", (*map(int, numbers("left", "top", "width", "height")), runs)
    if shape.tag in _KINDS:
        return _KINDS[shape.tag], [list(map(float, point.split(","))) for point in shape.attrib["points"].split(";")]
    return shape.tag, None
