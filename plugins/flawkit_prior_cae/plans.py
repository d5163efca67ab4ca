"""Training both stages in one run."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from flawkit.errors import FlawkitError
from flawkit.methods import Example, Method
from flawkit.methods.base import within_stage
from flawkit.methods.blocks import coverage, defect_loss, good_scales, like, peak
from flawkit.methods.crops import stack, warp, with_synthetic_defect
from flawkit.methods.plans import Plan
from flawkit_prior_cae.ellipses import with_ellipse
from flawkit_prior_cae.network import FeatureNetwork, Ideas, PixelNetwork, PriorCaeNetwork, prior_of

SHAPE_WEIGHT = 0.5  # the paper's delta, which keeps the classifier from dominating
CROP_PIXELS = 66_000
SURFACE_BATCH = 4
LEAST_LOGIT_SPREAD = 2.0


class _TwoStages(Plan):
    """The part and its shape until `stage_one_end`, a share of the run; then the surface."""

    stage_one_end = 0.4

    def __init__(self, method: Method, network: PriorCaeNetwork) -> None:
        super().__init__(method)
        self.model = method.model = network

    def prepare(self, examples: list[Example]) -> None:
        good = [example for example in examples if example.good and example.part is not None]
        if not good:
            raise FlawkitError("prior-cae needs good parts that stand out from their background, or their part masks.")
        self.model.crop.fit(
            [stack([example], self.method.device).part for example in good],
            [example.surface for example in good],
            CROP_PIXELS,
        )

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        if self.method.progress < self.stage_one_end:
            return self._part_loss([example for example in examples if example.part is not None], rng)
        return self._surface_loss([example for example in examples if example.good], rng)

    def _overview(self, example: Example, rng: np.random.Generator) -> Example:
        """Stage 1's input, turned and scaled: a size must not depend on how the part lies."""
        (height, width), size = example.mask.shape, self.model.overview_size
        matrix = cv2.getRotationMatrix2D(
            (width / 2, height / 2), rng.uniform(0, 360) * self.model.crop.turns, rng.uniform(0.9, 1.06)
        )
        matrix[:, 2] += rng.normal(0, 0.02 * width, 2)
        # At twice the size first, so that the mask's cells get soft, sub-pixel edges.
        matrix *= np.array([[2 * size[1] / width], [2 * size[0] / height]])
        return warp(example, matrix, 2 * size[0], 2 * size[1], cv2.BORDER_REPLICATE)

    def _part_loss(self, examples: Sequence[Example], rng: np.random.Generator) -> Tensor:
        network = self.model
        if len(examples) < 2:  # batch norm needs two
            return network.decoder.logits[0].bias.sum() * 0
        views = [self._overview(example, rng) for example in examples]
        # Damage to the surface must change neither the mask nor the shape.
        batch = stack(
            [with_ellipse(view, rng) if rng.random() < 0.5 else view for view in views], self.method.device, rng=rng
        )
        logits, features = network.find_part(_varied(F.avg_pool2d(batch.normalised, 2), rng))
        segmentation = 4 * F.binary_cross_entropy_with_logits(logits, coverage(batch.part, logits))
        if network.classifier is None:
            return segmentation
        # The dynamic prior: the mask as the weights of the step before give it.
        prior = prior_of(logits.detach())
        shapes = torch.tensor([example.shape for example in examples], device=self.method.device)
        naming = F.cross_entropy(
            network.name_shape(features, prior, network.crop.pose(prior)), shapes, label_smoothing=0.02
        )
        balance = 1 - self.method.progress / self.stage_one_end
        return balance * segmentation + SHAPE_WEIGHT * (1 - balance) * naming

    def _surface_loss(self, good: Sequence[Example], rng: np.random.Generator) -> Tensor:
        network = self.model
        for trained in (network.encoder, network.decoder, network.classifier):
            if trained:
                trained.eval()
        good = [example for example in good if example.part is not None][:SURFACE_BATCH]
        if len(good) < 2:
            return network.autoencoder.last.bias.sum() * 0
        clean = [
            network.crop.cut_example(example, stack([example], self.method.device).part[..., 1::2, 1::2], rng)
            for example in self._with_priors(good)
        ]
        damaged = [self._damage(example, rng) if network.ideas.ellipses else example for example in clean]
        batch = stack(clean + damaged, self.method.device)
        prior = F.avg_pool2d(batch.part.float(), 5, 1, 2)
        with torch.no_grad():
            inputs, maps = network.surface(batch.image * rng.uniform(0.9, 1.1), prior)
        target, inside = inputs[: len(clean)].float(), network.reach(prior, inputs)[: len(clean)]
        errors = (network.rebuild(inputs[len(clean) :], prior[: len(clean)]) - target).square().mean(1, keepdim=True)
        loss = (errors * inside).sum() / (inside.sum() + 1) / target.var().clamp(min=1e-3)
        return loss + self._further_loss(maps, batch.mask)

    def _with_priors(self, good: list[Example]) -> list[Example]:
        return good

    def _further_loss(self, maps: list[Tensor], mask: Tensor) -> Tensor | float:
        return 0.0

    def _damage(self, example: Example, rng: np.random.Generator) -> Example:
        for _ in range(rng.integers(1, 3)):
            example = with_ellipse(example, rng)
        return example

    def _weigh_channels(self, crops: Sequence[tuple[Tensor, Tensor]]) -> None:
        """From good upright crops, each with its prior."""

    def finish(self, examples: list[Example]) -> None:
        """Put the maps on one scale, by what they give for good parts."""
        network = self.model
        with self.method.autocast():
            good = [example for example in examples if example.good][:64]
            frames = [stack([example], self.method.device).image for example in good]
            found = [network.stage_one(frame)[:3] for frame in frames]
            crops = [(upright, prior) for upright, prior, _ in found]
            self._weigh_channels(crops)
            peaks = torch.stack([peak(network.evidence(*crop)[0], network.score_cells) for crop in crops])
        network.crop.fit_surround((frame, pose) for frame, (*_, pose) in zip(frames, found))
        typical, spread = good_scales(peaks, LEAST_LOGIT_SPREAD)
        network.typical.copy_(typical.view_as(network.typical))
        network.weights.copy_((1 / spread).view_as(network.weights))


class DefaultPlan(_TwoStages):
    learning_rate = 3e-3

    def __init__(self, method: Method, ideas: Ideas) -> None:
        super().__init__(method, FeatureNetwork(method.image_size, len(method.shapes), ideas))

    def learning_rate_factor(self, progress: float) -> float:
        return super().learning_rate_factor(within_stage(progress, [self.stage_one_end]))

    def _further_loss(self, maps: list[Tensor], mask: Tensor) -> Tensor:
        return defect_loss(self.model.judge(maps), mask)

    def _damage(self, example: Example, rng: np.random.Generator) -> Example:
        return with_synthetic_defect(super()._damage(example, rng), rng)

    def _weigh_channels(self, crops: Sequence[tuple[Tensor, Tensor]]) -> None:
        network, errors = self.model, []
        for upright, prior in crops:
            inputs = network.surface(upright, prior)[0]
            squares = (network.rebuild(inputs, prior) - inputs).square() * network.reach(prior, inputs)
            errors.append(squares.mean((0, 2, 3)))
        usual = torch.stack(errors).mean(0)
        network.channel_weights.copy_((1 / (usual + 0.1 * usual.mean() + 1e-9)).view(1, -1, 1, 1))


class PaperPlan(_TwoStages):
    """In batches of 8 where the paper has 32: a CPU gets further with more and smaller steps."""

    stage_one_end = 0.25

    def __init__(self, method: Method, ideas: Ideas) -> None:
        super().__init__(method, PixelNetwork(method.image_size, len(method.shapes), ideas))

    def make_optimizer(self, parameters: list[torch.nn.Parameter]) -> torch.optim.Optimizer:
        return torch.optim.SGD(parameters, self.learning_rate, momentum=0.9, weight_decay=2e-3)

    def learning_rate_factor(self, progress: float) -> float:
        return 1.0

    @torch.no_grad()
    def _with_priors(self, good: list[Example]) -> list[Example]:
        """Stage 1's own masks. Given exact ones, the autoencoder would copy the outline from its prior."""
        images = stack(good, self.method.device).image
        parts = (like(self.model.find_part_in_frames(images)[0], images) > 0)[:, 0].cpu().numpy()
        return [replace(example, part=part) if part.any() else example for example, part in zip(good, parts)]


def _varied(images: Tensor, rng: np.random.Generator) -> Tensor:
    """Changes of sharpness and noise; `stack` has changed brightness and contrast."""
    softer = F.avg_pool2d(images, 3, 1, 1, count_include_pad=False)
    grain = torch.from_numpy(rng.standard_normal((1, 1, *images.shape[-2:]), dtype=np.float32)).to(images.device)
    return images + rng.uniform(-0.3, 0.5) * (softer - images) + rng.uniform(0, 0.04) * grain
