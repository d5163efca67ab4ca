"""The paper's template: the image redrawn from a coarse copy, and the discriminator that keeps defects out of it."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods import Outputs
from flawkit.methods.blocks import peak
from flawkit.methods.encoders import ResNet

LEVELS = 4
WIDTH = 32
AREA = 20  # pixels, the paper's smaller component filter


class CodebookAttention(nn.Module):
    """A query weighs a few learned keys, and their values are the 2x2 RGB residuals on offer."""

    def __init__(self, channels: int, query: int = 4, entries: int = 4) -> None:
        super().__init__()
        self.query = nn.Conv2d(channels, query, 3, padding=1)
        self.keys = nn.Conv2d(query, entries, 1, bias=False)
        self.values = nn.Conv2d(entries, 12, 1, bias=False)
        nn.init.normal_(self.values.weight, std=0.1)

    def forward(self, features: Tensor) -> Tensor:
        return self.values(self.keys(self.query(features)).softmax(1))


class PixelTemplate(nn.Module):
    def __init__(self, attention: bool = True) -> None:
        super().__init__()
        self.carried = nn.ModuleList(nn.Conv2d(WIDTH if level else 3, WIDTH // 2, 3, 2, 1) for level in range(LEVELS))
        self.fresh = nn.ModuleList(nn.Conv2d(3, WIDTH // 2, 3, padding=1) for _ in range(LEVELS))
        self.residuals = nn.ModuleList(
            CodebookAttention(WIDTH) if attention else nn.Conv2d(WIDTH, 12, 3, padding=1) for _ in range(LEVELS)
        )

    def redraw(self, images: Tensor) -> Tensor:
        small = carried = images * 4 - 2
        levels = []
        for carry, fresh in zip(self.carried, self.fresh):
            small = F.interpolate(small, scale_factor=0.5, mode="bilinear")
            carried = torch.cat([carry(carried), fresh(small)], 1).relu()
            levels.append(carried)
        template = small
        for residual, features in zip(self.residuals, reversed(levels)):
            template = F.interpolate(template, scale_factor=2.0) + F.pixel_shuffle(residual(features), 2)
        return (template + 2) / 4

    def forward(self, images: Tensor) -> Outputs:
        template = self.redraw(images)
        difference = (images - template).abs().mean(1, keepdim=True) * 255
        return Outputs(peak(difference, AREA), difference, template=template)


class Discriminator(nn.Module):
    """Names what each 16-pixel cell shows: class 0 if it is sound, and otherwise the defect's type."""

    def __init__(self, types: int) -> None:
        super().__init__()
        self.encoder = ResNet(pretrained=False)
        self.classes = nn.Conv2d(self.encoder.channels[-1], 1 + max(types, 1), 1)
        nn.init.constant_(self.classes.bias, -4)
        nn.init.zeros_(self.classes.bias[:1])

    def forward(self, images: Tensor) -> Tensor:
        return self.classes(self.encoder(images * 4 - 2)[-1]).float()
