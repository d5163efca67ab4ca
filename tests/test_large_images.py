import cv2
import numpy as np
import pytest

import flawkit
from helpers import write_image


def plate(seed, pits=()):
    rng = np.random.default_rng(seed)
    image = cv2.resize(rng.integers(135, 165, (750, 1024), np.uint8), (4096, 3000))
    mask = np.zeros_like(image)
    for x, y in pits:
        cv2.ellipse(mask, ((x, y), (5, 5), 0), 255, cv2.FILLED)
    return np.where(mask, np.uint8(50), image), mask


@pytest.mark.slow
def test_a_6_pixel_pit_is_found_in_12_megapixels_also_across_a_tile_border(tmp_path):
    for index in range(14):
        image, mask = plate(index, np.random.default_rng(index).integers(50, 2900, (6 * (index < 3), 2)).tolist())
        write_image(tmp_path / ("ng" if mask.any() else "ok") / f"{index}.bmp", image)
        if mask.any():
            write_image(tmp_path / f"masks/{index}.png", mask)
    trained = flawkit.train(tmp_path, tmp_path / ".bundle", model="segdec", args={"steps": 80}, precision="bf16")
    framing, inspector = trained.manifest.detectors[0].framing, flawkit.Inspector(trained.bundle)
    assert framing.mode == "tile"
    border = round(framing.width / framing.scale)
    pits = [(border, border), (2000, 1234), (4080, 2985)]
    result = inspector.inspect(plate(50, pits)[0])
    centres = sorted(((x0 + x1) / 2, (y0 + y1) / 2) for x0, y0, x1, y1 in (region.box for region in result.regions))
    assert len(centres) == 3
    assert np.abs(np.subtract(centres, pits)).max() < 10
    assert inspector.inspect(plate(51)[0]).verdict == "pass"
