"""Both stages in one graph: find the part, turn it upright, rebuild its surface."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods import Outputs
from flawkit.methods.blocks import Pyramid, like, map_head, neighbourhoods, normalise, peak
from flawkit.methods.cropping import PartCrop, Pose
from flawkit.methods.encoders import ResNet
from flawkit_prior_cae.autoencoder import Autoencoder, in_patches
from flawkit_prior_cae.segmenter import SILHOUETTE_STRIDE, PartDecoder, ShapeClassifier

OVERVIEW_PIXELS = 192**2
MAP_STRIDE = 4
SCORE_CELLS = 12


@dataclass(frozen=True)
class Ideas:
    """The paper's five, each of which can be left out to see what it brings."""

    overlap: bool = True
    skips: bool = True
    pyramid: bool = True
    ellipses: bool = True
    prior: bool = True


def prior_of(logits: Tensor) -> Tensor:
    """Exactly zero away from the part, where faint doubt would pull its moments off."""
    return (2 * logits.sigmoid() - 0.5).clamp(0, 1)


class PriorCaeNetwork(nn.Module):
    """The paper's autoencoder rebuilds pixels. The default one rebuilds the shared encoder's features."""

    def __init__(self, frame: Sequence[int], paper: bool, shapes: int, ideas: Ideas) -> None:
        super().__init__()
        self.paper, self.ideas = paper, ideas
        zoom = min((OVERVIEW_PIXELS / (frame[0] * frame[1])) ** 0.5, 1)
        self.overview_size = [max(round(side * zoom / 16), 4) * 16 for side in frame]
        self.encoder = ResNet(frozen=3, pretrained=not paper)
        channels = self.encoder.channels
        self.decoder = PartDecoder(channels, 256 if paper else 32)
        self.classifier = ShapeClassifier(channels[-1], shapes, silhouette=not paper) if shapes else None
        self.crop = PartCrop(frame)
        rebuilt = 3 if paper else sum(channels[1:])
        self.patch = 64 if paper else 12
        widths, kernel = ((16, 32, 64, 64), 3) if paper else ((96, 96), 1)
        self.autoencoder = Autoencoder(rebuilt, widths, kernel, ideas.skips, ideas.pyramid)
        self.judge = None if paper else nn.Sequential(Pyramid(channels), map_head(16))
        self.register_buffer("channel_weights", torch.ones(1, rebuilt, 1, 1))
        self.register_buffer("typical", torch.zeros(1, 2 - paper, 1, 1))
        self.register_buffer("weights", torch.ones(1, 2 - paper, 1, 1))

    def find_part(self, normalised: Tensor) -> tuple[Tensor, Tensor]:
        """Part logits and the encoder's deepest map, from an image at the overview size."""
        maps = self.encoder(normalised)
        return self.decoder(maps), maps[-1]

    def name_shape(self, features: Tensor, prior: Tensor, pose: Pose) -> Tensor:
        assert self.classifier
        return self.classifier(
            features, prior if self.ideas.prior else None, self.crop.cut(prior, pose, SILHOUETTE_STRIDE)
        )

    def surface(self, upright: Tensor, prior: Tensor) -> tuple[Tensor, list[Tensor]]:
        """What the autoencoder is given, and the encoder's maps. Exposure is judged on the part alone."""
        brightness = (upright.mean(1, keepdim=True) * prior).sum((2, 3), keepdim=True) / (
            prior.sum((2, 3), keepdim=True) + 1
        )
        normalised = normalise(upright, brightness)
        if self.paper:
            return normalised, []
        maps = self.encoder(normalised * self.reach(prior, upright) if self.ideas.prior else normalised)
        return neighbourhoods(maps), maps

    def reach(self, prior: Tensor, target: Tensor) -> Tensor:
        """The prior, grown a little so that damage to the outline counts, at the size of `target`."""
        grown = prior if self.paper else F.max_pool2d(F.avg_pool2d(prior, 4), 3, 1, 1)
        shrink = grown.shape[-1] // target.shape[-1]
        return F.max_pool2d(grown, shrink) if shrink > 1 else like(grown, target)

    def rebuild(self, inputs: Tensor, prior: Tensor) -> Tensor:
        gate = self.reach(prior, inputs)
        return in_patches(
            self.autoencoder,
            inputs,
            gate if self.ideas.prior else torch.ones_like(gate),
            self.patch,
            self.ideas.overlap,
        )

    def evidence(self, upright: Tensor, prior: Tensor) -> Tensor:
        """The residual inside the part and, by default, the judge's logits."""
        inputs, maps = self.surface(upright, prior)
        squares = (self.rebuild(inputs, prior) - inputs).square() * self.channel_weights
        residual = squares.mean(1, keepdim=True).sqrt() * self.reach(prior, inputs)
        if self.judge is None:
            return F.avg_pool2d(residual, MAP_STRIDE)
        logits = self.judge(maps).float()
        return torch.cat([like(residual, logits), logits], 1)

    def stage_one(self, images: Tensor) -> tuple[Tensor, Tensor, Pose, Tensor, Tensor]:
        """The upright crop and its prior; then the pose, the part logits and the deepest features of the frame."""
        logits, features = self.find_part(normalise(F.interpolate(images, self.overview_size, mode="bilinear")))
        pose = self.crop.pose(prior_of(logits))
        return self.crop.cut(images, pose), self.crop.cut(prior_of(logits), pose), pose, logits, features

    def forward(self, images: Tensor) -> Outputs:
        upright, prior, pose, logits, features = self.stage_one(images)
        heat = ((self.evidence(upright, prior) - self.typical) * self.weights).sum(1, keepdim=True)
        return Outputs(
            *self.crop.judge_frame(images, pose, peak(heat, SCORE_CELLS), heat),
            part_mask=logits.sigmoid(),
            shape_logits=self.name_shape(features, prior_of(logits), pose) if self.classifier else None,
        )
