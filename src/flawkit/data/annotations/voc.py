"""Pascal VOC: an XML file for each image."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from flawkit.data.annotations.model import Annotation, ImageIndex, size_of


def recognises(document: Any) -> bool:
    return isinstance(document, Element) and document.tag == "annotation"


def read(document: Element, file: Path, images: ImageIndex) -> list[Annotation]:
    image = images.of_sidecar(file) or images.named(document.findtext("filename", file.stem), file)
    annotation = Annotation(file, image, size_of(document.findtext("size/width"), document.findtext("size/height")))
    for item in document.iterfind("object"):
        # VOC counts pixels from 1.
        corners = [float(item.findtext(f"bndbox/{name}", "")) - 1 for name in ("xmin", "ymin", "xmax", "ymax")]
        annotation.add(item.findtext("name", ""), "rectangle", corners)
    return [annotation]
