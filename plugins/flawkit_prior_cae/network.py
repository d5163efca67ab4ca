"""Both stages in one graph: find the part, turn it upright, rebuild its surface."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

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
RIM = 4  # pixels; the prior is not so exact, and where it spills over the outline the residual is large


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
    """A subclass says what its autoencoder rebuilds, and in which `patch` size."""

    patch: int
    score_cells = 12

    def __init__(self, frame: Sequence[int], ideas: Ideas, pretrained: bool, decoder_width: int) -> None:
        super().__init__()
        self.ideas = ideas
        zoom = min((OVERVIEW_PIXELS / (frame[0] * frame[1])) ** 0.5, 1)
        self.overview_size = [max(round(side * zoom / 16), 4) * 16 for side in frame]
        self.encoder = ResNet(frozen=3, pretrained=pretrained)
        self.decoder = PartDecoder(self.encoder.channels, decoder_width)
        self.crop = PartCrop(frame)

    def _add_scales(self, channels: int, maps: int) -> None:
        self.register_buffer("channel_weights", torch.ones(1, channels, 1, 1))
        self.register_buffer("typical", torch.zeros(1, maps, 1, 1))
        self.register_buffer("weights", torch.ones(1, maps, 1, 1))

    def find_part(self, normalised: Tensor) -> tuple[Tensor, Tensor]:
        """Part logits and the encoder's deepest map, from an image at the overview size."""
        maps = self.encoder(normalised)
        return self.decoder(maps), maps[-1]

    def find_part_in_frames(self, images: Tensor) -> tuple[Tensor, Tensor]:
        return self.find_part(normalise(F.interpolate(images, self.overview_size, mode="bilinear")))

    def name_shape(self, features: Tensor, prior: Tensor, pose: Pose) -> Tensor:
        assert self.classifier
        return self.classifier(
            features, prior if self.ideas.prior else None, self.crop.cut(prior, pose, SILHOUETTE_STRIDE)
        )

    def surface(self, upright: Tensor, prior: Tensor) -> tuple[Tensor, list[Tensor]]:
        """What the autoencoder is given, and the encoder's maps. Exposure is judged on the part alone."""
        on_part = (upright.mean(1, keepdim=True) * prior).sum((2, 3), keepdim=True)
        return normalise(upright, on_part / (prior.sum((2, 3), keepdim=True) + 1)), []

    def reach(self, prior: Tensor, target: Tensor) -> Tensor:
        """Where the surface is judged, at the size of `target`."""
        shrink = prior.shape[-1] // target.shape[-1]
        return F.max_pool2d(prior, shrink) if shrink > 1 else like(prior, target)

    def rebuild(self, inputs: Tensor, prior: Tensor) -> Tensor:
        gate = self.reach(prior, inputs)
        return in_patches(
            self.autoencoder,
            inputs,
            gate if self.ideas.prior else torch.ones_like(gate),
            self.patch,
            self.ideas.overlap,
        )

    def residual(self, inputs: Tensor, prior: Tensor) -> Tensor:
        squares = (self.rebuild(inputs, prior) - inputs).square() * self.channel_weights
        return squares.mean(1, keepdim=True).sqrt() * self.reach(prior, inputs)

    def evidence(self, upright: Tensor, prior: Tensor) -> Tensor:
        """The maps that are weighed and added."""
        raise NotImplementedError

    def stage_one(self, images: Tensor) -> tuple[Tensor, Tensor, Pose, Tensor, Tensor]:
        """The upright crop and its prior; then the pose, the part logits and the deepest features of the frame."""
        logits, features = self.find_part_in_frames(images)
        pose = self.crop.pose(prior_of(logits))
        return self.crop.cut(images, pose), self.crop.cut(prior_of(logits), pose), pose, logits, features

    def forward(self, images: Tensor) -> Outputs:
        upright, prior, pose, logits, features = self.stage_one(images)
        heat = ((self.evidence(upright, prior) - self.typical) * self.weights).sum(1, keepdim=True)
        return Outputs(
            *self.crop.judge_frame(images, pose, peak(heat, self.score_cells), heat),
            part_mask=logits.sigmoid(),
            shape_logits=self.name_shape(features, prior_of(logits), pose) if self.classifier else None,
        )


class PixelNetwork(PriorCaeNetwork):
    """The paper's: it rebuilds pixels."""

    patch = 64

    def __init__(self, frame: Sequence[int], shapes: int, ideas: Ideas) -> None:
        super().__init__(frame, ideas, pretrained=False, decoder_width=256)
        self.classifier = ShapeClassifier(self.encoder.channels[-1], shapes, silhouette=False) if shapes else None
        self.autoencoder = Autoencoder(3, (16, 32, 64, 64), 3, ideas.skips, ideas.pyramid)
        self._add_scales(3, maps=1)
        self.rim, self.score_cells = RIM, 4
        self.register_load_state_dict_pre_hook(PixelNetwork._migrate)

    def get_extra_state(self) -> list[int]:
        return [self.rim, self.score_cells]

    def set_extra_state(self, state: list[int]) -> None:
        self.rim, self.score_cells = state

    def _migrate(self, state: dict[str, Any], prefix: str, *_: object) -> None:
        """Older checkpoints score right up to the outline, and over more cells than a pit covers."""
        state.setdefault(f"{prefix}_extra_state", [0, PriorCaeNetwork.score_cells])

    def evidence(self, upright: Tensor, prior: Tensor) -> Tensor:
        residual = self.residual(self.surface(upright, prior)[0], prior)
        inside = 1 - F.max_pool2d(1 - prior, 2 * self.rim + 1, 1, self.rim) if self.rim else 1
        return F.avg_pool2d(residual * inside, MAP_STRIDE)


class FeatureNetwork(PriorCaeNetwork):
    """The default: it rebuilds the shared encoder's features, beside a judge that is trained on pseudo-defects."""

    patch = 12

    def __init__(self, frame: Sequence[int], shapes: int, ideas: Ideas) -> None:
        super().__init__(frame, ideas, pretrained=True, decoder_width=32)
        channels = self.encoder.channels
        self.classifier = ShapeClassifier(channels[-1], shapes, silhouette=True) if shapes else None
        self.autoencoder = Autoencoder(sum(channels[1:]), (96, 96), 1, ideas.skips, ideas.pyramid)
        self.judge = nn.Sequential(Pyramid(channels), map_head(16))
        self._add_scales(sum(channels[1:]), maps=2)

    def surface(self, upright: Tensor, prior: Tensor) -> tuple[Tensor, list[Tensor]]:
        normalised = super().surface(upright, prior)[0]
        maps = self.encoder(normalised * self.reach(prior, upright) if self.ideas.prior else normalised)
        return neighbourhoods(maps), maps

    def reach(self, prior: Tensor, target: Tensor) -> Tensor:
        """Grown a little, so that damage to the outline counts."""
        return super().reach(F.max_pool2d(F.avg_pool2d(prior, 4), 3, 1, 1), target)

    def evidence(self, upright: Tensor, prior: Tensor) -> Tensor:
        inputs, maps = self.surface(upright, prior)
        logits = self.judge(maps).float()
        return torch.cat([like(self.residual(inputs, prior), logits), logits], 1)
