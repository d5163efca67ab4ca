"""A picture of how a data set was read, for a person to check."""

import io
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, PngImagePlugin

from flawkit.data.examples import shrink_mask
from flawkit.data.masks import read_mask
from flawkit.data.names import GOOD
from flawkit.data.survey import Record
from flawkit.files import SIGNATURE, require_replaceable, write_atomically
from flawkit.imaging.images import read_image, resize, to_rgb
from flawkit.runtime.overlay import COLOURS, contact_sheet

COLUMNS = 8
MOST_ROWS = 30
CELL = 220


def write_sheet(path: Path, records: Sequence[Record]) -> None:
    """A row for each label, with images from all over its files, and their masks in red."""
    require_replaceable(path)
    by_label = defaultdict(list)
    for record in records:
        by_label[record.sample.label].append(record)
    labels = sorted(by_label, key=lambda label: (label != GOOD, -len(by_label[label]), label))[:MOST_ROWS]
    rows = [[_picture(record) for record in _spread(by_label[label])] for label in labels]
    sheet = contact_sheet(rows, [f"{label}: {len(by_label[label])}" for label in labels], CELL)
    content, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Comment", SIGNATURE)
    Image.fromarray(sheet).save(content, "PNG", pnginfo=notes)
    write_atomically(path, content.getvalue())


def _spread(records: Sequence[Record]) -> list[Record]:
    return [records[index] for index in np.unique(np.linspace(0, len(records) - 1, COLUMNS).astype(int))]


def _picture(record: Record) -> np.ndarray:
    pixels = read_image(record.sample.image)
    height, width = (max(side * CELL // max(record.shape), 1) for side in record.shape)
    picture = to_rgb(cv2.convertScaleAbs(resize(pixels, height, width), alpha=255 / (record.peak_16bit or 255)))
    if record.mask_box and (mask := read_mask(record.sample.mask, record.shape)) is not None:
        marked = shrink_mask(mask, height, width)
        picture[marked > 0] = picture[marked > 0] * 0.7 + np.multiply(COLOURS["fail"], 0.3)
        contours, _ = cv2.findContours(cv2.dilate(marked, None), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
        cv2.drawContours(picture, contours, -1, COLOURS["fail"], 1)
    return picture
