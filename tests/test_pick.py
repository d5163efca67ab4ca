"""The pick, and two detectors in one bundle."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import flawkit
from flawkit.bundle.manifest import Manifest
from flawkit.calibration import levels
from flawkit.data.dataset import Dataset
from flawkit.training.race import Race
from flawkit.training.select import choose

STORED = Path(__file__).parent / "stored"


def test_the_pick_races_explains_pairs_and_can_be_repeated(spots, washers, tmp_path):
    settings = {"args": {"steps": 80}, "pair_args": {"steps": 100}, "precision": "f32"}
    trained = flawkit.train(washers, tmp_path, candidates=["spots", "segdec"], **settings)
    assert all(c.auroc > 0.5 and c.ms > 0 and c.verdict for c in trained.choice.candidates)
    assert (trained.manifest.method, trained.manifest.format_version) == ("segdec + spots", 2)
    figures = flawkit.evaluate(tmp_path, washers).figures
    assert figures["escapes"]["count"] + figures["false_rejects"]["count"] <= 3
    repeat = flawkit.Product.load(tmp_path / "repeat.yaml")
    assert (repeat.model, repeat.pair, repeat.data.resolve()) == ("segdec", "spots", washers)


@pytest.fixture(scope="module")
def dataset(washers):
    return Dataset.prepare(flawkit.Product.load(washers).samples())


@pytest.mark.parametrize(
    ("settings", "best", "picked"),
    [
        ({}, None, ["segdec", "template"]),
        ({}, "bgan", ["bgan", "template"]),
        ({}, "spots", ["segdec", "spots"]),
        ({"pair": False}, "spots", ["spots"]),
        ({"candidates": ["segdec"]}, None, ["segdec", "template"]),
        ({}, "anomalib:patchcore", ["segdec", "template"]),
        ({"budget": 30}, "anomalib:patchcore", ["segdec", "anomalib:patchcore"]),
        ({"max_latency_ms": 7}, None, ["segdec"]),
        ({"max_latency_ms": 8}, None, ["segdec", "template"]),
    ],
)
def test_who_wins_when_trials_go_a_given_way(settings, best, picked, spots, washers, dataset, tmp_path, monkeypatch):
    def trial(race, candidate, as_partner):
        candidate.ms = 4
        return race.labels * 1.0 if candidate.name == best else np.zeros(len(race.labels))

    monkeypatch.setattr(Race, "_trial", trial)
    choice = choose(flawkit.Product.load(washers, **settings), dataset, tmp_path)
    assert [(recipe.name, recipe.good_only) for recipe in choice.recipes] == list(zip(picked, (False, True)))
    assert all(candidate.verdict for candidate in choice.candidates)


def test_a_latency_limit_rules_methods_out(spots, few_washers, tmp_path):
    with pytest.raises(flawkit.FlawkitError, match="spots: it is slower than the limit"):
        flawkit.train(few_washers, tmp_path, candidates=["spots"], max_latency_ms=0.001, precision="f32")


def test_a_pair_shares_one_false_reject_rate_and_either_can_reject_alone():
    manifest = Manifest.model_validate_json((STORED / "format-2/manifest.json").read_bytes())
    held, fresh = np.random.default_rng(0).gumbel([[-5], [300]], [[1], [40]], (2, 2, 20_000))
    manifest.calibration.good_scores, manifest.calibration.defect_scores = held.tolist(), [[], []]
    levels.set_rate(manifest, 0.01)
    assert (manifest.score(fresh) > manifest.threshold).mean() == pytest.approx(0.01, abs=0.003)
    for speaker in (0, 1):
        raw = np.median(held, 1)
        raw[speaker] = np.quantile(held[speaker], 0.999)
        assert (manifest.score(raw) > manifest.threshold, manifest.speaker(raw)) == (True, speaker)


def test_a_format_1_pair_still_takes_the_higher_score(tmp_path):
    bundle = shutil.copytree(STORED / "format-1", tmp_path / "pair")
    alone = flawkit.Inspector(bundle).inspect(bundle / "stain.png").score
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["detectors"].append(manifest["detectors"][0] | {"offset": 1})
    (bundle / "manifest.json").write_text(json.dumps(manifest))
    assert flawkit.Inspector(bundle).inspect(bundle / "stain.png").score == pytest.approx(alone + 1)
