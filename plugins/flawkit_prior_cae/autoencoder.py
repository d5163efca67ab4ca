"""Stage 2: the autoencoder that rebuilds a good surface."""

from collections.abc import Callable
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.imaging.framing import window_starts
from flawkit.methods.blocks import conv, like


class PyramidPooling(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(nn.Conv2d(channels, channels // 4, 1) for _ in range(3))
        self.join = conv(channels + 3 * (channels // 4), channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        pooled = []
        for bins, branch in zip((1, 2, 3), self.branches):
            window = [-(-side // bins) for side in features.shape[-2:]]
            pooled.append(like(branch(F.avg_pool2d(features, window, ceil_mode=True)).relu(), features, "nearest"))
        return self.join(torch.cat([features, *pooled], 1))


class Autoencoder(nn.Module):
    """The prior multiplies its first feature map."""

    def __init__(self, channels: int, widths: tuple[int, ...], kernel: int, skips: bool, pyramid: bool) -> None:
        super().__init__()
        self.skips = skips
        self.first = conv(channels, widths[0], kernel)
        self.down = nn.ModuleList(conv(a, b, 3, 2) for a, b in pairwise(widths))
        self.middle = PyramidPooling(widths[-1]) if pyramid else nn.Identity()
        self.up = nn.ModuleList(conv(b + a * skips, a) for a, b in pairwise(widths))
        self.last = nn.Conv2d(widths[0], channels, 1)

    def forward(self, inputs: Tensor, prior: Tensor) -> Tensor:
        levels = [self.first(inputs) * prior]
        for down in self.down:
            levels.append(down(levels[-1]))
        features = self.middle(levels.pop())
        for up in reversed(self.up):
            skip = levels.pop()
            features = like(features, skip, "nearest")
            features = up(torch.cat([features, skip], 1) if self.skips else features)
        return self.last(features)


def in_patches(
    rebuild: Callable[[Tensor, Tensor], Tensor], inputs: Tensor, prior: Tensor, side: int, overlap: bool
) -> Tensor:
    """Rebuild patch by patch, and average where patches overlap."""
    height, width = inputs.shape[-2:]
    rows, columns = min(side, height), min(side, width)
    tops = window_starts(height, rows, rows - rows // 2 if overlap else 0)
    lefts = window_starts(width, columns, columns - columns // 2 if overlap else 0)
    corners = [(y, x) for y in tops for x in lefts]
    cut = (torch.cat([item[..., y : y + rows, x : x + columns] for y, x in corners]) for item in (inputs, prior))
    rebuilt = rebuild(*cut).float().unflatten(0, (len(corners), -1)).unbind(0)
    margins = [(x, width - columns - x, y, height - rows - y) for y, x in corners]
    counts = sum(F.pad(inputs.new_ones(rows, columns), margin) for margin in margins)
    return sum(F.pad(patch, margin) for patch, margin in zip(rebuilt, margins)) / counts
