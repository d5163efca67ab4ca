"""Training the paper's template: a generator against a discriminator that names defects."""

from dataclasses import replace

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method
from flawkit.methods.blocks import coverage
from flawkit.methods.crops import random_crop, stack, with_synthetic_defect
from flawkit.methods.plans import Plan
from flawkit_template.loss import discriminator_loss, generator_loss
from flawkit_template.pixels import AREA, Discriminator, PixelTemplate
from flawkit_template.typer import TypeNamer, teach_types

CROP_SIDE = 128
BRIGHTNESS = 0.15  # either way


class PaperPlan(Plan):
    def __init__(self, method: Method, attention: bool, adversarial: bool) -> None:
        super().__init__(method)
        self.model = method.model = PixelTemplate(attention)
        self.discriminator = method.discriminator = Discriminator(len(method.types)) if adversarial else None
        method.min_area = AREA
        if len(method.types) > 1:
            method.typer = TypeNamer(len(method.types), side=224, stages=4, pretrained=False)

    def learning_rate_factor(self, progress: float) -> float:
        return max(1 - progress, 1e-3)

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        crops = [random_crop(example, CROP_SIDE, rng) for example in examples if example.located]
        if not any(crop.defective for crop in crops):  # the discriminator needs some, and the paper always has them
            crops[::2] = [with_synthetic_defect(crop, rng) for crop in crops[::2]]
        batch = stack(crops, self.method.device)
        gains = batch.image.new_tensor(rng.uniform(1 - BRIGHTNESS, 1 + BRIGHTNESS, (len(crops), 1, 1, 1)))
        batch = replace(batch, image=(batch.image * gains).clamp(max=1))
        template, part = self.model.redraw(batch.image)
        loss = generator_loss(self.discriminator, batch, template)
        loss = loss + F.binary_cross_entropy_with_logits(part.float(), coverage(batch.part, part))
        return loss + discriminator_loss(self.discriminator, batch) if self.discriminator else loss

    def finish(self, examples: list[Example]) -> None:
        teach_types(self.method, examples)
