"""The segmentation-decision network."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from flawkit.methods import Outputs
from flawkit.methods.blocks import Pyramid, conv, like, map_head, normalise, peak
from flawkit.methods.encoders import ResNet


def _block(inputs: int, outputs: int, layers: int) -> nn.Sequential:
    return nn.Sequential(*(conv(outputs if index else inputs, outputs, 5) for index in range(layers)), nn.MaxPool2d(2))


class PaperTrunk(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(_block(3, 32, 2), _block(32, 64, 3))
        self.late = _block(64, 64, 4)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        early = self.early(images)
        return early, self.late(early)


class PretrainedTrunk(nn.Module):
    """Half of ResNet-18's blocks, which take half the time and rank defects as well."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.encoder = ResNet()
        self.encoder.shallow = True
        self.pyramid = Pyramid(self.encoder.channels, outputs=width)
        self.register_load_state_dict_pre_hook(PretrainedTrunk._migrate)

    def get_extra_state(self) -> bool:
        return self.encoder.shallow

    def set_extra_state(self, state: bool) -> None:
        self.encoder.shallow = state

    def _migrate(self, state: dict[str, Any], prefix: str, *_: object) -> None:
        """Older checkpoints run all blocks."""
        state.setdefault(f"{prefix}_extra_state", False)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        features = self.encoder(images)
        return features[1], self.pyramid(features)


class SqueezeExcitation(nn.Module):
    def __init__(self, channels: int, squeezed: int = 5) -> None:
        super().__init__()
        self.gate = nn.Sequential(
            nn.Conv2d(channels, squeezed, 1), nn.ReLU(), nn.Conv2d(squeezed, channels, 1), nn.Sigmoid()
        )

    def forward(self, features: Tensor) -> Tensor:
        return features * self.gate(features.mean((2, 3), keepdim=True))


class Decision(nn.Module):
    """Three rounds of pooling and convolution, then global maxima and means into one linear unit."""

    def __init__(self, channels: int, kernel: int) -> None:
        super().__init__()
        widths = [(channels + 1, 8), (8, 16), (16, 32)]
        self.rounds = nn.Sequential(
            *(nn.Sequential(nn.MaxPool2d(2, ceil_mode=True), conv(a, b, kernel)) for a, b in widths)
        )
        self.unit = nn.Linear(66, 1)
        nn.init.zeros_(self.unit.weight)

    def forward(self, features: Tensor, logits: Tensor) -> Tensor:
        found = logits.sigmoid()
        maps = self.rounds(torch.cat([features, found], 1)), found
        pooled = [values for item in maps for values in (item.amax((2, 3)), item.mean((2, 3)))]
        return self.unit(torch.cat(pooled, 1))[:, 0]


class Segmentation(NamedTuple):
    features: Tensor
    logits: Tensor
    part_logits: Tensor | None
    type_logits: Tensor | None


class SegDecNetwork(nn.Module):
    """A subclass has the layers of its preset."""

    learns_from_types = True

    def __init__(self, types: int, part_branch: bool, squeeze_excitation: bool) -> None:
        super().__init__()
        self.trunk, self.part = self.make_trunk(), self.make_part_branch() if part_branch else None
        self.excite = SqueezeExcitation(self.width + part_branch) if squeeze_excitation else nn.Identity()
        self.widen = conv(self.width + part_branch, self.features, self.widening_kernel)
        self.defects = map_head(self.features)
        self.types = nn.Conv2d(self.features, types, 1) if types > 1 else None
        self.decision = Decision(self.features, self.decision_kernel)

    def make_trunk(self) -> nn.Module:
        raise NotImplementedError

    def make_part_branch(self) -> nn.Module:
        raise NotImplementedError

    def segment(self, normalised: Tensor) -> Segmentation:
        early, features = self.trunk(normalised)
        part = self.part(early) if self.part else None
        if part is not None:
            features = torch.cat([features, like(part.detach().sigmoid(), features, "nearest")], 1)
        features = self.widen(self.excite(features))
        types = self.types(features if self.learns_from_types else features.detach()) if self.types else None
        return Segmentation(features, self.defects(features), part, types)

    def decide(self, segmentation: Segmentation) -> Tensor:
        """No gradient reaches the trunk from here."""
        return self.decision(segmentation.features.detach(), segmentation.logits.detach()).float()

    def forward(self, images: Tensor) -> Outputs:
        segmentation = self.segment(normalise(images))
        return Outputs(self.decide(segmentation), segmentation.logits, segmentation.type_logits)


class PaperNetwork(SegDecNetwork):
    width, features, widening_kernel, decision_kernel = 64, 1024, 15, 5
    learns_from_types = False  # the paper names none, so naming them must not shape its features

    def make_trunk(self) -> nn.Module:
        return PaperTrunk()

    def make_part_branch(self) -> nn.Module:
        return nn.Sequential(_block(64, 64, 4), nn.Conv2d(64, 1, 1))


class DefaultNetwork(SegDecNetwork):
    width, features, widening_kernel, decision_kernel = 15, 16, 3, 3

    def make_trunk(self) -> nn.Module:
        return PretrainedTrunk(self.width)

    def make_part_branch(self) -> nn.Module:
        return nn.Sequential(conv(128, 16, 1), conv(16, 16), nn.Conv2d(16, 1, 1))

    def decide(self, segmentation: Segmentation) -> Tensor:
        """A head that learns from a few dozen defects is trusted only to correct the map's own peak."""
        return peak(segmentation.logits.detach()) + super().decide(segmentation)
