"""`inspect`, from the command line and from Python."""

import csv
import io
import json
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

import flawkit
from helpers import cli, write_image


def test_regions_lie_on_the_defect_and_name_its_type(inspector, washers):
    defective = [
        sample for sample in flawkit.Product.load(washers).samples() if sample.split == "test" and sample.defective
    ]
    named = 0
    for sample in defective:
        result = inspector.inspect(sample.image)
        assert (result.verdict, result.reasons) == ("fail", ["surface"])
        (x0, y0, x1, y1), mask = result.regions[0].box, cv2.imread(str(sample.mask), 0)
        assert mask[y0:y1, x0:x1].sum() > 0.5 * mask.sum()
        assert result.regions[0].area <= (x1 - x0) * (y1 - y0) < 80 * 80
        assert result.regions[0].score == result.score > result.threshold
        named += result.regions[0].type == sample.label
    assert named >= 0.8 * len(defective) > 0


def test_jsonl_is_the_contract_and_a_bad_file_stops_nothing(bundle, good_image, pit_image, tmp_path):
    (tmp_path / "empty.png").touch()
    run = cli("inspect", bundle, good_image, tmp_path / "empty.png", pit_image, "--format", "jsonl")
    good, bad, pit = map(json.loads, run.out.splitlines())
    assert list(pit) == ["image", "verdict", "score", "threshold", "reasons", "regions", "ms", "bundle", "time"]
    assert list(pit["regions"][0]) == ["box", "area", "score", "type"]
    assert (good["verdict"], good["regions"], bad["verdict"], pit["verdict"], run.status) == (
        "pass",
        [],
        "error",
        "fail",
        2,
    )
    assert bad["message"]


def test_exit_status(bundle, good_image, pit_image, tmp_path):
    assert [cli("inspect", bundle, *paths).status for paths in ([good_image], [good_image, pit_image], [tmp_path])] == [
        0,
        1,
        2,
    ]


def test_a_folder_gives_the_verdicts_of_single_calls_in_order(bundle, inspector, washers):
    lines = map(json.loads, cli("inspect", bundle, washers / "test", "--format", "jsonl").out.splitlines())
    singles = [inspector.inspect(path) for path in sorted((washers / "test").iterdir())]
    assert [(line["image"], line["score"]) for line in lines] == [
        (r.image, pytest.approx(r.score, abs=1e-3)) for r in singles
    ]


def test_names_stay_text(bundle, good_image, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("=1+1.png", "[red]a\x1b[2J.png"):
        shutil.copy(good_image, name)
    assert (
        next(csv.DictReader(io.StringIO(cli("inspect", bundle, "=1+1.png", "--format", "csv").out)))["image"]
        == "'=1+1.png"
    )
    assert "[red]a\\x1b[2J.png" in cli("inspect", bundle, "[red]a\x1b[2J.png").out


def test_overlays_of_equally_named_images_do_not_collide(bundle, good_image, pit_image, tmp_path):
    for folder, source in (("in/a/x", good_image), ("in/b/x", pit_image)):
        write_image(tmp_path / folder / "1.png", cv2.imread(str(source)))
    cli("inspect", bundle, tmp_path / "in", "--overlays", tmp_path / "out")
    assert len(list((tmp_path / "out").iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "unwanted"), [(["--help"], {"torch", "openvino"}), (["inspect"], {"torch", "anomalib", "scipy"})]
)
def test_what_is_never_imported(bundle, good_image, arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "flawkit_cli", *arguments, bundle, good_image]
    imported = {
        line.split("|")[-1].strip()
        for line in subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    }
    assert "typer" in imported
    assert not imported & unwanted


def test_inspection_opens_no_connection(bundle, good_image, monkeypatch):
    for name in ("CI", "OPENVINO_TELEMETRY_OPTOUT", "NNCF_CI"):
        monkeypatch.delenv(name, raising=False)
    script = f"""
import os, sys
network = ("socket.connect", "socket.getaddrinfo", "urllib.Request")
sys.addaudithook(lambda event, _: os._exit(3) if event in network else None)
import flawkit
print(flawkit.Inspector({str(bundle)!r}).inspect({str(good_image)!r}).verdict, os.environ["OPENVINO_TELEMETRY_OPTOUT"])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "pass 1\n"


@pytest.mark.parametrize(
    "areas", [{"ignore": [[0, 0, 112, 224]]}, {"inspect": [[[112, 0], [224, 0], [224, 224], [112, 224]]]}]
)
def test_what_lies_in_an_ignored_area_changes_nothing(spots, few_washers, tmp_path, areas):
    inspector = flawkit.Inspector(flawkit.train(few_washers, tmp_path, image_size=(96, 96), **spots, **areas).bundle)
    clean = cv2.imread(str(next(few_washers.glob("test/*good.png"))))
    hidden, shown = clean.copy(), clean.copy()
    hidden[:, :112] = np.random.default_rng(0).integers(0, 255, (224, 112, 3))
    shown[100:120, 165:185] = 0
    clean, hidden, shown = (inspector.inspect(image, "bgr") for image in (clean, hidden, shown))
    assert (hidden.verdict, hidden.score) == ("pass", clean.score)
    assert shown.verdict == "fail"
    assert all(region.box[0] >= 108 for region in shown.regions)


def test_a_part_fails_if_any_view_does_and_a_missing_view_is_an_error(
    bundle, own_bundle, good_image, pit_image, tmp_path
):
    files = {"1_top": good_image, "1_side": good_image, "2_top": good_image, "2_side": pit_image, "3_top": good_image}
    for name, source in files.items():
        write_image(tmp_path / "in" / f"{name}.png", cv2.imread(str(source)))
    run = cli("inspect", bundle, tmp_path / "in", "--view", "top", "--view", f"side={own_bundle}", "--format", "jsonl")
    parts = [json.loads(line) for line in run.out.splitlines()]
    assert ([part["verdict"] for part in parts], run.status) == (["pass", "fail", "error"], 2)
    assert parts[2]["views"]["side"]["message"] == "the view 'side' is missing"
    assert flawkit.Station({"a": bundle, "b": bundle}).inspect({"a": good_image, "b": pit_image}).reasons == ["surface"]
