"""The files that labelling tools write. Each marks a.png, mostly with the square from 10 to 18; b.png is good."""

import base64
import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools import mask as coco_masks

from flawkit import FlawkitError, Product
from flawkit.data.masks import read_mask
from helpers import square_mask, write_image

SQUARE = (10, 10, 18, 18)
UPRIGHT = (18, 4, 22, 24)  # a box of 20 by 4 at 10, 12, turned about its middle


def labelme(*shapes, **more):
    keys = ("label", "shape_type", "points", "mask")
    document = {"imagePath": "C:\\old\\name.png", "shapes": [dict(zip(keys, shape)) for shape in shapes]}
    return {"a.json": json.dumps(document | {"imageWidth": 64, "imageHeight": 64} | more)}


def coco(*annotations, name="coco.json", side=64):
    images = [
        {"id": index, "file_name": f"{stem}.png", "width": side, "height": side} for index, stem in enumerate("ab")
    ]
    entries = [{"image_id": 0, "category_id": 7} | entry for entry in annotations]
    categories = [{"id": 7, "name": "pit"}, {"id": 8, "name": "No_Defect"}]
    return {name: json.dumps({"images": images, "annotations": entries, "categories": categories})}


def cvat(shape, side=64):
    images = f'<image name="a.png" width="{side}" height="{side}">{shape}</image><image name="b.png"/>'
    return {"annotations.xml": f"<annotations><version>1.1</version>{images}</annotations>"}


def voc(side=64):
    box = "<bndbox><xmin>11</xmin><ymin>11</ymin><xmax>18</xmax><ymax>18</ymax></bndbox>"
    size = f"<size><width>{side}</width><height>{side}</height></size>"
    return {"Annotations/a.xml": f"<annotation>{size}<object><name>pit</name>{box}</object></annotation>"}


def studio(value, side=64, done=True):
    result = {"id": "x", "original_width": side, "original_height": side, "value": value}
    tasks = [
        {"data": {"image": "/data/upload/1/0a1b2c3d-a.png"}, "annotations": [{"result": [result]}]},
        {"data": {"image": "/data/local-files/?d=x%2Fb.png"}, "annotations": [{"result": []}] if done else []},
    ]
    return {"export.json": json.dumps(tasks)}


def percent(*pixels):
    return [value * 100 / 64 for value in pixels]


def studio_box(*pixels, **more):
    return dict(zip(("x", "y", "width", "height"), percent(*pixels))) | {"rectanglelabels": ["pit"]} | more


def brush(mask):
    """One run for each pixel's four channels."""
    bits = f"{4 * mask.size:032b}{7:05b}" + "0010" * 4 + "".join(f"100011{value:08b}" for value in mask.ravel())
    return np.packbits([int(bit) for bit in bits]).tolist()


RUNS = coco_masks.encode(np.asfortranarray(square_mask(value=1)))
PNG = base64.b64encode(cv2.imencode(".png", np.ones((8, 8), np.uint8))[1]).decode()
CORNERS = [[10, 10], [17, 10], [17, 17], [10, 17]]
EDGES = [[10, 10], [18, 10], [18, 18], [10, 18]]
BOX = {"bbox": [10, 10, 8, 8]}
YOLO_BOX = "0 0.21875 0.21875 0.125 0.125"
READ = {
    "labelme polygon": (labelme(("pit", "polygon", CORNERS)), SQUARE),
    "labelme rectangle": (labelme(("pit", "rectangle", [[17, 17], [10, 10]])), SQUARE),
    "labelme oriented": (labelme(("pit", "oriented_rectangle", CORNERS)), SQUARE),
    "labelme circle": (labelme(("pit", "circle", [[20, 20], [20, 25]])), (15, 15, 26, 26)),
    "labelme line": (labelme(("pit", "linestrip", [[10, 20], [30, 20]])), (8, 18, 33, 23)),
    "labelme points": (labelme(("pit", "points", [[10, 10], [30, 20]])), (9, 9, 32, 22)),
    "labelme mask": (labelme(("pit", "mask", [[10, 10], [17, 17]], PNG)), SQUARE),
    "labelme flag": (labelme(flags={"ok": False, "pit": True}), None),
    "coco polygon": (coco({"segmentation": [np.ravel(CORNERS).tolist()]}), SQUARE),
    "coco runs": (coco({"segmentation": RUNS | {"counts": RUNS["counts"].decode()}}), SQUARE),
    "coco two files": (coco(BOX) | coco(name="keypoints.json"), SQUARE),
    "coco empty box": (coco(BOX, {"image_id": 1, "bbox": [0, 0, 0, 0], "segmentation": [[]]}), SQUARE),
    "coco good category": (coco(BOX, BOX | {"image_id": 1, "category_id": 8}), SQUARE),
    "coco rotated": (coco({"bbox": [10, 12, 20, 4], "attributes": {"rotation": 90}}), UPRIGHT),
    "voc": (voc(), SQUARE),
    "yolo box": ({"labels/a.txt": YOLO_BOX, "labels/b.txt": "", "classes.txt": "pit\r\n"}, SQUARE),
    "yolo polygon": (
        {"a.txt": " ".join(map(str, [1, *np.ravel(EDGES) / 64])), "data.yaml": "names: [ok, pit]"},
        SQUARE,
    ),
    "cvat box": (cvat('<box label="pit" xtl="10" ytl="12" xbr="30" ybr="16" rotation="90"/>'), UPRIGHT),
    "cvat polygon": (cvat('<polygon label="pit" points="10,10;18,10;18,18;10,18"/>'), SQUARE),
    "cvat ellipse": (cvat('<ellipse label="pit" cx="14" cy="14" rx="4" ry="4"/>'), SQUARE),
    "cvat mask": (cvat('<mask label="pit" rle="8, 64" left="10" top="9" width="8" height="9"/>'), SQUARE),
    "cvat tag": (cvat('<tag label="pit"/>'), None),
    "studio box": (studio(studio_box(10, 10, 8, 8)), SQUARE),
    "studio turned about its corner": (studio(studio_box(22, 4, 20, 4, rotation=90)), UPRIGHT),
    "studio polygon": (studio({"points": [percent(*point) for point in EDGES], "polygonlabels": ["pit"]}), SQUARE),
    "studio brush": (studio({"format": "rle", "rle": brush(square_mask()), "brushlabels": ["pit"]}), SQUARE),
    "studio choice": (studio({"choices": ["pit"]}), None),
    "a table by any name": ({"labels.csv": "image,label\na.png,pit\nb.png,ok"}, None),
}


def dataset(root, files):
    for name in ("a.png", "b.png"):
        write_image(root / name)
    for name, text in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, "utf-8-sig")
    data = Product.load(root).dataset()
    data.require_sound()
    return sorted(data.records, key=lambda record: record.sample.image)


@pytest.mark.parametrize("name", READ)
def test_each_format_and_shape(tmp_path, name):
    files, box = READ[name]
    found = [(record.sample.label, record.mask_box) for record in dataset(tmp_path / "set", files)]
    assert found == [("pit", box), ("good", None)]


def test_drawings_keep_their_types_and_an_outline_is_no_defect(tmp_path):
    shapes = [
        ("pit", "polygon", CORNERS),
        ("dent", "circle", [[50, 10], [50, 15]]),
        ("part", "rectangle", [[0, 0], [63, 50]]),
    ]
    sample = dataset(tmp_path / "set", labelme(*shapes))[0].sample
    assert read_mask(sample.mask, (64, 64), {"pit": 2, "dent": 3})[12, [12, 30, 50]].tolist() == [2, 0, 3]
    assert read_mask(sample.part, (64, 64)).sum() == 64 * 51


def test_lists_and_file_names_give_the_split(tmp_path):
    for index, files in enumerate((coco(BOX, name="instances_test.json"), voc() | {"ImageSets/test.txt": "a\nb\n"})):
        assert {record.sample.split for record in dataset(tmp_path / str(index), files)} == {"test"}


REFUSED = {
    r"a\.json was drawn on an image of 96x64": labelme(("pit", "polygon", CORNERS), imageWidth=96),
    r"coco\.json was drawn on an image of 96x96": coco(BOX, side=96),
    r"a\.xml was drawn on an image of 96x96": voc(96),
    r"annotations\.xml was drawn on": cvat('<polygon label="pit" points="10,10;18,10;18,18"/>', 96),
    r"export\.json was drawn on": studio(studio_box(10, 10, 8, 8), 96),
    r"b\.png has no label in .*export\.json": studio({"choices": ["pit"]}, done=False),
    r"a\.json is a label file that is cut short": {"a.json": labelme()["a.json"][:-9]},
    r"a\.json has a flag for good parts, and no flag is set": labelme(flags={"ok": False, "pit": False}),
    r"a\.json labels a\.png both good and 'pit'": labelme(flags={"ok": True, "pit": True}),
    r"a\.json has a shape of the kind 'cuboid'": labelme(("pit", "cuboid", CORNERS)),
    r"a\.txt cannot be read as YOLO: coordinates must be shares": {"a.txt": "0 14 14 8 8"},
    r"c\.txt labels the image": {"labels/c.txt": YOLO_BOX},
    r"a\.txt seems to hold labels": {"a.txt": "10 10 18 10 18 18 10 18 scratch 0".replace("10 ", "10,", 1)},
    r"via\.json seems to hold labels": {"via.json": json.dumps({"a": {"filename": "a.png", "regions": [{}]}})},
    r"list\.csv seems to hold labels": {"list.csv": "file;x\na.png;1\nb.png;0"},
    r"b\.json seems to hold labels": labelme(("pit", "polygon", CORNERS)) | {"b.json": ""},
    "format for video": {"annotations.xml": "<annotations><track/></annotations>"},
}


@pytest.mark.parametrize("message", REFUSED)
def test_labels_that_cannot_be_trusted_never_leave_good_parts(tmp_path, message):
    with pytest.raises(FlawkitError, match=message) as error:
        dataset(tmp_path / "set", REFUSED[message])
    assert str(error.value).count("\n") < 2


@pytest.mark.parametrize(
    "files",
    [
        {"camera.json": '{"exposure": 1}\n{"exposure": 2}'},
        {"a.json": '{"exposure": 1}', "b.xml": "<camera><gain>2</gain></camera>"},
        {"log.csv": "file,exposure\na.png,10\nb.png,12", "README.txt": "Photos of good parts, with no labels."},
        {"lens.txt": "1 0.0 320.5 0.0 1.0", "settings.yaml": "gain: [", "notes.xml": "<"},
        {"a.raw": "", "logo.gif": ""},
    ],
)
def test_a_file_that_is_no_label_file_blocks_nothing(tmp_path, files):
    assert [record.sample.label for record in dataset(tmp_path / "set", files)] == ["good", "good"]


def test_an_unannotated_image_in_a_folder_of_defects_is_defective(tmp_path):
    records = dataset(tmp_path / "defect", labelme(("pit", "polygon", CORNERS)))
    assert [record.sample.label for record in records] == ["pit", "defect"]


@given(st.integers(0, 50), st.integers(0, 50), st.integers(1, 14), st.integers(1, 14))
def test_a_yolo_box_covers_exactly_its_pixels(tmp_path_factory, x, y, width, height):
    line = " ".join(f"{value / 64:.6f}" for value in (x + width / 2, y + height / 2, width, height))
    record = dataset(tmp_path_factory.mktemp("yolo"), {"a.txt": f"0 {line}"})[0]
    assert record.mask_box == (x, y, x + width, y + height)
