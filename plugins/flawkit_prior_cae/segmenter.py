"""Stage 1: where the part is, and what shape it has."""

import torch
from segmentation_models_pytorch.decoders.deeplabv3.decoder import DeepLabV3PlusDecoder
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods.blocks import conv, like

SILHOUETTE_STRIDE = 2


class PartDecoder(nn.Module):
    """DeepLabv3+ on an encoder's maps from stride 4 to 16. Its logits are at stride 2."""

    def __init__(self, channels: list[int], width: int) -> None:
        super().__init__()
        self.decoder = DeepLabV3PlusDecoder([0, 0, *channels], 4, width, (2, 4, 6), 16, True, 0.1)
        self.logits = nn.Sequential(nn.Conv2d(width, 4, 3, padding=1), nn.PixelShuffle(2))

    def forward(self, maps: list[Tensor]) -> Tensor:
        return self.logits(self.decoder([None, None, *maps])).float()


class ShapeClassifier(nn.Module):
    """Sees the shared features through the prior. With `silhouette`, it also sees the prior itself, upright."""

    def __init__(self, channels: int, shapes: int, silhouette: bool) -> None:
        super().__init__()
        self.features = nn.Sequential(conv(channels, 32, 1), conv(32, 32))
        self.outline = nn.Sequential(conv(1, 8, 5, 2), conv(8, 16, 3, 2), conv(16, 32, 3, 2)) if silhouette else None
        self.classes = nn.Sequential(nn.Linear(64 * (1 + silhouette), 32), nn.ReLU(), nn.Linear(32, shapes))

    def forward(self, features: Tensor, prior: Tensor | None, silhouette: Tensor) -> Tensor:
        features = features.detach()  # the gradient stop: naming shapes must not disturb the segmentation
        if prior is not None:
            features = features * like(F.avg_pool2d(prior, 8), features)
        maps = [self.features(features), *([self.outline(silhouette)] if self.outline else [])]
        return self.classes(
            torch.cat([pooled for item in maps for pooled in (item.mean((2, 3)), item.amax((2, 3)))], 1)
        ).float()
