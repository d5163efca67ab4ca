"""The pick, and two detectors in one bundle."""

import json
import shutil

import numpy as np
import pytest

import flawkit
from flawkit.bundle.folder import Bundle
from flawkit.bundle.manifest import Scored
from flawkit.calibration import levels
from flawkit.methods.registry import load_method
from flawkit.training.race import Race
from flawkit.training.select import choose
from helpers import STORED


def test_the_pick_races_explains_pairs_and_can_be_repeated(spots, washers, tmp_path):
    settings = {"args": {"steps": 80}, "pair_args": {"steps": 100}, "precision": "f32"}
    trained = flawkit.train(washers, tmp_path, candidates=["spots", "segdec"], **settings)
    tried, unopposed = trained.choice.candidates
    assert (tried.auroc > 0.5, tried.ms > 0, unopposed.auroc) == (True, True, None)
    assert "On 30 left-out images, the AUROC is" in trained.manifest.training.reason
    assert trained.manifest.method == "segdec + spots"
    figures = flawkit.evaluate(tmp_path, washers).figures
    assert figures["escapes"]["count"] + figures["false_rejects"]["count"] <= 3
    repeat = flawkit.Product.load(tmp_path / "repeat.yaml")
    assert (repeat.model, repeat.pair, repeat.data.resolve()) == ("segdec", "spots", washers)


@pytest.fixture(scope="module")
def dataset(washers):
    return flawkit.Product.load(washers).dataset()


@pytest.mark.parametrize(
    ("settings", "best", "picked"),
    [
        ({}, None, ["segdec", "atlas"]),
        ({}, "bgan", ["bgan", "atlas"]),
        ({}, "spots", ["segdec", "spots"]),
        ({"pair": False}, "spots", ["spots"]),
        ({"candidates": ["segdec"]}, None, ["segdec", "atlas"]),
        ({}, "anomalib:patchcore", ["segdec", "atlas"]),
        ({"budget": 30}, "anomalib:patchcore", ["segdec", "anomalib:patchcore"]),
        ({"max_latency_ms": 7}, None, ["segdec"]),
        ({"max_latency_ms": 8}, None, ["segdec", "atlas"]),
    ],
)
def test_who_wins_when_trials_go_a_given_way(settings, best, picked, spots, washers, dataset, tmp_path, monkeypatch):
    def trial(race, candidate, as_partner):
        candidate.ms = 4
        return race.labels * 1.0 if candidate.name == best else np.zeros(len(race.labels))

    monkeypatch.setattr(Race, "_trial", trial)
    choice = choose(flawkit.Product.load(washers, **settings), dataset, tmp_path)
    assert [recipe.name for recipe in choice.recipes] == picked
    assert [recipe.name for recipe in choice.recipes if recipe.good_only] == [n for n in picked[1:] if n != "atlas"]
    assert all(candidate.verdict for candidate in choice.candidates)


def test_a_latency_limit_rules_methods_out(spots, few_washers, tmp_path):
    with pytest.raises(flawkit.FlawkitError, match="spots: it is slower than the limit"):
        flawkit.train(few_washers, tmp_path, candidates=["spots"], max_latency_ms=0.001, precision="f32")


def test_a_pair_shares_one_false_reject_rate_and_either_can_reject_alone():
    manifest = Bundle.peek(STORED / "format-2").manifest
    held, fresh = np.random.default_rng(0).gumbel([[-5], [300]], [[1], [40]], (2, 2, 20_000))
    manifest.calibration.parts = [Scored(label="good", scores=row) for row in held.T.tolist()]
    levels.set_rate(manifest, 0.01)
    assert (manifest.score(fresh) > manifest.threshold).mean() == pytest.approx(0.01, abs=0.003)
    for index in (0, 1):
        raw = np.median(held, 1)
        raw[index] = np.quantile(held[index], 0.999)
        assert (manifest.score(raw) > manifest.threshold, manifest.drawing_detector(raw)) == (True, index)


def test_a_format_1_pair_still_takes_the_higher_score(tmp_path):
    bundle = shutil.copytree(STORED / "format-1", tmp_path / "pair")
    alone = flawkit.Inspector(bundle).inspect(bundle / "stain.png").score
    manifest = json.loads((bundle / "manifest.json").read_text())
    manifest["detectors"].append(manifest["detectors"][0] | {"offset": 1})
    for key in ("good_scores", "defect_scores"):
        manifest["calibration"][key] *= 2
    (bundle / "manifest.json").write_text(json.dumps(manifest))
    assert flawkit.Inspector(bundle).inspect(bundle / "stain.png").score == pytest.approx(alone + 1)


@pytest.mark.parametrize(("limit", "effort"), [(5, "fast"), (25, "default"), (60, "thorough")])
def test_a_latency_limit_takes_the_most_thorough_effort_that_fits(limit, effort, few_washers, tmp_path, monkeypatch):
    def trial(race, candidate, as_partner):
        candidate.ms = {"fast": 4, "default": 12, "thorough": 40}[candidate.effort]
        return np.zeros(len(race.labels))

    monkeypatch.setattr(Race, "_trial", trial)
    product = flawkit.Product.load(few_washers, good_only=True, max_latency_ms=limit)
    assert choose(product, product.dataset(), tmp_path).recipes[0].args == {"effort": effort}


def test_the_pick_does_not_claim_to_have_beaten_methods_that_it_never_tried(few_washers, tmp_path):
    product = flawkit.Product.load(few_washers, good_only=True)
    assert "was not compared with others" in choose(product, product.dataset(), tmp_path).reason


def test_the_budget_shortens_a_run_that_had_no_trial(spots, few_washers, tmp_path, monkeypatch):
    monkeypatch.setitem(load_method("spots").default_steps, "default", 100_000)
    monkeypatch.setattr("flawkit.training.fit.LEAST_SHARE", 0)
    monkeypatch.setattr(Race, "_needs_no_trial", lambda *_, **__: True)
    trained = flawkit.train(few_washers, tmp_path, candidates=["spots"], budget=0.1, precision="f32")
    steps = flawkit.Product.load(tmp_path / "repeat.yaml").args["steps"]
    assert steps < 20_000
    assert (
        f"spots trained for {steps} of its 100000 steps, to keep to the budget." in trained.manifest.calibration.notes
    )
