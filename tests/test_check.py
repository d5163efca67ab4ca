"""Checks, splits and the working size."""

import json
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.data.dataset import Dataset, _both
from flawkit.data.examples import shrink_mask
from flawkit.data.samples import Reading, Sample
from flawkit.data.sizing import choose_framing
from flawkit.data.splits import limit_defects, with_validation
from flawkit.data.survey import Record
from helpers import cli, square_mask, write_image


def record(index=0, shape=(64, 64), widths=(), **values):
    return Record(Sample(Path(f"{index}.png"), **{"label": "good"} | values), shape, defect_widths=list(widths))


def test_check_names_each_problem_and_train_refuses(tmp_path):
    data = tmp_path / "data"
    for name in [
        *(f"train/ok/{i}" for i in range(12)),
        "train/ng/bare",
        "train/ng/empty",
        "train/ng/small",
        "train/ng/fine",
    ]:
        write_image(data / f"{name}.png")
    for name, mask in {"empty": square_mask(value=0), "small": square_mask()[:32], "fine": square_mask()}.items():
        write_image(data / f"train/ng/{name}_mask.png", mask)
    (data / "train/ok/torn.png").write_bytes(b"\x89PNG")
    write_image(data / "test/ok/again.png", cv2.imread(str(data / "train/ok/3.png"), 0))
    checked = cli("check", data)
    assert checked.status == 2
    for expected in (
        "torn.png: the file is not",
        "bare.png is defective and has no mask",
        "mask is empty",
        "mask is 64x32",
        "copies, across splits",
    ):
        assert expected in checked.out
    assert "torn.png" in cli("train", data, "--out", tmp_path / "out").err
    assert not (tmp_path / "out").exists()


def test_check_says_which_methods_the_data_allows(few_washers):
    methods = flawkit.check(few_washers, good_only=True).methods
    assert methods["template"] is None
    assert "needs defective training images with masks" in methods["segdec"]


def test_other_exposures_of_a_part_stay_together(tmp_path):
    rng = np.random.default_rng(0)
    for part in range(25):
        surface = cv2.resize(rng.normal(0, 15, (5, 5)), (210, 210), interpolation=cv2.INTER_CUBIC) + rng.normal(
            110, 15, (210, 210)
        )
        for shot in range(3):
            photo = surface[3 * shot :, 2 * shot :][:200, :200] * (0.6 + 0.3 * shot) + rng.normal(0, 3, (200, 200))
            write_image(tmp_path / f"good/{part}-{shot}.png", photo.clip(0, 255).astype(np.uint8))
    groups = defaultdict(set)
    for item in flawkit.Product.load(tmp_path).dataset().records:
        groups[item.sample.group].add(item.sample.image.name.partition("-")[0])
    assert sorted(map(len, groups.values())) == [1] * 25


def test_test_images_have_no_say_in_the_split(few_washers, tmp_path):
    samples = flawkit.Product.load(few_washers).samples()
    with_test, without = (
        Dataset.prepare(Reading(s)).split("val") for s in (samples, [s for s in samples if s.split != "test"])
    )
    assert [r.sample.image for r in with_test] == [r.sample.image for r in without] != []


ROWS = st.lists(
    st.tuples(
        st.integers(0, 30),
        st.sampled_from(["good", "good", "pit", "crack"]),
        st.sampled_from([None, "test"]),
        st.booleans(),
    ),
    max_size=120,
)


@given(ROWS, st.integers(0, 9))
def test_validation_takes_whole_groups_and_nothing_generated_or_held_for_test(rows, seed):
    records = [
        record(i, group=str(g), label=label, split=split, generated=made)
        for i, (g, label, split, made) in enumerate(rows)
    ]
    sides = defaultdict(set)
    for before, after in zip(records, with_validation(records, seed), strict=True):
        if before.sample.generated:
            assert after.sample.split == "train"
        elif before.sample.split == "test":
            assert after.sample.split == "test"
        else:
            sides[after.sample.group].add(after.sample.split)
    assert all(len(side) == 1 for side in sides.values())


@given(st.integers(0, 99))
def test_max_defects_takes_distinct_parts_of_each_type(seed):
    records = [record(i, label=f"type{i % 5}", group=str(i % 20)) for i in range(100)]
    kept = [item.sample for item in limit_defects(records, 15, seed)]
    assert len({sample.group for sample in kept}) == len(kept) == 15
    assert [sum(sample.label == f"type{kind}" for sample in kept) for kind in range(5)] == [3] * 5


@given(st.integers(100, 5000), st.integers(100, 5000), st.floats(1, 60))
def test_the_working_size_keeps_the_aspect_ratio_and_thin_defects(height, width, thin):
    framing = choose_framing([record(shape=(height, width))], min_defect_px=thin)
    rows, columns = framing.working_shape(height, width)
    assert rows / columns == pytest.approx(height / width, rel=0.1)
    assert thin * min(rows / height, columns / width) >= 0.85 * min(thin, 3)


def test_a_thin_line_survives_in_a_smaller_mask():
    mask = np.zeros((200, 200), np.uint8)
    mask[101, 20:180] = 3
    assert (shrink_mask(mask, 50, 50) == 3).sum() == 40


def test_a_bundle_inside_the_data_folder_is_not_taken_for_data(bundle, tmp_path):
    write_image(tmp_path / "good/a.png")
    shutil.copytree(bundle, tmp_path / "cap")
    assert [sample.image.name for sample in flawkit.Product.load(tmp_path).samples()] == ["a.png"]


def test_the_json_names_each_image_and_the_sheet_draws_its_mask(few_washers, tmp_path):
    run = cli("check", few_washers, "--format", "json", "--sheet", tmp_path / "sheet.png")
    images = {Path(entry["image"]).name: entry for entry in json.loads(run.out)["images"]}
    x, y, width, height = cv2.boundingRect(cv2.imread(str(few_washers / "masks/0050-stain.png"), 0))
    assert list(images["0050-stain.png"].values())[1:] == ["stain", "test", [x, y, x + width, y + height]]
    assert (len(images), images["0052-good.png"]["mask_box"], run.status) == (65, None, 0)
    good, *defects = np.vsplit(cv2.imread(str(tmp_path / "sheet.png")), 4)
    assert [(row == (40, 40, 214)).all(2).any() for row in (good, *defects)] == [False, True, True, True]
    assert cli("check", few_washers, "--sheet", tmp_path / "sheet.png").status == 0
    assert "did not write it" in cli("check", few_washers, "--sheet", few_washers / "test/0052-good.png").err


def test_a_set_that_cannot_be_read_still_gives_json(tmp_path):
    run = cli("check", tmp_path, "--format", "json")
    assert (run.status, json.loads(run.out)["problems"][0]["blocking"]) == (2, True)


def test_check_and_train_agree_that_there_are_too_few_images(tmp_path):
    for index in range(4):
        write_image(tmp_path / f"data/good/{index}.png")
    checked, trained = cli("check", tmp_path / "data"), cli("train", tmp_path / "data", "--out", tmp_path / "out")
    assert (checked.status, trained.status) == (2, 2)
    assert "add good images" in trained.err
    assert trained.err.strip(".\n") in checked.out


def test_a_copy_of_a_test_image_is_never_trained_on(few_washers, tmp_path):
    samples = flawkit.Product.load(few_washers).samples()
    copy = replace(samples[-1], image=shutil.copy(samples[-1].image, tmp_path / "again.png"), split="train")
    data = Dataset.prepare(Reading([*samples, copy]))
    assert [item.sample.image for item in data.records if item.digest == data.records[-1].digest] == [samples[-1].image]
    assert "only the test image is used" in data.problems[0].message
    data.require_sound()


@pytest.mark.parametrize("pattern", [0, 1.5])
def test_different_parts_on_a_plain_background_are_no_near_duplicates(tmp_path, pattern):
    rng = np.random.default_rng(0)
    sensor = rng.normal(0, pattern, (160, 160))
    for index in range(120):
        scene = cv2.circle(np.full((160, 160), 40.0), rng.integers(50, 110, 2).tolist(), 15 + index % 20, 200, -1)
        photo = scene + sensor + rng.normal(0, 0.5, scene.shape)
        write_image(tmp_path / f"{('train', 'test')[index % 2]}/good/{index}.png", photo.astype(np.uint8))
    data = flawkit.Product.load(tmp_path).dataset()
    assert (data.problems, len({item.sample.group for item in data.split("train", "val")})) == ([], 60)


def test_copies_on_two_drives_are_named_in_full():
    assert _both(PureWindowsPath("C:/a/1.png"), PureWindowsPath("D:/a/1.png")).count(":") == 2


def test_check_loads_no_torch(few_washers, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # the tutorial's plugin, which names no traits
    program = "import flawkit, sys; print(flawkit.check(sys.argv[1]).methods['atlas'], 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program, few_washers], text=True).split() == ["None", "False"]
