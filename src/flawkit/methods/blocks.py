"""Layers and losses that several methods use."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.data.examples import FIRST_TYPE_VALUE

PEAK_CELLS = 8
RARE_LOGIT = -4.0  # defects are rare, and a map that starts out saying so trains faster


def normalise(images: Tensor, brightness: Tensor | None = None) -> Tensor:
    """Take out the exposure. A crop needs the `brightness` of the whole image that it is from."""
    brightness = images.mean((1, 2, 3), keepdim=True) if brightness is None else brightness
    return images * (2 / (brightness + 0.02)) - 2


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """Convolution, batch norm and ReLU."""
    layer = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def map_head(inputs: int) -> nn.Conv2d:
    head = nn.Conv2d(inputs, 1, 1)
    nn.init.constant_(head.bias, RARE_LOGIT)
    return head


def like(source: Tensor, target: Tensor, mode: str = "bilinear") -> Tensor:
    """`source` at the height and width of `target`."""
    return source if source.shape[-2:] == target.shape[-2:] else F.interpolate(source, target.shape[-2:], mode=mode)


def peak(maps: Tensor, cells: int = PEAK_CELLS) -> Tensor:
    """The mean of each map's highest cells: steadier than the maximum, and still moved by one small defect."""
    flat = maps.flatten(1).float()
    return flat.topk(min(cells, flat.shape[1])).values.mean(1)


def good_scales(peaks: Tensor, least_logit_spread: float) -> tuple[Tensor, Tensor]:
    """Each map's typical peak and its spread, from a row for each good image. Of several, the last is of logits."""
    typical = peaks.median(0).values
    # The floors keep parts that are all but identical from blowing a harmless change up into a defect.
    least = 0.03 * typical + 1e-6
    least[-1] = least_logit_spread if len(least) > 1 else least[-1]
    return typical, peaks.std(0, correction=0).maximum(least)


def neighbourhood_maps(maps: Sequence[Tensor]) -> list[Tensor]:
    """An encoder's maps of stride 8 and 16, both at stride 16, each cell averaged with those around it."""
    fine = F.avg_pool2d(maps[1], 4, 2, 1, count_include_pad=False)
    return [fine, F.avg_pool2d(maps[2], 3, 1, 1, count_include_pad=False)]


def neighbourhoods(maps: Sequence[Tensor]) -> Tensor:
    return torch.cat(neighbourhood_maps(maps), 1)


class Pyramid(nn.Module):
    """Joins an encoder's feature maps, coarse to fine, into one at the finest stride."""

    def __init__(self, channels: Sequence[int], width: int = 32, outputs: int = 16) -> None:
        super().__init__()
        self.sides = nn.ModuleList(conv(count, width, 1) for count in channels)
        self.middle, self.last = conv(width, width), conv(width, outputs)

    def forward(self, features: Sequence[Tensor]) -> Tensor:
        joined = self.sides[-1](features[-1])
        for level in reversed(range(len(features) - 1)):
            side = self.sides[level](features[level])
            joined = side + like(joined, side, "nearest")
            if level == 1:
                joined = self.middle(joined)
        return self.last(joined)


def coverage(mask: Tensor, maps: Tensor) -> Tensor:
    """The share of each cell of `maps` that an N1HW mask covers."""
    return F.adaptive_avg_pool2d((mask > 0).float(), maps.shape[-2:])


def defect_loss(logits: Tensor, mask: Tensor) -> Tensor:
    """Cross-entropy for the cells, Dice so that small defects count, and a term on the peak that decides."""
    logits = logits.float()
    target = (2 * coverage(mask, logits)).clamp(max=1)
    found, present = logits.sigmoid(), (target.amax((1, 2, 3)) > 0).float()
    dice = 1 - (2 * (found * target).sum((1, 2, 3)) + 1) / ((found + target).sum((1, 2, 3)) + 1)
    return (
        2 * F.binary_cross_entropy_with_logits(logits, target)
        + (dice * present).sum() / present.sum().clamp(min=1)
        + 0.5 * F.binary_cross_entropy_with_logits(peak(logits), present)
    )


def type_loss(logits: Tensor, mask: Tensor) -> Tensor:
    """Cross-entropy on the cells of typed defects. Each image counts the same, however large its defect."""
    target = (F.adaptive_max_pool2d(mask.float(), logits.shape[-2:])[:, 0].long() - FIRST_TYPE_VALUE).clamp(min=-1)
    losses = F.cross_entropy(logits.float(), target, ignore_index=-1, reduction="none").sum((1, 2))
    cells = (target >= 0).sum((1, 2))
    return (losses / cells.clamp(min=1)).sum() / (cells > 0).sum().clamp(min=1)
