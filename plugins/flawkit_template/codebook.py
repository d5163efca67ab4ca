"""Codebook attention in a pretrained feature space, filled from good images."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

ENTRIES = 1024
FILL_CELLS = 40_000
COLOUR_WEIGHT = 60
PATCH = 8  # side of the picture that each entry keeps of what it stands for


class Codebook(nn.Module):
    """Rebuilds each cell of a feature map from its nearest entries. Only good features can be rebuilt."""

    def __init__(self, channels: int, shrinkage: float) -> None:
        """The more `shrinkage`, in mean variances, the less whitening lifts the quiet directions."""
        super().__init__()
        self.shrinkage = shrinkage
        self.whiten = nn.Linear(channels, channels)
        self.keys = nn.Linear(channels, ENTRIES)
        self.requires_grad_(False)
        self.register_buffer("patches", torch.zeros(ENTRIES, 3 * PATCH**2))
        self.register_buffer("temperature", torch.ones(()))

    def fill(self, features: Tensor, pictures: Tensor) -> None:
        """From NCHW features, and their images at PATCH pixels a cell."""
        generator = torch.Generator().manual_seed(0)
        cells, patches = (
            item.permute(0, 2, 3, 1).flatten(0, 2) for item in (features, F.pixel_unshuffle(pictures, PATCH))
        )
        drawn = torch.randperm(len(cells), generator=generator)[:FILL_CELLS]
        cells, patches = cells[drawn].float(), patches[drawn].float()
        mean = cells.mean(0)
        cells -= mean
        # Whitened, so that a direction in which good parts never vary counts for as much as one in which they do.
        with torch.autocast(cells.device.type, enabled=False):
            variances, axes = torch.linalg.eigh(cells.T @ cells / len(cells))
            whiten = axes / (variances.clamp(min=0) + self.shrinkage * variances.mean() + 1e-8).sqrt()
            self.whiten.weight.copy_(whiten.T)
            self.whiten.bias.copy_(-mean @ whiten)
        cells = (cells @ whiten).float()
        start = torch.arange(ENTRIES) % len(cells)
        centres, pictured = cells[start], patches[start]
        for _ in range(3):
            self._set_entries(centres)
            nearest = torch.cat([self.keys(chunk).argmax(1) for chunk in cells.split(4096)])
            counts = torch.bincount(nearest, minlength=ENTRIES)[:, None]
            centres, pictured = (
                torch.where(counts > 0, torch.zeros_like(old).index_add_(0, nearest, new) / counts.clamp(min=1), old)
                for old, new in ((centres, cells), (pictured, patches))
            )
        self._set_entries(centres)
        self.patches.copy_(pictured)
        self.temperature.copy_((cells - centres[nearest]).square().sum(1).mean() / 64 + 1e-6)

    def _set_entries(self, centres: Tensor) -> None:
        # With this bias, the largest logit belongs to the nearest entry.
        self.keys.weight.copy_(centres)
        self.keys.bias.copy_(-centres.square().sum(1) / 2)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """How far each cell is from its rebuilt self, and the attention's logits."""
        queries = self.whiten(features.permute(0, 2, 3, 1))
        logits = self.keys(queries).float()
        # For the distance the attention is hard, and then needs no rebuilding: |q - k|^2 = |q|^2 - 2 * logit.
        squared = queries.float().square().sum(-1) - 2 * logits.amax(-1)
        return (squared / queries.shape[-1]).clamp(min=1e-6).sqrt()[:, None], logits

    def picture(self, logits: Tensor, normalised: Tensor) -> Tensor:
        """What the entries that were attended to look like."""
        # A pit is nearest to some dark edge, so the picture also asks for about the cell's own colour.
        colours = F.adaptive_avg_pool2d(normalised, logits.shape[1:3]).permute(0, 2, 3, 1)
        unlike = (colours[..., None, :] - self.patches.unflatten(1, (3, -1)).mean(2)).square().mean(-1)
        patches = (logits / self.temperature - COLOUR_WEIGHT * unlike).softmax(-1) @ self.patches
        return F.pixel_shuffle(patches.permute(0, 3, 1, 2), PATCH)
