"""Files as cameras and people save them, and frames that must never pass."""

import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageOps

import flawkit
from flawkit.demo import pins
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image, to_rgb
from flawkit.imaging.look import measure_look
from flawkit.runtime.guard import fit_ranges, objection
from helpers import cli, write_image


def turned(image, path):
    exif = Image.Exif()
    exif[274] = 6
    image.rotate(90, expand=True).save(path, exif=exif)


def with_preview(image, path):
    tifffile.imwrite(path, np.array(image))
    tifffile.imwrite(path, np.array(image)[::4, ::4], subfiletype=1, append=True)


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
    "a.ppm": Image.Image.save,
    "zstd.tif": lambda image, path: tifffile.imwrite(path, np.array(image), compression="zstd"),
    "lzw.tif": lambda image, path: image.save(path, compression="tiff_lzw"),
    "tiled.tif": lambda image, path: tifffile.imwrite(
        path, np.array(image), tile=(64, 64), bigtiff=True, byteorder=">"
    ),
    "planar.tif": lambda image, path: tifffile.imwrite(
        path, np.array(image).transpose(2, 0, 1) * np.uint16(257), photometric="rgb", planarconfig="separate"
    ),
    "alpha.tif": lambda image, path: tifffile.imwrite(
        path, np.dstack([image, np.full((224, 224), 90, np.uint8)]), photometric="rgb", extrasamples=["unassalpha"]
    ),
    "preview.tif": with_preview,
}


@pytest.mark.parametrize("name", SAVERS)
def test_a_file_is_judged_like_its_clean_twin(inspector, pit_image, tmp_path, name):
    SAVERS[name](Image.open(pit_image), tmp_path / name)
    twin, result = inspector.inspect(pit_image), inspector.inspect(tmp_path / name)
    assert (result.verdict, result.score, result.regions) == ("fail", twin.score, twin.regions)


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
@pytest.mark.parametrize("mode", ["L", "P", "LA", "1"])
def test_grey_and_palette_files_score_like_their_rgb_twins(inspector, pit_image, tmp_path, mode, name):
    image = Image.open(pit_image).convert(mode)
    image.save(tmp_path / name)
    twin = inspector.inspect(np.array(image.convert("RGB")))
    assert inspector.inspect(tmp_path / name).score == float(twin.score)


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_undone(pit_image, tmp_path, name, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    Image.open(pit_image).crop((0, 0, 160, 96)).save(tmp_path / name, exif=exif)
    expected = np.array(ImageOps.exif_transpose(Image.open(tmp_path / name)))
    assert cv2.absdiff(read_image(tmp_path / name), expected).mean() < 1


@pytest.mark.parametrize("name", ["a.tif", "a.png", "a.webp"])
def test_a_defect_on_a_later_page_cannot_pass(inspector, good_image, pit_image, tmp_path, name):
    Image.open(good_image).save(tmp_path / name, save_all=True, append_images=[Image.open(pit_image)])
    assert "holds 2 pictures" in inspector.inspect(tmp_path / name).message


@pytest.mark.parametrize("kept", [0.3, 0.6, 0.9])
@pytest.mark.parametrize("rest", [2, 400])
def test_a_jpeg_that_lost_data_and_kept_its_end_is_an_error(inspector, good_image, kept, rest):
    whole = cv2.imencode(".jpg", cv2.imread(str(good_image)))[1].tobytes()
    assert "truncated or damaged" in inspector.inspect(whole[: int(kept * len(whole))] + whole[-rest:]).message


@pytest.mark.parametrize("value", [0, 128, 255])
@pytest.mark.parametrize(
    "lost", [np.s_[157:], np.s_[:8], np.s_[100:102], np.s_[:, 200:], np.s_[20:50, 90:130]], ids=str
)
def test_a_frame_with_a_blank_part_never_passes(inspector, washers, lost, value):
    for path in sorted((washers / "test").iterdir())[:10]:
        image = read_image(path).copy()
        image[lost] = value
        assert inspector.inspect(image).verdict != "pass"


def test_sensor_noise_is_stopped(inspector, good_image):
    noisy = read_image(good_image) + np.random.default_rng(0).normal(0, 6, (224, 224, 3))
    assert "noise" in inspector.inspect(noisy.clip(0, 255).astype(np.uint8)).message


def test_inspect_passes_over_no_picture_in_silence(bundle, good_image, tmp_path):
    for name in ("a.ppm", "b.gif", "c.jp2"):
        Image.open(good_image).save(tmp_path / name)
    (tmp_path / "notes.txt").touch()
    run = cli("inspect", bundle, tmp_path)
    assert (run.status, "1 passed, 0 failed, 2 could not be judged" in run.out, "notes.txt" in run.err) == (
        2,
        True,
        True,
    )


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
    ranges = fit_ranges([measure_look(image, image, Areas()) for image in seen])

    def let_through(images):
        return np.mean([objection(measure_look(image, image, Areas()), ranges) is None for image in images])

    assert let_through(unseen) > 0.99
    assert let_through(cv2.GaussianBlur(image, (0, 0), 2.5) for image in unseen[::10]) < 0.05
    assert let_through(cv2.multiply(image, (10,) * 4) for image in unseen[::10]) == 0


@pytest.mark.parametrize("quality", [85, 95])
def test_the_guard_lets_good_frames_through_as_jpeg(inspector, washers, quality):
    for path in washers.glob("test/*good.png"):
        saved = cv2.imencode(".jpg", cv2.imread(str(path)), [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
        assert inspector.inspect(saved).message is None
