"""A picture of the part masks that a method trained on, for a person to check."""

from collections.abc import Sequence

import cv2
import numpy as np

from flawkit.data.examples import Example
from flawkit.imaging.images import encode
from flawkit.runtime.overlay import OUTLINE, contact_sheet


def parts_sheet(examples: Sequence[Example]) -> bytes:
    pictures = []
    for example in examples:
        part = np.zeros_like(example.mask) if example.part is None else example.part.view(np.uint8)
        contours, _ = cv2.findContours(part, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        pictures.append(cv2.drawContours(example.image.copy(), contours, -1, OUTLINE, 2))
    return encode(contact_sheet([pictures[start : start + 6] for start in range(0, len(pictures), 6)]))
