"""Files as cameras and people save them, and frames that must never pass."""

import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image

import flawkit
from flawkit.demo import pins
from flawkit.imaging.images import read_image, to_rgb
from flawkit.imaging.look import fit_ranges, measure_look, objection
from helpers import write_image


def turned(image, path):
    exif = Image.Exif()
    exif[274] = 6
    image.rotate(90, expand=True).save(path, exif=exif)


SAVERS = {
    "a.bmp": Image.Image.save,
    "a.TIFF": Image.Image.save,
    "零件 é (1).PNG": Image.Image.save,
    "a.webp": lambda image, path: image.save(path, lossless=True),
    "alpha.png": lambda image, path: image.convert("RGBA").save(path),
    "deep.png": lambda image, path: write_image(path, np.array(image)[..., ::-1].astype(np.uint16) * 257),
    "deep.tif": lambda image, path: write_image(path, np.array(image)[..., ::-1].astype(np.uint16) * 257),
    "turned.png": turned,
    "turned.tif": turned,
}


@pytest.mark.parametrize("name", SAVERS)
def test_a_file_is_judged_like_its_clean_twin(inspector, pit_image, tmp_path, name):
    SAVERS[name](Image.open(pit_image), tmp_path / name)
    twin, result = inspector.inspect(pit_image), inspector.inspect(tmp_path / name)
    assert (result.verdict, result.score, result.regions) == ("fail", twin.score, twin.regions)


@pytest.mark.parametrize("mode", ["L", "P", "LA"])
def test_grey_and_palette_files_score_like_their_rgb_twins(inspector, pit_image, tmp_path, mode):
    image = Image.open(pit_image).convert(mode)
    image.save(tmp_path / "a.png")
    twin = inspector.inspect(np.array(image.convert("RGB")))
    assert inspector.inspect(tmp_path / "a.png").score == float(twin.score)


def test_arrays_are_rgb_unless_said_otherwise_and_are_left_unchanged(inspector, pit_image):
    bgr = cv2.imread(str(pit_image))
    before = bgr.copy()
    scores = inspector.inspect(bgr, channels="bgr").score, inspector.inspect(bgr[..., ::-1]).score
    assert scores == (inspector.inspect(pit_image).score,) * 2
    assert (bgr == before).all()


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".bmp", ".tif", ".webp"])
@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.97])
def test_a_truncated_file_is_an_error(inspector, good_image, suffix, share):
    whole = cv2.imencode(suffix, cv2.imread(str(good_image)))[1].tobytes()
    result = inspector.inspect(whole[: int(len(whole) * share)])
    assert result.verdict == "error"
    assert "whole" in result.message or "truncated" in result.message


@pytest.mark.parametrize(
    "source",
    [
        b"not an image",
        "missing.png",
        np.full((224, 224, 3), np.nan),
        np.zeros((0, 0), np.uint8),
        np.zeros((3, 224, 224), np.uint8),
        None,
    ],
)
def test_what_is_no_image_is_an_error(inspector, source):
    result = inspector.inspect(source)
    assert (result.verdict, result.score) == ("error", None)
    assert "inspection failed" not in result.message


FRAMES = {
    "black": lambda image: image // 20,
    "blown out": lambda image: cv2.multiply(image, (6,) * 4),
    "out of focus": lambda image: cv2.GaussianBlur(image, (0, 0), 3),
    "another size": lambda image: cv2.resize(image, (640, 640)),
    "one pixel": lambda image: image[:1, :1],
    "empty belt": lambda image: cv2.resize(image[:24, :24], (224, 224)),
    "another product": lambda image: cv2.resize(pins.draw(np.random.default_rng(0), "good").image, (224, 224)),
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_strange_frame_never_passes_a_supervised_method(inspector, good_image, name):
    image = np.array(Image.open(good_image))
    assert inspector.inspect(image).verdict == "pass"
    result = inspector.inspect(FRAMES[name](image))
    assert result.verdict == "error"
    assert "unlike the training images" in result.message


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's memory figures")
@pytest.mark.parametrize("side", [11_000, 60_000])
def test_a_huge_image_is_refused_from_its_header_under_a_memory_cap(bundle, tmp_path, side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    (tmp_path / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(10**6))))
    script = f"""
import flawkit, psutil, resource
inspector = flawkit.Inspector({str(bundle)!r})
resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 10**8,) * 2)
print(inspector.inspect({str(tmp_path / "huge.png")!r}).message)
"""
    assert "more than 120 megapixels" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_a_12_bit_camera_is_recognised_at_training(spots, few_washers, tmp_path):
    for path in few_washers.glob("train/*good.png"):
        write_image(tmp_path / "good" / path.name, (cv2.imread(str(path)) * (4095 / 255)).round().astype(np.uint16))
    trained = flawkit.train(tmp_path, tmp_path / ".bundle", **spots)
    inspector, image = flawkit.Inspector(trained.bundle), np.array(Image.open(next(few_washers.glob("test/*good.png"))))
    assert trained.manifest.bit_depth == 12
    assert inspector.inspect((image * (4095 / 255)).round().astype(np.uint16)).score == inspector.inspect(image).score
    assert "12-bit range" in inspector.inspect(image.astype(np.uint16) * 257).message


@pytest.mark.parametrize("name", ["commutator", "tile"])
def test_the_guard_stops_blurred_and_blown_out_real_surfaces(real_data, name):
    samples = flawkit.Product.load(real_data / name).samples()
    seen, unseen = ([to_rgb(read_image(s.image)) for s in samples if s.split == split] for split in ("train", "test"))
    ranges = fit_ranges([measure_look(image, image.shape) for image in seen])

    def let_through(images):
        return np.mean([objection(measure_look(image, image.shape), ranges) is None for image in images])

    assert let_through(unseen) > 0.99
    assert let_through(cv2.GaussianBlur(image, (0, 0), 2.5) for image in unseen[::10]) < 0.05
    assert let_through(cv2.multiply(image, (10,) * 4) for image in unseen[::10]) == 0
