"""The detector: shared features, a defect map, and a classifier that the map points at the defect."""

from itertools import pairwise

from torch import Tensor, nn

from flawkit.methods import Outputs
from flawkit.methods.blocks import Pyramid, conv, map_head, normalise, peak
from flawkit.methods.encoders import ResNet


def _pooled(*widths: int, window: int = 3) -> nn.Sequential:
    return nn.Sequential(
        *(nn.Sequential(conv(a, b), nn.MaxPool2d(window, 2, (window - 1) // 2)) for a, b in pairwise(widths))
    )


class AttentionDetector(nn.Module):
    def __init__(self, features: nn.Module, segment: nn.Module, width: int, types: int, classify: nn.Module) -> None:
        super().__init__()
        self.features, self.segment = features, segment
        self.types = nn.Conv2d(width, types, 1) if types > 1 else None
        self.classify, self.unit = classify, nn.Linear(32, 1)
        nn.init.zeros_(self.unit.weight)

    def score(self, features: Tensor, logits: Tensor) -> Tensor:
        return self.unit(self.classify(features + features * logits.sigmoid()).amax((2, 3)))[:, 0].float()

    def detect(self, normalised: Tensor) -> Outputs:
        features = self.features(normalised)
        logits = self.segment(features)
        return Outputs(self.score(features, logits), logits, self.types(features) if self.types else None)

    def forward(self, images: Tensor) -> Outputs:
        return self.detect(normalise(images))


class PaperDetector(AttentionDetector):
    def __init__(self, types: int) -> None:
        features = _pooled(3, 32, 64, 128, window=2)
        segment = nn.Sequential(conv(128, 32), conv(32, 64), conv(64, 128), conv(128, 128, 5), map_head(128))
        super().__init__(features, segment, 128, types, _pooled(128, 64, 64, 32, 32))


class DefaultDetector(AttentionDetector):
    def __init__(self, types: int) -> None:
        encoder = ResNet()
        features = nn.Sequential(encoder, Pyramid(encoder.channels))
        super().__init__(features, map_head(16), 16, types, _pooled(16, 8, 16, 16, 32))

    def score(self, features: Tensor, logits: Tensor) -> Tensor:
        """The classifier only corrects the map's peak, and cannot bend the features to its few examples."""
        return super().score(features.detach(), logits.detach()) + peak(logits.detach())
