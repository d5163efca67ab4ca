"""Training the template."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method, Traits
from flawkit.methods.blocks import defect_loss, good_scales, normalise, peak
from flawkit.methods.crops import random_crop, stack, with_synthetic_defect
from flawkit_template.codebook import PATCH
from flawkit_template.features import SCORE_CELLS, FeatureTemplate
from flawkit_template.loss import discriminator_loss, generator_loss
from flawkit_template.pixels import AREA, Discriminator, PixelTemplate
from flawkit_template.typer import Typer

CROP_SIDE = 128
PRUNING_IMAGES = 24
PRUNING_DEFECTS = 6  # on each, or the neurons that only a defect moves would go
HELD_SHARE = 0.15  # of the good images, kept out of the codebooks to learn how far an unseen good image lies
LEAST_LOGIT_SPREAD = 1.2  # the comparison trained on those images, so their spread understates its own
SYNTHETIC_WEIGHT = 0.5  # of the learned map
LABELLED_WEIGHT = 3.0  # once it has seen real defects


class Template(Method):
    """Rebuilds each image as it would be without defects. Needs good images only, and gains from labelled defects.

    Args:
        attention: In the paper preset, codebook attention rather than a plain convolution.
        adversarial: In the paper preset, train against the discriminator.
    """

    traits = Traits(uses_defects=True, uses_unmasked_defects=False, gives_types=True, crops_to_part=True, rank=3)
    default_steps: ClassVar = {"default": 900, "paper": 1500}

    def __init__(self, attention: bool = True, adversarial: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.paper = self.preset == "paper"
        self.model = PixelTemplate(attention) if self.paper else FeatureTemplate(self.image_size)
        self.discriminator = Discriminator(len(self.types)) if self.paper and adversarial else None
        self.typer = Typer(len(self.types), self.paper) if len(self.types) > 1 else None
        self.batch_size, self.min_area = (8, AREA) if self.paper else (16, 0)

    def learning_rate_factor(self, progress: float) -> float:
        return max(1 - progress, 1e-3) if self.paper else super().learning_rate_factor(progress)

    def prepare(self, examples: list[Example]) -> None:
        if self.paper:
            return
        self.model.locator.fit([example for example in examples if example.good])
        # Fine features repeat from one rigid object to the next, so there the fine codebook pays, and it needs the
        # encoder as it came. On a texture they are noise, and the encoder is better spent on the comparison.
        is_object = np.mean([example.part is not None for example in examples]) > 0.9
        self.model.use_fine(bool(is_object and not any(example.mask.any() for example in examples)))

    def on_train_start(self) -> None:
        super().on_train_start()
        if not self.paper and self.model.uses_fine:
            self.model.encoder.requires_grad_(False).eval()

    def _upright(self, example: Example, rng: np.random.Generator | None = None) -> Example:
        if self.paper or not self.model.locator.active:
            return example
        return self.model.locator.crop.cut_example(example, self.model.locator.mask_of(example), rng)

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        sources = [self._upright(example, rng) for example in examples if example.located]
        crops = [random_crop(source, CROP_SIDE, rng, distort=0.5 * source.defective) for source in sources]
        # Synthetic defects make up what the labelled ones leave of half the batch, and at least one.
        sound = [index for index, crop in enumerate(crops) if not crop.defective]
        labelled = len(crops) - len(sound)
        for index in sound[: 0 if self.paper and labelled else max(len(crops) // 2 - labelled, 1)]:
            crops[index] = with_synthetic_defect(crops[index], rng)
        batch = stack(crops, self.device, sources, rng)
        if not self.paper:
            return defect_loss(self.model.compare(self.model.encoder(batch.normalised)), batch.mask)
        loss = generator_loss(self.discriminator, batch, self.model.redraw(batch.image))
        return loss + discriminator_loss(self.discriminator, batch) if self.discriminator else loss

    def finish(self, examples: list[Example]) -> None:
        with self.autocast():
            if not self.paper:
                good = [self._upright(example) for example in examples if example.good]
                held = max(int(HELD_SHARE * len(good)), 2)
                self._prune(good[held:][:PRUNING_IMAGES])
                self._fill_codebooks(good[held:])
                self._weigh_maps(good[:held], labelled=any(example.mask.any() for example in examples))
            if self.typer:
                self.typer.learn(examples, self._redraw, self.steps // 5 + 1, self.seed)

    def _batches(self, examples: Sequence[Example]) -> Iterator[Tensor]:
        return (stack(examples[start : start + 4], self.device).image for start in range(0, len(examples), 4))

    def _prune(self, good: list[Example]) -> None:
        rng = np.random.default_rng(self.seed)
        for _ in range(PRUNING_DEFECTS):
            good = [with_synthetic_defect(example, rng) for example in good]
        self.model.dino.prune(stack(good, self.device).normalised)

    def _fill_codebooks(self, good: Sequence[Example]) -> None:
        found: list[list[tuple[Tensor, Tensor]]] = [[], []]
        for images in self._batches(good):
            normalised = normalise(images)
            for level, features in zip(found, self.model.features(normalised)[:2]):
                pictures = F.interpolate(normalised, [PATCH * side for side in features.shape[-2:]], mode="bilinear")
                level.append((features.bfloat16(), pictures.bfloat16()))
        for codebook, level in zip((self.model.coarse, self.model.fine), found):
            codebook.fill(*map(torch.cat, zip(*level)))

    def _weigh_maps(self, good: Sequence[Example], labelled: bool) -> None:
        evidence = torch.cat([self.model.evidence(images)[0] for images in self._batches(good)])
        model = self.model
        typical, spread = good_scales(peak(evidence.flatten(0, 1), SCORE_CELLS).view(-1, 3), LEAST_LOGIT_SPREAD)
        weights = typical.new_tensor([1, float(model.uses_fine), LABELLED_WEIGHT if labelled else SYNTHETIC_WEIGHT])
        model.typical.copy_(typical.view_as(model.typical))
        model.weights.copy_((weights / spread / weights.norm()).view_as(model.weights))
        means = model.join(evidence).mean((1, 2, 3))
        model.usual_means.copy_(torch.stack([means.min(), means.median(), means.max()]))

    def _redraw(self, example: Example) -> np.ndarray:
        with torch.autocast(self.device.type, enabled=False):
            template = self.model(stack([example], self.device).image).template
        return (template[0].permute(1, 2, 0) * 255).clamp(0, 255).byte().contiguous().cpu().numpy()
