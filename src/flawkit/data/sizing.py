"""The working size: as small as it may be while thin defects survive."""

from collections.abc import Sequence

import numpy as np

from flawkit.data.survey import Record
from flawkit.imaging.framing import Framing

WORKING_PIXELS = 100_000
SURVIVING_WIDTH = 3.0  # working pixels that a thin defect should keep
STRETCH = 2.5  # how far past the pixel budget one input may grow before the image is tiled
TILE_SIDE = 384
GRID = 16
LEAST_SIDE = 64


def thin_defect_width(records: Sequence[Record]) -> float | None:
    """The width that nine defective images in ten exceed with their widest defect."""
    widths = [max(record.defect_widths) for record in records if record.defect_widths]
    return float(np.quantile(widths, 0.1)) if widths else None


def _on_grid(length: float) -> int:
    return max(round(length / GRID) * GRID, LEAST_SIDE)


def choose_framing(
    records: Sequence[Record],
    pixels: int = WORKING_PIXELS,
    min_defect_px: float | None = None,
    image_size: tuple[int, int] | None = None,
    may_tile: bool = True,
) -> Framing:
    """`pixels` is the budget of a network input, and `image_size` a height and width that the user chose."""
    height, width = np.quantile([record.shape for record in records], 0.6, axis=0)
    if image_size:
        rows, columns = (_on_grid(side) for side in image_size)
        return Framing(height=rows, width=columns, scale=min(rows / height, columns / width))
    scale = min((pixels / (height * width)) ** 0.5, 1)
    if thin := min_defect_px or thin_defect_width(records):
        needed = min(SURVIVING_WIDTH / thin, 1)
        largest = (STRETCH * pixels / (height * width)) ** 0.5
        if needed > largest and may_tile:
            rows, columns = (min(TILE_SIDE, _on_grid(side * needed)) for side in (height, width))
            return Framing(height=rows, width=columns, scale=needed, mode="tile")
        scale = max(scale, min(needed, largest))
    rows, columns = _on_grid(height * scale), _on_grid(width * scale)
    return Framing(height=rows, width=columns, scale=min(rows / height, columns / width, 1))
