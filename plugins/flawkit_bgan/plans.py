"""Training the detector: on real images first, then on real and generated ones mixed."""

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method, Outputs
from flawkit.methods.blocks import coverage, defect_loss, like, type_loss
from flawkit.methods.crops import Crops, random_crop, stack
from flawkit.methods.plans import Plan
from flawkit_bgan.augmenters import BayesianGan, BayesianGanMix
from flawkit_bgan.network import DefaultDetector, PaperDetector

CROP_SIDE = 128


class _OnCrops(Plan):
    batch_size = 16

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        located = [example for example in examples if example.located]
        batch = stack([random_crop(example, CROP_SIDE, rng) for example in located], self.method.device, located, rng)
        outputs = self.method.model.detect(batch.normalised)
        loss = self.detection_loss(outputs, batch)
        return loss if outputs.type_map is None else loss + 0.2 * type_loss(outputs.type_map, batch.mask)

    def detection_loss(self, outputs: Outputs, batch: Crops) -> Tensor:
        raise NotImplementedError


class DefaultPlan(_OnCrops):
    def __init__(self, method: Method) -> None:
        super().__init__(method)
        method.model, method.augmenter = DefaultDetector(len(method.types)), BayesianGanMix("default", method.seed)

    def detection_loss(self, outputs: Outputs, batch: Crops) -> Tensor:
        loss = defect_loss(like(outputs.anomaly_map.float(), batch.mask), batch.mask)
        return loss + 0.5 * F.binary_cross_entropy_with_logits(outputs.pred_score, batch.defective)


class PaperPlan(_OnCrops):
    """Cross-entropy for the map and for the classifier."""

    def __init__(self, method: Method) -> None:
        super().__init__(method)
        method.model, method.augmenter = PaperDetector(len(method.types)), BayesianGan("paper", method.seed)

    def detection_loss(self, outputs: Outputs, batch: Crops) -> Tensor:
        logits = outputs.anomaly_map.float()
        loss = F.binary_cross_entropy_with_logits(logits, (coverage(batch.mask, logits) > 0).float())
        return loss + F.binary_cross_entropy_with_logits(outputs.pred_score, batch.defective)
