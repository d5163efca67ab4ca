"""A plugin written outside the checkout, in the list, in the benchmark and on several processes."""

import csv
import importlib
import shutil
from pathlib import Path

import cv2
import pytest
import torch
import yaml
from anomalib.models import EfficientAd

import flawkit
from flawkit.benchmark.run import cell_folder
from flawkit.benchmark.suite import Cell
from flawkit.methods.registry import load_method
from flawkit.training.fingerprint import code_fingerprint
from helpers import cli, write_image


def test_broken_and_clashing_plugins_harm_nothing_else(tmp_path, monkeypatch):
    (tmp_path / "aaa-1.dist-info").mkdir()
    (tmp_path / "aaa-1.dist-info/METADATA").write_text("Metadata-Version: 2.1\nName: aaa\nVersion: 1\n")
    (tmp_path / "aaa-1.dist-info/entry_points.txt").write_text(
        "[flawkit.methods]\nsegdec = json:loads\nbroken = absent:Thing\nplain = json:loads\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    importlib.invalidate_caches()
    listing = cli("plugins").out
    for expected in ("flawkit has taken that name", "fails to import", "not an AnomalibModule"):
        assert expected in listing
    assert load_method("segdec").__name__ == "SegDec"
    assert "fails to import" in cli("plugins", "check", "broken").err


def test_bench_runs_anomalibs_models_alike_resumes_and_survives_a_failed_cell(spots, few_washers, tmp_path):
    padim = {"model": "anomalib:padim", "image_size": [96, 96], "args": {"n_features": 20}, "precision": "f32"}
    suite = {
        "products": {"washers": {"data": str(few_washers)}},
        "methods": {"bad": {"model": "absent"}, "spots": spots, "padim": padim},
    }
    (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite, sort_keys=False))
    run = cli("bench", tmp_path / "suite.yaml", "--out", tmp_path / "out")
    bad, *rows = csv.DictReader((tmp_path / "out/results.csv").read_text().splitlines())
    assert (run.status, "no method 'absent'" in bad["error"]) == (2, True)
    for row in rows:
        assert float(row["image_auroc"]) > 0.6, row
        assert min(float(row[name]) for name in ("aupro", "train_s", "peak_gb", "bundle_mb", "ms_p50", "ms_p99")) > 0
    assert (tmp_path / "out/results.png").stat().st_size > 5000
    stamps = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("manifest.json")}
    assert cli("bench", tmp_path / "suite.yaml", "--out", tmp_path / "out", "--model", "spots").status == 0
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("manifest.json")} == stamps


def test_two_processes_train_one_model(spots, few_washers, tmp_path):
    flawkit.train(few_washers, tmp_path, accelerator="cpu", devices=2, **spots)
    assert flawkit.evaluate(tmp_path, few_washers).figures["image_auroc"] > 0.8


def test_bench_does_not_answer_from_other_code_or_data(spots, few_washers, tmp_path):
    data = shutil.copytree(few_washers, tmp_path / "data")
    source = Path(importlib.import_module("flawkit_spots").__file__)
    cell, original = Cell("washers", "spots", 0, flawkit.Product.load(data)), source.read_text()

    def folder():
        code_fingerprint.cache_clear()
        return cell_folder(cell, tmp_path)

    first = folder()
    source.write_text(original + "# changed\n")
    with_other_code = folder()
    source.write_text(original)
    assert folder() == first != with_other_code
    write_image(data / "train/0002-good.png")
    assert folder() != first


@pytest.mark.slow
def test_efficient_ad_trains_and_scales_its_maps(few_washers, tmp_path, monkeypatch):
    """Its teacher stays random, and two drawn pictures stand in for Imagenette, so that nothing is downloaded."""
    monkeypatch.setattr(EfficientAd, "prepare_pretrained_model", lambda _: None)
    for index in range(2):
        write_image(tmp_path / f"imagenette/class/{index}.png")
    for image in sorted(few_washers.glob("train/*good.png"))[:10]:
        write_image(tmp_path / "parts/good" / image.name, cv2.imread(str(image)))
    arguments = {"imagenet_dir": str(tmp_path / "imagenette"), "max_steps": 2}
    trained = flawkit.train(
        tmp_path / "parts", tmp_path / "out", model="anomalib:efficientad", args=arguments, precision="f32"
    )
    with torch.serialization.safe_globals(list(EfficientAd.checkpoint_safe_globals())):
        state = torch.load(tmp_path / "out" / trained.manifest.detectors[0].checkpoint)["state_dict"]
    assert state["model.quantiles.qb_st"] > state["model.quantiles.qa_st"] > 0


def test_training_makes_no_symbolic_link(spots, few_washers, tmp_path, monkeypatch):
    monkeypatch.setattr("os.symlink", None)
    assert flawkit.train(few_washers, tmp_path, **spots | {"args": {"steps": 2}}).manifest.method == "spots"
