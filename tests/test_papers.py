"""The papers' own networks learn, with no download."""

import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score

import flawkit
from flawkit.imaging.framing import Areas
from flawkit.imaging.images import read_image
from flawkit.methods.registry import load_method
from flawkit_bgan import BayesianGan
from flawkit_bgan.gan import Schedule
from flawkit_bgan.generators import Painter
from flawkit_prior_cae import PriorCae
from flawkit_template import Template
from flawkit_template.pixels import CodebookAttention
from helpers import write_image

SIDE = 64


def plate(seed, defective):
    """A disc with sound bright rivets, in changing light. The defect is a dark pit, of less contrast than a rivet."""
    rng, (y, x) = np.random.default_rng([seed, defective]), np.indices((SIDE, SIDE)) - SIDE / 2

    def spot(radius):
        row, column = rng.uniform(-11, 11, 2)
        return np.hypot(y - row, x - column) < radius

    part, pit = np.hypot(y, x) < 27, spot(4) & defective
    scene = np.where(part, 110.0, 30)
    for _ in range(rng.integers(4)):
        scene[spot(rng.uniform(3, 6))] = 210
    scene[pit] = 45
    return (scene * rng.uniform(0.9, 1.1) + rng.normal(0, 2, scene.shape)).astype(np.uint8), pit


@pytest.fixture(scope="module")
def plates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plates")
    for split, seeds in (("train", range(40)), ("test", range(100, 125))):
        for seed in seeds:
            write_image(folder / f"{split}/good/{seed}.png", plate(seed, False)[0])
            image, pit = plate(seed, True)
            write_image(folder / f"{split}/pit/{seed}.png", image)
            write_image(folder / f"{split}/pit/{seed}_mask.png", pit * np.uint8(255))
    return folder


@pytest.mark.slow
@pytest.mark.parametrize(("name", "steps"), [("template", 260), ("segdec", 120), ("bgan", 70), ("prior-cae", 200)])
def test_a_preset_clearly_beats_its_untrained_self(name, steps, plates, tmp_path, monkeypatch):
    monkeypatch.setattr("flawkit.methods.encoders.pretrained_weights", None)
    monkeypatch.setitem(BayesianGan.schedules, "paper", Schedule(1, 150, 2, generator=Painter))
    settings = {"model": name, "preset": "paper", "args": {"steps": steps}, "precision": "f32"}
    framing = flawkit.train(plates, tmp_path, **settings).manifest.detectors[0].framing
    tests = [sample for sample in flawkit.Product.load(plates).samples() if sample.split == "test"]
    images = np.stack([framing.working_image(read_image(sample.image), Areas()) for sample in tests])
    torch.manual_seed(0)
    with torch.no_grad():
        network = load_method(name)(preset="paper", image_size=(SIDE, SIDE)).eval().model
        scores = network(torch.from_numpy(images).permute(0, 3, 1, 2) / 255).pred_score
    untrained = roc_auc_score([sample.defective for sample in tests], scores)
    trained = flawkit.evaluate(tmp_path, plates).figures["image_auroc"]
    assert trained > max(0.9, untrained + 0.15)


@pytest.mark.parametrize("filters", [False, True])
def test_a_template_checkpoint_with_four_entries_scores_as_it_did(filters):
    old, new = (Template(preset="paper", adversarial=False).eval() for _ in range(2))
    old.model.residuals = torch.nn.ModuleList(CodebookAttention(4, 4) for _ in range(4))
    old.model.area = 20 * filters
    state = {key: value for key, value in old.state_dict().items() if key != "model._extra_state"}
    new.load_state_dict(state | ({"model.filters": torch.tensor(True)} if filters else {}))
    images = torch.rand(2, 3, SIDE, SIDE)
    assert torch.equal(new.model(images).pred_score, old.model(images).pred_score)


def test_a_prior_cae_checkpoint_without_a_rim_scores_up_to_the_outline():
    method = PriorCae(preset="paper", image_size=(SIDE, SIDE)).eval()
    upright, prior = torch.rand(1, 3, SIDE, SIDE), torch.nn.functional.pad(torch.ones(1, 1, 32, 32), [16] * 4)
    with_rim = method.model.evidence(upright, prior)
    method.load_state_dict({key: value for key, value in method.state_dict().items() if key != "model._extra_state"})
    assert (with_rim.count_nonzero(), method.model.evidence(upright, prior).count_nonzero()) == (6 * 6, 8 * 8)
