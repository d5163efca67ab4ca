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
    def __init__(self, paper: bool, types: int) -> None:
        super().__init__()
        self.paper = paper
        if paper:
            width, self.features = 128, _pooled(3, 32, 64, 128, window=2)
            self.segment = nn.Sequential(conv(128, 32), conv(32, 64), conv(64, 128), conv(128, 128, 5), map_head(128))
        else:
            width, encoder = 16, ResNet()
            self.features, self.segment = nn.Sequential(encoder, Pyramid(encoder.channels)), map_head(16)
        self.types = nn.Conv2d(width, types, 1) if types > 1 else None
        self.classify = _pooled(width, 64, 64, 32, 32) if paper else _pooled(width, 8, 16, 16, 32)
        self.unit = nn.Linear(32, 1)
        nn.init.zeros_(self.unit.weight)

    def detect(self, normalised: Tensor) -> Outputs:
        features = self.features(normalised)
        logits = self.segment(features)
        # By default the classifier only corrects the map's peak, and cannot bend the features to its few examples.
        shared, found = (features, logits) if self.paper else (features.detach(), logits.detach())
        score = self.unit(self.classify(shared + shared * found.sigmoid()).amax((2, 3)))[:, 0].float()
        return Outputs(
            score if self.paper else score + peak(found), logits, self.types(features) if self.types else None
        )

    def forward(self, images: Tensor) -> Outputs:
        return self.detect(normalise(images))
