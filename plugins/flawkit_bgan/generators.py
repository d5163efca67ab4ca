"""Generators of defect patches. A patch is three channels of shade, in standard deviations, and a mask in [-1, 1].

Each takes types and a real patch of each, and returns as many new patches.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

PATCH = (16, 64)  # across and along the defect, as the critic sees it
NOISE = 16
KNOTS = (3, 8)
REACH = (0.25, 0.4, 0.6)  # the most that a knot moves along and across, in half patches, and its log gain


class Painter(nn.Module):
    """Draws a defect from noise alone, at the critic's size."""

    def __init__(self, types: int) -> None:
        super().__init__()
        self.types = nn.Embedding(types, NOISE)
        self.seed = nn.Linear(2 * NOISE, 32 * PATCH[0] * PATCH[1] // 64)
        self.stages = nn.ModuleList(nn.Conv2d(a + 1, b, 3, padding=1) for a, b in ((32, 24), (24, 16), (16, 4)))

    def forward(self, kinds: Tensor, _: Tensor) -> Tensor:
        latent = torch.cat([torch.randn(len(kinds), NOISE), self.types(kinds)], 1)
        features = self.seed(latent).view(len(kinds), -1, PATCH[0] // 8, PATCH[1] // 8)
        for stage in self.stages:
            # Interpolated: a pixel shuffle draws a checkerboard.
            features = F.interpolate(F.leaky_relu(F.group_norm(features, 1), 0.2), scale_factor=2, mode="bilinear")
            grain = torch.randn(len(kinds), 1, *features.shape[2:])
            features = stage(torch.cat([features, grain], 1).contiguous(memory_format=torch.channels_last))
        return torch.cat([features[:, :3], (2 * features[:, 3:]).tanh()], 1)


class Reshaper(nn.Module):
    """Gives a real defect of any size a new outline and depth. Its grain stays, since five examples cannot teach it."""

    def __init__(self, types: int) -> None:
        super().__init__()
        self.types = nn.Embedding(types, NOISE)
        self.look = nn.Sequential(nn.AdaptiveAvgPool2d((4, 8)), nn.Flatten(), nn.Linear(128, NOISE), nn.Tanh())
        knots = 3 * KNOTS[0] * KNOTS[1]
        self.fields = nn.Sequential(nn.Linear(3 * NOISE, 64), nn.LeakyReLU(0.2), nn.Linear(64, knots), nn.Tanh())

    def forward(self, kinds: Tensor, real: Tensor) -> Tensor:
        latent = torch.cat([torch.randn(len(kinds), NOISE), self.types(kinds), self.look(real)], 1)
        knots = self.fields(latent).view(-1, 3, *KNOTS) * torch.tensor(REACH).view(3, 1, 1)
        # The ends stay put, so that a defect that met an edge still does.
        knots = knots * torch.stack([F.pad(torch.ones(KNOTS[0], KNOTS[1] - 2), (1, 1)), *torch.ones(2, *KNOTS)])
        fields = F.interpolate(knots, real.shape[2:], mode="bilinear", align_corners=True)
        return redrawn(real, fields[:, :2], fields[:, 2:].exp())


def redrawn(patches: Tensor, shift: Tensor, gain: Tensor) -> Tensor:
    """Patches moved by an N2HW field, in half patches, with their shade scaled."""
    grid = F.affine_grid(torch.eye(2, 3).expand(len(patches), 2, 3), list(patches.shape), align_corners=False)
    mode = "bilinear" if torch.is_grad_enabled() else "bicubic"  # quick to train through, and sharp to draw with
    moved = F.grid_sample(patches, grid + shift.permute(0, 2, 3, 1), mode, "border", align_corners=False)
    return torch.cat([moved[:, :3] * gain, moved[:, 3:]], 1)
