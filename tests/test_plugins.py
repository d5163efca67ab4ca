"""A plugin written outside the checkout, in the list, in the benchmark and on several processes."""

import csv
import importlib

import yaml

import flawkit
from flawkit.methods.registry import load_method
from helpers import cli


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
