"""Shape, size and surface."""

import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.demo import draw_product, pins
from flawkit.imaging.outlines import gauge
from helpers import cli, write_image


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    return draw_product("pins", tmp_path_factory.mktemp("pins"), 150, 45)


@pytest.fixture(scope="module")
def trained(product, tmp_path_factory):
    return flawkit.train(product, tmp_path_factory.mktemp("pin"), args={"steps": 400}, precision="f32")


def draw(fault, seed=0):
    return pins.draw(np.random.default_rng([99, seed]), fault)


@given(st.integers(0, 1000))
def test_a_coarse_mask_is_refined_below_a_pixel(seed):
    pin = draw("good", seed)
    coarse = cv2.resize(np.roll(pin.part, (2, -1), (0, 1)).astype(np.float32), (96, 96), interpolation=cv2.INTER_AREA)
    part = gauge(coarse, np.array([448 / 96] * 2), pin.image)
    assert part.length == pytest.approx(pin.length / pins.MM_PER_PIXEL, abs=0.5)
    assert part.width == pytest.approx(pins.DIAMETER / pins.MM_PER_PIXEL, abs=0.9)


@pytest.mark.parametrize(("burr", "length"), [(10, 3000), (60, 3060)])
def test_only_a_burr_of_up_to_16_pixels_is_passed_over_on_a_large_part(burr, length):
    image = np.full((1500, 3600), 40, np.uint8)
    image[400:1100, 300:3300] = 200
    coarse = cv2.resize((image > 100).astype(np.float32), (120, 50), interpolation=cv2.INTER_AREA)
    image[730:770, 3300 : 3300 + burr] = 200
    assert gauge(coarse, np.array([30.0, 30.0]), image).length == pytest.approx(length, abs=3)


def test_size_limits_pick_the_method_that_gauges(trained):
    assert trained.manifest.method == "prior-cae"
    assert "cannot gauge" in next(
        candidate.verdict for candidate in trained.choice.candidates if candidate.name == "segdec"
    )
    assert trained.parts_sheet.exists()


def test_each_reason_is_scored(trained, product):
    accuracy = flawkit.evaluate(trained.bundle, product).figures["accuracy_by_reason"]
    assert list(accuracy) == ["shape", "size", "surface"]
    assert min(accuracy.values()) > 0.9


def test_a_result_says_by_how_much(trained):
    pin = draw("long")
    result = flawkit.Inspector(trained.bundle).inspect(pin.image).to_dict()
    assert (result["verdict"], result["shape"], result["size"]["unit"]) == ("fail", "normal", "mm")
    assert "size" in result["reasons"]
    assert result["size"]["length"] == pytest.approx(pin.length, abs=0.03)


def test_an_empty_frame_a_cut_part_and_another_resolution_never_pass(trained):
    inspector, pin = flawkit.Inspector(trained.bundle), draw("good")
    empty = np.where(cv2.dilate(pin.part.view(np.uint8), np.ones((31, 31))), np.uint8(60), pin.image)
    to_edge = np.flatnonzero(pin.part.any(0))[0] + 12
    cut = np.pad(pin.image[:, to_edge:], ((0, 0), (0, to_edge)), "edge")
    inspector.manifest.guard = {}  # each must be stopped on its own account
    messages = [inspector.inspect(image).message for image in (empty, cut, cv2.resize(pin.image, (460, 460)))]
    for message, expected in zip(messages, ("no part", "cut by the edge", "sizes hold for images of")):
        assert expected in message


def test_calibrate_finds_the_scale_from_a_known_part(trained, tmp_path):
    bundle, pin = shutil.copytree(trained.bundle, tmp_path / "pin"), draw("good")
    run = cli(
        "calibrate", bundle, "--reference", write_image(tmp_path / "known.png", pin.image), "--length", 2 * pin.length
    )
    assert run.status == 0
    assert flawkit.Inspector(bundle).manifest.size.mm_per_pixel == pytest.approx(2 * pins.MM_PER_PIXEL, rel=0.002)


def test_without_shape_labels_an_unusual_outline_fails(trained):
    inspector = flawkit.Inspector(trained.bundle)
    inspector.manifest.guard = {}
    inspector.manifest.detectors[0].shapes = ["normal"] * 3
    assert [inspector.inspect(draw(fault).image).shape for fault in ("good", "slanted", "stuck")] == [
        "normal",
        "unusual",
        "unusual",
    ]


def test_a_stray_piece_beside_the_part_fails_it(trained):
    inspector, pin = flawkit.Inspector(trained.bundle), draw("good")
    y, x = np.unravel_index(
        cv2.distanceTransform((~pin.part[90:-90, 30:-30]).view(np.uint8), 2, 3).argmax(), (268, 388)
    )
    stray = cv2.circle(pin.image.copy(), (int(x) + 30, int(y) + 90), 14, 235, cv2.FILLED)
    clean, result = inspector.inspect(pin.image), inspector.inspect(stray)
    x0, y0, x1, y1 = result.regions[0].box
    assert (clean.verdict, result.verdict, x0 < x + 30 < x1, y0 < y + 90 < y1) == ("pass", "fail", True, True)
