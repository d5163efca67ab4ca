"""Data as factories keep it."""

import csv
import json
import shutil

import numpy as np
import openpyxl
import pytest

from flawkit import FlawkitError, Product
from flawkit.benchmark.suite import read_suite
from flawkit.data.masks import read_mask
from helpers import cli, square_mask, write_image


def read(root, **settings):
    return {
        s.image.relative_to(root if root.is_dir() else root.parent).as_posix(): s
        for s in Product.load(root, **settings).samples()
    }


def make(root, images, masks=()):
    for name in images:
        write_image(root / name)
    for name in masks:
        write_image(root / name, square_mask())
    return root


def test_mvtec(tmp_path):
    images = ["train/good/000.png", "test/good/000.png", "test/cut/000.png", "test/hole/000.png"]
    found = read(make(tmp_path, images, ["ground_truth/cut/000_mask.png", "ground_truth/hole/000_mask.png"]))
    assert [
        (found[name].label, found[name].split, found[name].mask and found[name].mask.parent.name) for name in images
    ] == [
        ("good", "train", None),
        ("good", "test", None),
        ("cut", "test", "cut"),
        ("hole", "test", "hole"),
    ]


@pytest.mark.parametrize(("good", "bad"), [("OK", "NG"), ("Good", "bad"), ("normal", "NOK"), ("good", "Defect")])
def test_named_folders_with_types_and_stray_files(tmp_path, good, bad):
    make(tmp_path, [f"{good}/a.JPG", f"{bad}/b.png", f"{bad}/划痕/c.png"])
    for stray in ("Thumbs.db", ".DS_Store", "._a.JPG"):
        (tmp_path / good / stray).write_bytes(b"\0\5\26\7")
    assert {sample.image.name: sample.label for sample in read(tmp_path).values()} == {
        "a.JPG": "good",
        "b.png": "defect",
        "c.png": "划痕",
    }


@pytest.mark.parametrize(
    "pattern", ["ng/{}_mask.png", "ng/{}.png", "masks/{}.png", "masks/ng/{}_gt.bmp", "ng/masks/{}.png"]
)
def test_masks_pair_by_name(tmp_path, pattern):
    found = read(
        make(tmp_path, ["ok/1.jpg", "ng/1.jpg", "ng/10.jpg", "ng/11.jpg"], [pattern.format(1), pattern.format(11)])
    )
    assert {name: sample.mask for name, sample in found.items()} == {
        "ok/1.jpg": None,
        "ng/1.jpg": tmp_path / pattern.format(1),
        "ng/10.jpg": None,
        "ng/11.jpg": tmp_path / pattern.format(11),
    }


def test_kolektor(tmp_path):
    for part in range(6):
        for view in range(2):
            write_image(tmp_path / f"kos{part}/Part{view}.jpg")
            write_image(tmp_path / f"kos{part}/Part{view}_label.bmp", square_mask(value=255 * view))
    assert {(s.image.name, s.label) for s in read(tmp_path).values()} == {
        ("Part0.jpg", "good"),
        ("Part1.jpg", "defect"),
    }
    assert read(tmp_path)["kos3/Part1.jpg"].group == "kos3"


def test_an_unknown_good_folder_is_asked_for(tmp_path):
    make(tmp_path, ["MT_Crack/Imgs/a.jpg", "MT_Free/Imgs/b.jpg"], ["MT_Crack/Imgs/a.png"])
    assert "--good MT_Free" in cli("check", tmp_path).err
    assert [sample.label for sample in read(tmp_path, good="MT_Free").values()] == ["MT_Crack", "good"]


def test_a_mask_that_fits_two_images_is_refused(tmp_path):
    with pytest.raises(FlawkitError, match="fits both"):
        read(make(tmp_path, ["ok/0.png", "ng/a/1.png", "ng/b/1.png"], ["masks/1.png"]))


def test_visa(tmp_path):
    make(tmp_path, ["pcb/Data/Images/Normal/0.JPG", "pcb/Data/Images/Anomaly/1.JPG"], ["pcb/Data/Masks/Anomaly/1.png"])
    (tmp_path / "split_csv").mkdir()
    (tmp_path / "split_csv/1cls.csv").write_text(
        "object,split,label,image,mask\npcb,train,normal,pcb/Data/Images/Normal/0.JPG,\n"
        "pcb,test,anomaly,pcb/Data/Images/Anomaly/1.JPG,pcb/Data/Masks/Anomaly/1.png\n"
    )
    assert [(s.label, s.split, bool(s.mask)) for s in read(tmp_path / "pcb").values()] == [
        ("good", "train", False),
        ("defect", "test", True),
    ]
    (cell,) = read_suite(tmp_path, None, ["template"], [])
    assert (cell.product_name, cell.product.model, len(cell.product.samples())) == ("pcb", "template", 2)


def test_any_anomalib_datamodule(tmp_path):
    make(tmp_path, [f"fine/{index}.png" for index in range(10)] + ["broken/a.png", "broken/b.png"])
    arguments = {"name": "x", "root": str(tmp_path), "normal_dir": "fine", "abnormal_dir": "broken"}
    samples = Product(data={"class_path": "anomalib.data.Folder", "init_args": arguments}).samples()
    assert len(samples) == 12
    assert {(s.split, s.image.parent.name) for s in samples if s.defective} == {("test", "broken")}


TABLE = "image,label,split\nok/a.png,good,train\nng/b.png,pit,test\n"


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("good", "ｇｏｏｄ."),
        "\ufeff" + TABLE.replace(",", ";").replace("\n", "\r\n"),
        TABLE.replace(",", "\t").replace("/", "\\"),
        "Line 3 parts,,\n,,\n" + TABLE.replace("\nng", "\n,,\nng"),
        TABLE.replace("image,label,split", " Image , LABEL ,Split").replace("good,train", "OK , Train"),
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, text):
    (tmp_path / "split.csv").write_bytes(text.encode())
    assert [(name, s.label, s.split) for name, s in read(tmp_path).items()] == [
        ("ok/a.png", "good", "train"),
        ("ng/b.png", "pit", "test"),
    ]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for line in TABLE.splitlines():
        book.active.append(line.split(","))
    book.save(tmp_path / "parts.xlsx")
    assert [sample.label for sample in read(tmp_path / "parts.xlsx").values()] == ["good", "pit"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TABLE.replace("split", "spilt").encode(), "Did you mean 'split'"),
        (TABLE.replace("test", "tset").encode(), "line 3: the split 'tset'"),
        (TABLE.replace("pit,", ",").encode(), "line 3: .* needs both"),
        (TABLE.replace("good", "0").replace("pit,", "1,").encode(), "--good LABEL"),
        (TABLE.replace(",test", ",#N/A").encode(), "line 3: split holds the error"),
        (TABLE.encode("utf-16"), "CSV UTF-8"),
        ((TABLE + "ng/b.png,pit,train").encode(), "listed before"),
    ],
)
def test_an_ambiguous_table_names_the_cause(tmp_path, content, message):
    (tmp_path / "split.csv").write_bytes(content)
    with pytest.raises(FlawkitError, match=message):
        read(tmp_path)


def test_a_formula_without_a_value_is_no_empty_cell(tmp_path):
    book = openpyxl.Workbook()
    for line in TABLE.replace(",test", ',="test"').splitlines():
        book.active.append(line.split(","))
    book.save(tmp_path / "split.xlsx")
    with pytest.raises(FlawkitError, match="line 3: split is a formula with no stored value"):
        read(tmp_path)


def labels(root, **settings):
    return {name: sample.label for name, sample in read(root, **settings).items()}


@pytest.mark.parametrize(
    "expected",
    [
        {"anomaly-1.png": "defect", "normal-2.png": "good"},
        {"0001_NG.pgm": "defect", "0002_OK.pgm": "good", "0003_notOK.pgm": "defect", "4_no_defect.pgm": "good"},
        {"part1_scratch.png": "scratch", "part2.png": "good", "3fa2bad91c.png": "good"},
        {
            "OK_parts/1.png": "good",
            "NG parts/2.png": "defect",
            "good_2/3.png": "good",
            "bad_solder/4.png": "bad_solder",
        },
        {"defect-free/1.png": "good", "not good/2.png": "defect"},
        {"ok/good_but_cracked/1.png": "good_but_cracked", "ok/monday/2.png": "good"},
    ],
)
def test_labels_in_names(tmp_path, expected):
    assert labels(make(tmp_path / "parts", expected)) == expected


@pytest.mark.parametrize(
    ("folder", "label"),
    [
        ("defect", "defect"),
        ("NG/burnt", "burnt"),
        ("scratches", "scratches"),
        ("test/thread", "thread"),
        ("bad/images", "defect"),
    ],
)
def test_a_folder_of_defects_given_by_itself(tmp_path, folder, label):
    make(tmp_path, [f"{folder}/1.png", "test/good/2.png"])
    assert labels(tmp_path / folder) == {"1.png": label}


def test_all_good_is_said_when_it_is_assumed(tmp_path):
    (problem,) = Product.load(make(tmp_path / "parts", ["1.png", "2.png"])).read().problems
    assert ("all 2 images" in problem.message, "assumed to be good" in problem.message) == (True, True)


@pytest.mark.parametrize(
    ("images", "masks", "given", "message"),
    [
        ([], ["masks/1.png"], "masks", "holds masks"),
        ([], ["gt/cut/1_mask.png"], "gt/cut", "holds masks"),
        ([], ["drawn/1.png"], "drawn", "holds masks"),
        (["a/1.png", "a/2.png"], ["a/1_mask.png"], "a", r"2\.png has no mask"),
        (["a/1.png"], ["a/masks/one.png"], "a", r"one\.png belongs to no image"),
        (["a/1_ok.png", "a/2_wrinkle.png"], [], "a", r"2_wrinkle\.png says neither"),
        (["good/1.png", "wrinkle/2.png"], [], "wrinkle", "may hold defects"),
    ],
)
def test_what_may_not_be_good_is_not_assumed_to_be(tmp_path, images, masks, given, message):
    with pytest.raises(FlawkitError, match=message):
        read(make(tmp_path, images, masks) / given)


@pytest.mark.parametrize("folder", ["defect_masks", "segmentation"])
def test_a_folder_of_masks_under_any_name_is_no_class(tmp_path, folder):
    make(tmp_path, ["fine/1.png", "wrinkle/2.png"], [f"{folder}/2.png"])
    assert folder not in cli("check", tmp_path).err.partition("has the folders")[2] != ""
    found = read(tmp_path, good="fine")
    assert (list(found), found["wrinkle/2.png"].mask) == (["fine/1.png", "wrinkle/2.png"], tmp_path / folder / "2.png")


def test_mvtec_loco_joins_the_masks_of_an_image(tmp_path):
    make(
        tmp_path,
        ["train/good/000.png", "test/logical/000.png", "test/logical/001.png"],
        ["ground_truth/logical/000/000.png"],
    )
    for index in range(2):
        write_image(tmp_path / f"ground_truth/logical/001/00{index}.png", square_mask(20 + 20 * index, 240 + index))
    found = read(tmp_path)
    assert [read_mask(found[f"test/logical/00{index}.png"].mask, (64, 64)).sum() for index in range(2)] == [64, 128]


def test_mvtec_ad_2_trains_on_no_test_image(tmp_path):
    images = [
        "train/good/0.png",
        "validation/good/1.png",
        "test_public/good/2.png",
        "test_public/bad/3.png",
        "testing/ok/4.png",
    ]
    found = read(make(tmp_path, [*images, "test_private/5.png"], ["test_public/ground_truth/bad/3_mask.png"]))
    assert [(found[name].split, bool(found.pop(name).mask)) for name in images] == [
        ("train", False), ("val", False), ("test", False), ("test", True), ("test", False)
    ]  # fmt: skip
    assert not found


@pytest.mark.parametrize("paint", [lambda mask: mask, np.invert])
def test_kolektor_2_with_its_stray_copy(tmp_path, paint):
    for name, value in {"train/10300": 0, "train/10301": 255, "test/20000": 0}.items():
        write_image(tmp_path / f"{name}.png")
        write_image(tmp_path / f"{name}_GT.png", paint(square_mask(value=value)))
    for name in ("10301", "10301_GT"):
        shutil.copy(tmp_path / f"train/{name}.png", tmp_path / f"train/{name} (copy).png")
    assert labels(tmp_path) == {"test/20000.png": "good", "train/10300.png": "good", "train/10301.png": "defect"}


def test_the_shared_sets_of_inputs(real_data):
    for case in csv.DictReader((real_data / "inputs/expected.csv").read_text().splitlines()):
        run = cli("check", real_data / "inputs" / case["case"], "--format", "json")
        defective = [entry for entry in json.loads(run.out)["images"] if entry["label"] != "good"]
        boxes = {" ".join(map(str, entry["mask_box"] or [])) for entry in defective}
        if case["answer"] == "a message":
            assert run.status == 2
        else:
            answer = f"{len(defective)} defective and {len(json.loads(run.out)['images']) - len(defective)} good"
            assert (answer, boxes, run.status) == (case["answer"], {case["mask box"]}, 0), case


def test_real_products_load_without_their_tables(real_data, tmp_path):
    for name in ("commutator", "tile"):
        shutil.copytree(real_data / name, tmp_path / name, ignore=shutil.ignore_patterns("split.csv"))
        listed = {key: sample.defective for key, sample in read(real_data / name).items()}
        assert {key: sample.defective for key, sample in read(tmp_path / name, good="MT_Free").items()} == listed
    assert "--good MT_Free" in cli("check", tmp_path / "tile").err
    report = cli("check", tmp_path / "commutator").out
    assert "kos01/Part0.jpg and kos26/Part0.jpg are copies" in report
    assert "kos27/Part0.jpg and kos34/Part0.jpg are copies" in report
    assert sum(sample.defective for sample in read(real_data / "labelme-sample").values()) == 12
