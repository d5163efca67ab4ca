"""Data as factories keep it."""

import json
import shutil

import cv2
import numpy as np
import openpyxl
import pytest
from pycocotools import mask as coco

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


def test_labelme_shapes_and_outlines(tmp_path):
    shapes = [
        ("pit", "polygon", [[2, 2], [10, 2], [10, 10]]),
        ("pit", "rectangle", [[30, 10], [20, 2]]),
        ("dent", "circle", [[50, 10], [50, 15]]),
        ("crack", "line", [[5, 40], [60, 40]]),
        ("part", "rectangle", [[0, 0], [63, 50]]),
    ]
    document = {
        "imagePath": "C:\\old\\name.png",
        "shapes": [dict(zip(("label", "shape_type", "points"), s)) for s in shapes],
    }
    (make(tmp_path, ["a.png", "b.png"]) / "a.json").write_text(json.dumps(document), "utf-8-sig")
    found = read(tmp_path)
    mask = read_mask(found["a.png"].mask, (64, 64), {"pit": 2, "dent": 3, "crack": 4})
    assert [mask[y, x] for x, y in ((9, 3), (25, 5), (50, 14), (30, 40), (30, 25))] == [2, 2, 3, 4, 0]
    assert read_mask(found["a.png"].part, (64, 64)).sum() == 64 * 51
    assert found["b.png"].label == "good"


def test_coco_polygons_boxes_and_run_lengths(tmp_path):
    code = coco.encode(np.asfortranarray(square_mask(value=1)))
    forms = [
        {"segmentation": [[10, 10, 17, 10, 17, 17, 10, 17]]},
        {"bbox": [10, 10, 8, 8]},
        {"segmentation": code | {"counts": code["counts"].decode()}},
    ]
    document = {
        "images": [{"id": index, "file_name": f"{index}.png"} for index in range(4)],
        "categories": [{"id": 7, "name": "pit"}],
        "annotations": [form | {"image_id": index, "category_id": 7} for index, form in enumerate(forms)],
    }
    (make(tmp_path, [f"images/{index}.png" for index in range(4)]) / "coco.json").write_text(json.dumps(document))
    *defective, good = read(tmp_path).values()
    assert good.label == "good"
    assert [(s.label, (read_mask(s.mask, (64, 64)) == square_mask(value=1)).all()) for s in defective] == [
        ("pit", True)
    ] * 3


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


def coloured(foreground, background):
    return np.where(square_mask()[..., None], foreground, background).astype(np.uint8)


@pytest.mark.parametrize(
    "pixels",
    [
        square_mask(value=1),
        square_mask(),
        square_mask().astype(np.uint16) * 257,
        np.maximum(cv2.dilate(square_mask(value=90), np.ones((5, 5))), square_mask()),
        coloured((0, 0, 128), (0, 0, 0)),
        coloured((36, 231, 253), (84, 1, 68)),
        coloured((0, 0, 255), (255, 255, 255)),
    ],
)
def test_masks_in_every_style(tmp_path, pixels):
    assert (read_mask(write_image(tmp_path / "m.png", pixels), (64, 64)) == square_mask(value=1)).all()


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
        (TABLE.encode("utf-16"), "CSV UTF-8"),
        ((TABLE + "ng/b.png,pit,train").encode(), "listed before"),
    ],
)
def test_an_ambiguous_table_names_the_cause(tmp_path, content, message):
    (tmp_path / "split.csv").write_bytes(content)
    with pytest.raises(FlawkitError, match=message):
        read(tmp_path)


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
