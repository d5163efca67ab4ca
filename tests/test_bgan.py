"""The sampler, and generated defects."""

import cv2
import numpy as np
import pytest
import torch

import flawkit
from flawkit.data.dataset import Dataset
from flawkit.data.examples import ExampleStore
from flawkit.methods.augment import CopyPaste
from flawkit.runtime.framing import Framing
from flawkit_bgan import SGHMC, BayesianGan
from flawkit_bgan.gan import Schedule
from helpers import cli


@pytest.fixture(scope="module")
def examples(few_washers):
    samples = flawkit.Product.load(few_washers).samples()
    return ExampleStore(samples, Framing(height=224, width=224), types=["pit", "scratch", "stain"]).some(20)


def test_sghmc_samples_a_known_posterior():
    """Three unit-variance observations with mean 2, under a standard normal prior: N(1.5, 0.25)."""
    torch.manual_seed(0)
    chains = torch.zeros(20_000, requires_grad=True)
    sampler = SGHMC([chains], lr=0.003, observations=3, friction=0.1, prior_std=1)
    for _ in range(500):
        sampler.zero_grad()
        ((chains - 2) ** 2 / 2).sum().backward()
        sampler.step()
    assert (chains.mean().item(), chains.var().item()) == pytest.approx((1.5, 0.25), abs=0.015)


def test_a_blend_changes_the_masked_pixels_and_a_decoy_stays_good(examples):
    augmenter, rng = CopyPaste(), np.random.default_rng(0)
    augmenter.fit(examples)
    for good in examples[:10]:
        damaged, decoy = augmenter.damage(good, rng), augmenter.decoy(good, rng)
        change = cv2.absdiff(damaged.image, good.image).max(2)
        assert change[damaged.mask > 0].mean() > 10
        assert not change[cv2.dilate(damaged.mask, np.ones((9, 9))) == 0].any()
        assert good.part[damaged.mask > 0].all()
        assert (decoy.defective, decoy.mask.any(), (decoy.image != good.image).any()) == (False, False, True)


def test_a_diverged_gan_is_named_and_not_used(examples, monkeypatch):
    monkeypatch.setitem(BayesianGan.schedules, "default", Schedule(1, 60, 2, step=1e4, burn_in=0.1))
    with pytest.raises(flawkit.FlawkitError, match=r"GAN diverged.*Nothing was trained on it"):
        BayesianGan().fit(examples)


def test_synth_writes_a_layout_that_only_ever_trains(few_washers, tmp_path, monkeypatch):
    monkeypatch.setitem(BayesianGan.schedules, "default", Schedule(2, 150, 2))
    assert cli("synth", few_washers, "--out", tmp_path, "--count", 20).status == 0
    assert (tmp_path / "contact-sheet.png").exists()
    data = Dataset.prepare(flawkit.Product.load(few_washers, also=[tmp_path]).samples())
    generated = [record.sample for record in data.records if record.sample.generated]
    assert len(generated) == 30
    assert {sample.split for sample in generated} == {"train"}
    assert {sample.label for sample in generated} == {"good", "pit", "scratch", "stain"}
    assert "not an empty folder" in cli("synth", few_washers, "--out", tmp_path).err


def test_a_handful_of_defects_all_train_with_any_augmented_method(washers, tmp_path):
    settings = {"model": "segdec", "augment": "copy-paste", "max_defects": 6, "args": {"steps": 80}, "precision": "f32"}
    counts = flawkit.train(washers, tmp_path, **settings).manifest.training.counts
    assert (counts["train defective"], "val defective" in counts) == (6, False)
    assert flawkit.evaluate(tmp_path, washers).figures["image_auroc"] > 0.9
