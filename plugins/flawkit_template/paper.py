"""Training the paper's template: a generator against a discriminator that names defects."""

from dataclasses import replace

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method
from flawkit.methods.blocks import coverage
from flawkit.methods.crops import Crops, random_crop, stack, with_synthetic_defect
from flawkit.methods.plans import Plan
from flawkit_template.loss import adversarial_loss, discriminator_loss, pixel_loss
from flawkit_template.pixels import LARGE_AREA, SMALL_AREA, Discriminator, PixelTemplate
from flawkit_template.typer import TypeNamer, teach_types

CROP_SIDE = 128
BRIGHTNESS = 0.15  # either way
DRAWN_DEFECTS = 3  # on a crop, for a product that has no real ones


class PaperPlan(Plan):
    learning_rate = 3e-3  # three times the paper's, for a run that a CPU can afford

    def __init__(self, method: Method, attention: bool, adversarial: bool) -> None:
        super().__init__(method)
        self.model = method.model = PixelTemplate(attention)
        self.discriminator = method.discriminator = Discriminator(len(method.types)) if adversarial else None
        method.min_area = SMALL_AREA
        if len(method.types) > 1:
            method.typer = TypeNamer(len(method.types), side=224, stages=4, pretrained=False)

    def prepare(self, examples: list[Example]) -> None:
        """Without real defects to learn from, the template is rougher, and so is the filter."""
        self.model.area = SMALL_AREA if any(example.defective for example in examples) else LARGE_AREA

    def learning_rate_factor(self, progress: float) -> float:
        return max(1 - progress, 1e-3)

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        real = [
            random_crop(example, CROP_SIDE, rng, distort=0.2, flip=False) for example in examples if example.located
        ]
        shown = list(real)
        # The paper always has defects. Under drawn ones the sound pixels are known, so those stay in the pixel loss.
        for _ in range(0 if any(crop.defective for crop in real) else DRAWN_DEFECTS):
            shown[::2] = [with_synthetic_defect(crop, rng) for crop in shown[::2]]
        gains = rng.uniform(1 - BRIGHTNESS, 1 + BRIGHTNESS, len(real))
        batch, wanted = (self._lit(crops, gains) for crops in (shown, real))
        templates, part = self.model.redraw(batch.image)
        loss = pixel_loss(templates, wanted)
        loss = loss + F.binary_cross_entropy_with_logits(part.float(), coverage(batch.part, part))
        if self.discriminator and (defective := batch.defective.bool()).any():  # most of their cells are sound too
            loss = loss + adversarial_loss(self.discriminator, templates[defective])
            loss = loss + discriminator_loss(self.discriminator, batch.image[defective], batch.mask[defective])
        return loss

    def _lit(self, crops: list[Example], gains: np.ndarray) -> Crops:
        batch = stack(crops, self.method.device)
        return replace(batch, image=(batch.image * batch.image.new_tensor(gains).view(-1, 1, 1, 1)).clamp(max=1))

    def finish(self, examples: list[Example]) -> None:
        teach_types(self.method, examples)
