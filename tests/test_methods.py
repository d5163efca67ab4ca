"""What every built-in method must do, and what is particular to segdec and template."""

import csv
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from anomalib.data import Folder
from anomalib.engine import Engine
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.data.datamodule import PartData
from flawkit.data.masks import derive_part
from flawkit.imaging.images import read_image, to_rgb
from flawkit.methods import Example
from flawkit.methods.registry import load_method
from flawkit.methods.synthetic import PAINTERS, add_defect
from flawkit.testing import check_method
from flawkit_segdec import SegDec
from flawkit_template import Template
from helpers import cli, write_image

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def short_gans(monkeypatch):
    from flawkit_bgan import BayesianGan
    from flawkit_bgan.gan import Schedule

    monkeypatch.setitem(BayesianGan.schedules, "default", Schedule(1, 20, 2))


@pytest.mark.parametrize("name", ["atlas", "segdec", "template", "bgan", "prior-cae"])
def test_the_contract(name):
    check_method(name)


def test_flawkit_takes_anomalibs_config_and_the_same_seed_gives_the_same_scores(few_washers, good_image, tmp_path):
    config = Path(__file__).parent.parent / "configs/anomalib/segdec.yaml"
    scores = []
    for out in (tmp_path / "a", tmp_path / "b"):
        run = cli("train", few_washers, "--config", config, "--arg", "steps=8", "--precision", "f32", "--out", out)
        assert (run.status, [line for line in run.err.splitlines() if not line.startswith("[")]) == (0, [])
        scores.append(flawkit.Inspector(out).inspect(good_image).score)
    assert scores[0] == scores[1]


def test_segdec_learns_when_only_some_defects_have_masks(washers, tmp_path):
    rows = list(csv.DictReader((washers / "split.csv").read_text().splitlines()))
    with (tmp_path / "split.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["image", "label", "mask", "split"])
        for index, row in enumerate(rows):
            writer.writerow(
                [
                    washers / row["image"],
                    row["label"],
                    washers / row["mask"] if row["mask"] and index % 2 else "",
                    row["split"],
                ]
            )
    flawkit.train(tmp_path, tmp_path / "out", model="segdec", args={"steps": 80}, precision="f32")
    assert flawkit.evaluate(tmp_path / "out", tmp_path).figures["image_auroc"] > 0.9


@torch.no_grad()
def test_a_segdec_checkpoint_with_all_of_resnets_blocks_loads_as_it_was():
    old, new, images = SegDec().eval(), SegDec().eval(), torch.rand(2, 3, 64, 64)
    for norm in (layer for layer in old.modules() if isinstance(layer, torch.nn.BatchNorm2d)):
        norm.weight.fill_(1)  # timm starts each block's last at 0, and such a block does nothing
    new.load_state_dict(old.state_dict())
    old.model.trunk.encoder.shallow = False
    assert not torch.allclose(new.model(images).anomaly_map, old.model(images).anomaly_map)
    new.load_state_dict({key: value for key, value in old.state_dict().items() if "_extra_state" not in key})
    assert torch.equal(new.model(images).anomaly_map, old.model(images).anomaly_map)


def test_a_template_checkpoint_from_before_pruning_loads_as_it_was():
    old, new = Template(image_size=(64, 64)).eval(), Template(image_size=(64, 64)).eval()
    images = torch.rand(2, 3, 64, 64)
    with torch.no_grad():
        new.model.use_fine(False)
        new.model.dino.prune(images)
        assert not torch.allclose(new.model.dino(images), old.model.dino(images))
        new.load_state_dict(
            {k: v for k, v in old.state_dict().items() if k not in ("model.usual_means", "model._extra_state")}
        )
        assert torch.equal(new.model(images).pred_score, old.model(images).pred_score)


def test_engine_fit_with_one_of_anomalibs_own_datamodules(few_washers, tmp_path):
    for path in few_washers.glob("t*/*.png"):
        write_image(tmp_path / ("ok" if "good" in path.name else "ng") / path.name, cv2.imread(str(path)))
    data = Folder(
        "washers", root=tmp_path, normal_dir="ok", abnormal_dir="ng", train_batch_size=4, num_workers=0, seed=0
    )
    model, engine = (
        Template(steps=20, image_size=(160, 160), visualizer=False),
        Engine(default_root_dir=tmp_path / "results", max_epochs=5),
    )
    engine.fit(model, datamodule=data)
    assert engine.test(model, datamodule=data)[0]["image_AUROC"] > 0.8


def test_under_anomalib_pixel_figures_are_absent_where_defects_have_no_masks(spots, few_washers, tmp_path):
    for path in few_washers.glob("t*/*.png"):
        write_image(
            tmp_path / "parts" / path.parent.name / ("good" if "good" in path.name else "defect") / path.name,
            cv2.imread(str(path)),
        )
    model, engine = (
        load_method("spots")(steps=5, image_size=(64, 64), visualizer=False),
        Engine(default_root_dir=tmp_path, max_epochs=1),
    )
    engine.fit(model, datamodule=PartData(few_washers))
    masked, unmasked = (engine.test(model, datamodule=PartData(root))[0] for root in (few_washers, tmp_path / "parts"))
    assert ("pixel_AUROC" in masked, sorted(unmasked)) == (True, ["image_AUROC", "image_F1Score"])


@given(st.sampled_from(list(PAINTERS)), st.integers(0, 1000))
def test_synthetic_defects_are_visible_and_stay_on_the_part(kind, seed):
    rng = np.random.default_rng(seed)
    image = rng.integers(60, 200, (80, 100, 3), np.uint8)
    part = np.zeros((80, 100), bool)
    part[20:70, :60] = True
    damaged, mask = add_defect(image, rng, part, [kind])
    assert (damaged[~part] == image[~part]).all()
    assert not mask[~part].any()
    assert np.abs(damaged.astype(int) - image)[mask].mean() > 5


def test_real_screws_are_told_from_their_shadows_and_cropped_to(real_data):
    photos = [to_rgb(read_image(path)) for path in sorted(real_data.glob("mvtec/screw/train/good/*"))[:40]]
    examples = [Example(p, np.zeros(p.shape[:2], np.uint8), np.ones(p.shape[:2], bool), derive_part(p)) for p in photos]
    lengths = [max(cv2.minAreaRect(cv2.findNonZero(example.part.view(np.uint8)))[1]) for example in examples]
    assert np.ptp(lengths) < 12
    method = Template(image_size=(448, 448))
    method.prepare(examples)
    assert method.model.locator.active
    assert method.model.locator.crop.size[0] < 200


def test_template_learns_and_its_picture_shows_the_part_without_the_defect(washers, tmp_path):
    flawkit.train(washers, tmp_path / "cap", model="template", good_only=True, args={"steps": 50}, precision="f32")
    assert flawkit.evaluate(tmp_path / "cap", washers).figures["image_auroc"] > 0.95
    photo = washers / "test/0155-stain.png"
    cli("inspect", tmp_path / "cap", photo, "--overlays", tmp_path / "pictures")
    _, template, difference = np.hsplit(cv2.imread(str(next(tmp_path.glob("pictures/*"))))[24:], 3)
    stain = cv2.resize(cv2.imread(str(washers / "masks/0155-stain.png"), 0), (400, 400)) > 127
    assert difference[stain].mean() > 5 * np.median(difference)
    assert template[stain].mean() > 1.2 * cv2.resize(cv2.imread(str(photo)), (400, 400))[stain].mean()
