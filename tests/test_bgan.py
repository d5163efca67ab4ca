"""The sampler, and generated defects."""

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import flawkit
from flawkit.data.examples import Example, ExampleStore
from flawkit.imaging.framing import Framing
from flawkit.methods.augment import CopyPaste
from flawkit_bgan import SGHMC, BayesianGan
from flawkit_bgan.gan import Schedule
from flawkit_bgan.generators import Painter, Reshaper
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
        assert not change[cv2.dilate(damaged.mask, np.ones((13, 13))) == 0].any()
        assert good.part[damaged.mask > 0].all()
        assert (decoy.defective, decoy.mask.any(), (decoy.image != good.image).any()) == (False, False, True)


@given(st.integers(0, 1000))
def test_a_pasted_defect_keeps_the_direction_of_the_grain(seed):
    rng, judged = np.random.default_rng(seed), np.ones((128, 128), bool)
    mask = cv2.ellipse(np.zeros((128, 128), np.uint8), ((64, 64), (70, 40), rng.uniform(0, 180)), 1, cv2.FILLED)
    plain = np.full((128, 128, 3), 120, np.uint8)
    striped = np.where(mask[..., None], 70 + 30 * np.sin(np.arange(128)[:, None] / 2), plain).astype(np.uint8)
    augmenter = CopyPaste()
    augmenter.fit([Example(striped, mask, judged, defective=True)])
    made = augmenter.damage(Example(plain, 0 * mask, judged), rng)
    inside = cv2.erode(made.mask, np.ones((5, 5))) > 0
    down, across = (np.abs(slope[inside]).mean() for slope in np.gradient(made.image[..., 0].astype(float)))
    assert down < 0.35 * across


@pytest.mark.slow
def test_the_posteriors_defects_are_new_and_keep_their_strength(examples, monkeypatch):
    monkeypatch.setitem(BayesianGan.schedules, "default", Schedule(2, 40, 2))
    gan = BayesianGan()
    gan.fit(examples)
    assert len(gan.generators) == 4
    with torch.no_grad():
        for generator in gan.generators:
            made = generator(gan.kinds, gan.tensors)
            assert ((made[:, 3] > 0) != (gan.tensors[:, 3] > 0)).float().mean() > 0.03
            assert 0.6 < made[:, :3].std() / gan.tensors[:, :3].std() < 1.7


@pytest.mark.parametrize("generator", [Painter, Reshaper])
@pytest.mark.slow
def test_a_diverged_gan_is_named_and_not_used(generator, examples, monkeypatch):
    monkeypatch.setitem(
        BayesianGan.schedules, "default", Schedule(1, 60, 2, step=1e4, burn_in=0.1, generator=generator)
    )
    with pytest.raises(flawkit.FlawkitError, match=r"GAN diverged.*Nothing was trained on it"):
        BayesianGan().fit(examples)


@pytest.mark.slow
def test_synth_writes_a_layout_that_only_ever_trains(few_washers, tmp_path, monkeypatch):
    monkeypatch.setitem(BayesianGan.schedules, "default", Schedule(2, 40, 2))
    assert cli("synth", few_washers, "--out", tmp_path, "--count", 20).status == 0
    assert (tmp_path / "contact-sheet.png").exists()
    data = flawkit.Product.load(few_washers, also=[tmp_path]).dataset()
    generated = [record.sample for record in data.records if record.sample.generated]
    assert len(generated) == 30
    assert {sample.split for sample in generated} == {"train"}
    assert {sample.label for sample in generated} == {"good", "pit", "scratch", "stain"}
    assert "not an empty folder" in cli("synth", few_washers, "--out", tmp_path).err


@pytest.mark.slow
def test_a_handful_of_defects_all_train_with_any_augmented_method(washers, tmp_path):
    settings = {"model": "segdec", "augment": "copy-paste", "max_defects": 6, "args": {"steps": 80}, "precision": "f32"}
    counts = flawkit.train(washers, tmp_path, **settings).manifest.training.counts
    assert (counts["train defective"], "val defective" in counts) == (6, False)
    assert flawkit.evaluate(tmp_path, washers).figures["image_auroc"] > 0.9
