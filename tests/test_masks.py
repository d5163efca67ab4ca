"""Mask images, however they were painted."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from flawkit.data.masks import read_mask
from helpers import square_mask, write_image

SQUARE = square_mask(value=1)
RIM = cv2.dilate(SQUARE, np.ones((5, 5))) - SQUARE


def coloured(foreground, background):
    return np.where(SQUARE[..., None], foreground, background).astype(np.uint8)


def halves(left, right):
    return SQUARE * np.where(np.arange(64) < 14, left, right).astype(np.uint8)


STYLES = {
    "0 and 1": SQUARE,
    "0 and 255": SQUARE * 255,
    "16 bits": SQUARE.astype(np.uint16) * 65535,
    "soft rim": SQUARE * 255 + RIM * 90,
    "blurred": cv2.GaussianBlur(SQUARE * 255, (3, 3), 0.5),
    "void rim": SQUARE * 3 + RIM * 255,
    "two greys": halves(38, 113),
    "a class and white": halves(1, 255),
    "black on white": 255 - SQUARE * 255,
    "red on black": coloured((0, 0, 128), (0, 0, 0)),
    "a colour map": coloured((36, 231, 253), (84, 1, 68)),
    "red on white": coloured((0, 0, 255), (255, 255, 255)),
    "white in alpha": coloured((255, 255, 255, 255), (255, 255, 255, 0)),
    "black in alpha": coloured((0, 0, 0, 120), (0, 0, 0, 0)),
    "opaque": coloured((255, 255, 255, 255), (0, 0, 0, 255)),
}


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("style", STYLES)
def test_masks_in_every_style(tmp_path, style, suffix):
    assert (read_mask(write_image(tmp_path / f"m{suffix}", STYLES[style]), (64, 64)) == SQUARE).all()


def test_a_palette_with_two_classes_and_a_void_rim(tmp_path):
    image = Image.fromarray(halves(1, 2) + RIM * 255, "P")
    image.putpalette([0, 0, 0, 128, 0, 0, 0, 64, 0, *[0] * 756, 224, 224, 192])
    image.save(tmp_path / "m.png")
    assert (read_mask(tmp_path / "m.png", (64, 64)) == SQUARE).all()


@pytest.mark.parametrize("quality", [75, 95, 100])
def test_a_compressed_mask_keeps_its_fainter_class(tmp_path, quality):
    pixels = square_mask() + square_mask(40, 100)
    cv2.imwrite(str(tmp_path / "m.jpg"), pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])
    assert (read_mask(tmp_path / "m.jpg", (64, 64)) == (pixels > 0)).all()


@given(st.lists(st.integers(1, 255), min_size=1, max_size=4))
def test_every_class_counts_whatever_its_grey(tmp_path_factory, greys):
    pixels = sum(square_mask(2 + 15 * index, grey) for index, grey in enumerate(greys))
    path = write_image(tmp_path_factory.mktemp("mask") / "m.png", pixels)
    assert (read_mask(path, (64, 64)) == (pixels > 0)).all()
