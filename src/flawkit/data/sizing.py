"""The working size: as small as it may be while thin defects survive."""

from collections.abc import Sequence

import numpy as np

from flawkit.data.survey import Record
from flawkit.imaging.framing import Framing

WORKING_PIXELS = 100_000
SMALL_PART = 0.25  # of the frame; cropping to a larger part gains little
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


def usual_shape(records: Sequence[Record], crop: tuple[int, int, int, int] | None = None) -> tuple[int, int]:
    height, width = np.quantile([record.shape for record in records], 0.6, axis=0).round().astype(int).tolist()
    x0, y0, x1, y1 = crop or (0, 0, width, height)
    return max(min(y1, height) - y0, 1), max(min(x1, width) - x0, 1)


def choose_framing(
    records: Sequence[Record],
    pixels: int = WORKING_PIXELS,
    min_defect_px: float | None = None,
    image_size: tuple[int, int] | None = None,
    may_tile: bool = True,
    crop: tuple[int, int, int, int] | None = None,
) -> Framing:
    """`pixels` is the budget of a network input, and `image_size` a height and width that the user chose."""
    height, width = usual_shape(records, crop)
    if image_size:
        rows, columns = (_on_grid(side) for side in image_size)
        return Framing(height=rows, width=columns, scale=min(rows / height, columns / width), crop=crop)
    scale = min((pixels / (height * width)) ** 0.5, 1)
    if thin := min_defect_px:
        needed = min(SURVIVING_WIDTH / thin, 1)
        largest = (STRETCH * pixels / (height * width)) ** 0.5
        if needed > largest and may_tile:
            rows, columns = (min(TILE_SIDE, _on_grid(side * needed)) for side in (height, width))
            return Framing(height=rows, width=columns, scale=needed, mode="tile", crop=crop)
        scale = max(scale, min(needed, largest))
    rows, columns = _on_grid(height * scale), _on_grid(width * scale)
    return Framing(height=rows, width=columns, scale=min(rows / height, columns / width, 1), crop=crop)
