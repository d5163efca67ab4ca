"""Training the default template."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method
from flawkit.methods.blocks import defect_loss, good_scales, normalise, peak
from flawkit.methods.crops import random_crop, stack, with_synthetic_defect
from flawkit.methods.plans import Plan
from flawkit_template.codebook import PATCH
from flawkit_template.features import SCORE_CELLS, FeatureTemplate
from flawkit_template.typer import TypeNamer, teach_types

CROP_SIDE = 128
PRUNING_IMAGES = 24
PRUNING_DEFECTS = 6  # on each, or the neurons that only a defect moves would go
HELD_SHARE = 0.15  # of the good images, kept out of the codebooks to learn how far an unseen good image lies
LEAST_LOGIT_SPREAD = 1.2  # the comparison trained on those images, so their spread understates its own
SYNTHETIC_WEIGHT = 0.5  # of the learned map
LABELLED_WEIGHT = 3.0  # once it has seen real defects


class DefaultPlan(Plan):
    batch_size = 16

    def __init__(self, method: Method) -> None:
        super().__init__(method)
        self.model = method.model = FeatureTemplate(method.image_size)
        if len(method.types) > 1:
            method.typer = TypeNamer(len(method.types), side=64, stages=3, pretrained=True)

    def prepare(self, examples: list[Example]) -> None:
        self.model.locator.fit([example for example in examples if example.good])
        # Fine features repeat from one rigid object to the next, so there the fine codebook pays, and it needs the
        # encoder as it came. On a texture they are noise, and the encoder is better spent on the comparison.
        is_object = np.mean([example.part is not None for example in examples]) > 0.9
        self.model.use_fine(bool(is_object and not any(example.mask.any() for example in examples)))

    def begin(self) -> None:
        if self.model.uses_fine:
            self.model.encoder.requires_grad_(False).eval()

    def _upright(self, example: Example, rng: np.random.Generator | None = None) -> Example:
        if not self.model.locator.active:
            return example
        return self.model.locator.crop.cut_example(example, self.model.locator.mask_of(example), rng)

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        sources = [self._upright(example, rng) for example in examples if example.located]
        crops = [random_crop(source, CROP_SIDE, rng, distort=0.5 * source.defective) for source in sources]
        # Synthetic defects make up what the labelled ones leave of half the batch, and at least one.
        sound = [index for index, crop in enumerate(crops) if not crop.defective]
        labelled = len(crops) - len(sound)
        for index in sound[: max(len(crops) // 2 - labelled, 1)]:
            crops[index] = with_synthetic_defect(crops[index], rng)
        batch = stack(crops, self.method.device, sources, rng)
        return defect_loss(self.model.compare(self.model.encoder(batch.normalised)), batch.mask)

    def finish(self, examples: list[Example]) -> None:
        with self.method.autocast():
            good = [self._upright(example) for example in examples if example.good]
            held = max(int(HELD_SHARE * len(good)), 2)
            self._prune(good[held:][:PRUNING_IMAGES])
            self._fill_codebooks(good[held:])
            self._weigh_maps(good[:held], labelled=any(example.mask.any() for example in examples))
        teach_types(self.method, examples)

    def _batches(self, examples: Sequence[Example]) -> Iterator[Tensor]:
        return (stack(examples[start : start + 4], self.method.device).image for start in range(0, len(examples), 4))

    def _prune(self, good: list[Example]) -> None:
        rng = np.random.default_rng(self.method.seed)
        for _ in range(PRUNING_DEFECTS):
            good = [with_synthetic_defect(example, rng) for example in good]
        self.model.dino.prune(stack(good, self.method.device).normalised)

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
