"""Judging what a crop leaves out: a second part, a stray piece or a tool that lies beside the part."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn import functional as F

STRIDE = 4
MARGIN = 1.4  # times the contrast of nearly all good surrounds
LEAST_CONTRAST = 0.06  # of the frame's brightness
STEEPNESS = 50  # score for each further limit; scores are in standard deviations of good parts


def contrast(images: Tensor, inside: Tensor) -> Tensor:
    """How much each place stands out from its own background, at two scales. `inside` is a mask at STRIDE."""
    fine = F.avg_pool2d(images, STRIDE)
    coarse = F.avg_pool2d(fine, 4, ceil_mode=True)
    background = F.avg_pool2d(coarse, 5, 1, 2, count_include_pad=False)
    small = (fine - F.avg_pool2d(fine, 5, 1, 2, count_include_pad=False)).abs().amax(1, keepdim=True)
    large = F.interpolate((coarse - background).abs().amax(1, keepdim=True), fine.shape[-2:], mode="bilinear")
    return torch.cat([small, large], 1) * (1 - inside) / (fine.mean((1, 2, 3), keepdim=True) + 0.05)


def fit_limits(contrasts: Iterable[Tensor]) -> list[float]:
    peaks = torch.cat([item.amax((2, 3)) for item in contrasts]).float()
    return (MARGIN * peaks.quantile(0.98, 0)).clamp(min=LEAST_CONTRAST).tolist()


def heat(contrasts: Tensor, limits: list[float]) -> Tensor:
    """Far below any score up to the limits, and soon far above any threshold."""
    return STEEPNESS * ((contrasts / contrasts.new_tensor(limits).view(1, -1, 1, 1)).amax(1, keepdim=True) - 1)
