"""Training the detector: on real images first, then on real and generated ones mixed."""

from typing import Any, ClassVar

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method, Traits
from flawkit.methods.blocks import defect_loss, like, type_loss
from flawkit.methods.crops import random_crop, stack
from flawkit_bgan.augmenters import BayesianGan, BayesianGanMix
from flawkit_bgan.network import AttentionDetector

CROP_SIDE = 128


class Bgan(Method):
    """A detector for a handful of labelled defects, which a Bayesian GAN multiplies."""

    traits = Traits(needs_masks=True, uses_defects=True, uses_unmasked_defects=False, gives_types=True, rank=4)
    default_steps: ClassVar = {"default": 500, "paper": 1500}
    batch_size = 16
    augment_from = 0.2

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        paper = self.preset == "paper"
        self.model = AttentionDetector(paper, len(self.types))
        self.augmenter = (BayesianGan if paper else BayesianGanMix)(self.preset, self.seed)

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        located = [example for example in examples if example.located]
        batch = stack([random_crop(example, CROP_SIDE, rng) for example in located], self.device, located, rng)
        outputs = self.model.detect(batch.normalised)
        loss = defect_loss(like(outputs.anomaly_map.float(), batch.mask), batch.mask)
        loss = loss + 0.5 * F.binary_cross_entropy_with_logits(outputs.pred_score, batch.defective)
        return loss if outputs.type_map is None else loss + 0.2 * type_loss(outputs.type_map, batch.mask)
