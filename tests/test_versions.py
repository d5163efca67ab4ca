"""No command loses a version, and rules change with no training."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.bundle.manifest import DefectArea
from flawkit.bundle.versions import KEPT_VERSIONS
from flawkit.imaging.images import read_image
from helpers import STORED, cli, contents, drawn_washers


def test_rollback_walks_back_exactly_and_can_be_undone(own_bundle, tmp_path):
    states = [contents(own_bundle)]
    for arguments in (["--threshold", "3"], [drawn_washers(tmp_path / "good", "good", 2)]):
        assert cli("calibrate", own_bundle, *arguments).status == 0
        states.append(contents(own_bundle))
    listed = json.loads(cli("versions", own_bundle, "--format", "json").out)
    assert [(item["number"], item["command"], item["current"]) for item in listed] == [
        (1, "train", False),
        (2, "calibrate", False),
        (3, "calibrate", True),
    ]
    assert (listed[1]["threshold"], listed[2]["good"] - listed[0]["good"]) == (3, 2)
    for version, state in ((None, 1), (None, 0), (listed[2]["id"], 2), ("2", 1)):
        assert cli("rollback", own_bundle, *filter(None, [version])).status == 0
        assert states[state].items() <= contents(own_bundle).items()
        assert flawkit.Inspector(own_bundle).bundle.id == listed[state]["id"]
    assert "The versions are 1, 2, 3" in cli("rollback", own_bundle, "9").err


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_format_is_kept_as_it_was(version, tmp_path):
    bundle = shutil.copytree(STORED / f"format-{version}", tmp_path / "old")
    before = contents(bundle)
    assert "no earlier version" in cli("rollback", bundle).err
    flawkit.calibrate(bundle, threshold=50)
    flawkit.rollback(bundle)
    assert before.items() <= contents(bundle).items()


def test_only_so_many_are_kept_and_their_files_go_with_them(own_bundle, tmp_path):
    (own_bundle / "mine.txt").write_text("mine")
    first = flawkit.Inspector(own_bundle).manifest.training.seen
    flawkit.calibrate(own_bundle, drawn_washers(tmp_path / "good", "good", 1))
    for threshold in range(KEPT_VERSIONS - 1):
        assert (own_bundle / first).exists()
        flawkit.calibrate(own_bundle, threshold=threshold)
    assert [version.number for version in flawkit.versions(own_bundle)] == list(range(2, KEPT_VERSIONS + 2))
    assert ((own_bundle / first).exists(), (own_bundle / "mine.txt").exists()) == (False, True)
    assert flawkit.rollback(own_bundle, 2).current


def test_a_damaged_manifest_can_be_rolled_back_and_a_damaged_version_cannot(own_bundle):
    flawkit.calibrate(own_bundle, threshold=3)
    (own_bundle / "manifest.json").write_text("{")
    assert flawkit.rollback(own_bundle).number == 1
    flawkit.calibrate(own_bundle, threshold=4)
    next(own_bundle.glob("*.bin")).write_bytes(b"")
    assert "missing or changed" in cli("rollback", own_bundle).err


def test_writers_at_once_all_take_effect(own_bundle, inspector, tmp_path):
    folders = [drawn_washers(tmp_path / f"{seed}/good", "good", 2, seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda folder: flawkit.calibrate(own_bundle, folder), folders))
    assert [version.good - len(inspector.manifest.calibration.good) for version in flawkit.versions(own_bundle)] == [
        0,
        2,
        4,
        6,
        8,
    ]


@pytest.mark.parametrize("writes", range(4))
def test_a_kill_at_any_write_leaves_a_whole_version(own_bundle, inspector, good_image, tmp_path, writes):
    script = f"""
import os, sys, flawkit
left = iter(range({writes}))
os.fsync = lambda _: next(left, None) is None and os._exit(9)
flawkit.calibrate(*sys.argv[1:])
"""
    folder = drawn_washers(tmp_path / "good", "good", 1)
    assert (
        subprocess.run(
            [sys.executable, "-c", script, own_bundle, folder], env=os.environ | {"FLAWKIT_CACHE": ""}
        ).returncode
        == 9
    )
    assert flawkit.Inspector(own_bundle).inspect(good_image).verdict == "pass"
    flawkit.calibrate(own_bundle, threshold=3)
    assert flawkit.rollback(own_bundle, 1).id == inspector.bundle.id


def marked(path, *discs):
    image = read_image(path).copy()
    for centre, radius in discs:
        cv2.circle(image, centre, radius, (45, 38, 25), cv2.FILLED, cv2.LINE_AA)
    return image


TOP, BOTTOM = (112, 46), (112, 178)


@pytest.fixture(params=["own_bundle", pytest.param("teachable", marks=pytest.mark.slow)])
def any_bundle(request):
    if request.param == "teachable":
        request.getfixturevalue("untaught")
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    "rule", [["--ignore", "90,24,134,68"], ["--inspect", "0,112,224,224"], ["--ignore", "70,10 150,10 112,110"]]
)
def test_areas_change_with_no_training(any_bundle, good_image, washers, rule):
    images = [marked(good_image, *discs) for discs in ([(TOP, 6)], [(BOTTOM, 5)], [(TOP, 6), (BOTTOM, 5)])]
    assert flawkit.Inspector(any_bundle).inspect(images[0]).verdict == "fail"
    assert cli("calibrate", any_bundle, *rule).status == 0
    inspector = flawkit.Inspector(any_bundle)
    results = list(inspector.inspect_many(images))
    assert [result.verdict for result in results] == ["pass", "fail", "fail"]
    assert results[2].regions[0].box[1] > 112
    assert sum(result.verdict != "pass" for result in inspector.inspect_many(washers.glob("test/*good.png"))) <= 1
    assert cli("calibrate", any_bundle, rule[0], "none").status == 0
    assert flawkit.Inspector(any_bundle).inspect(images[0]).verdict == "fail"


def test_a_least_size_in_square_millimetres_lets_only_smaller_defects_pass(any_bundle, good_image, tmp_path):
    images = [marked(good_image, *discs) for discs in ([(TOP, 3)], [(BOTTOM, 20)], [(TOP, 3), (BOTTOM, 20)])]
    small, large = (flawkit.Inspector(any_bundle).inspect(image).regions[0].area for image in images[:2])
    assert "needs the scale" in cli("calibrate", any_bundle, "--min-defect-area", "1mm2").err
    (tmp_path / "rules.yaml").write_text(
        f"data: away\nsize: {{mm_per_pixel: 0.1}}\nmin_defect_area: {(small + large) / 200} mm²", "utf-8"
    )
    assert cli("calibrate", any_bundle, tmp_path / "rules.yaml").status == 0
    results = list(flawkit.Inspector(any_bundle).inspect_many(images))
    assert [(result.verdict, result.score > result.threshold) for result in results] == [
        ("pass", False),
        ("fail", True),
        ("fail", True),
    ]
    region = results[1].to_dict()["regions"][0]
    assert (region["area_mm2"], region["width_mm"]) == pytest.approx(
        (large / 100, (region["box"][2] - region["box"][0]) / 10)
    )


def test_a_reference_part_gives_a_scale_to_a_method_that_does_not_gauge(own_bundle, good_image):
    assert flawkit.calibrate(own_bundle, reference=good_image, length=18.8).size.mm_per_pixel == pytest.approx(
        0.1, rel=0.02
    )
    assert flawkit.Inspector(own_bundle).inspect(np.repeat(read_image(good_image), 2, 0)[:240]).verdict == "error"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--ignore", "0,0,224,224"], "leave nothing"),
        (["--inspect", "300,0,400,50"], "outside the 224x224"),
        (["--ignore", "1,2,3"], "no area"),
        (["--min-defect-area", "0,5 mm"], "no area"),
        (["--threshold", "nan"], "finite"),
    ],
)
def test_a_rule_that_cannot_hold_changes_nothing(own_bundle, arguments, message):
    before = contents(own_bundle)
    assert (message in cli("calibrate", own_bundle, *arguments).err, contents(own_bundle)) == (True, before)


@given(st.integers(0, 10**6), st.sampled_from(["", " "]), st.sampled_from(["", "px", "pixels", "mm2", "mm²", "MM^2"]))
def test_an_area_is_read_as_people_type_it(hundredths, gap, unit):
    area = DefectArea.model_validate(f"{hundredths / 100}{gap}{unit}")
    assert (area.value, area.unit) == (hundredths / 100, "mm2" if "2" in unit or "²" in unit else "px")
