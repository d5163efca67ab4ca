"""Finding a small part on a plain background, with no training."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.data.examples import Example
from flawkit.data.sizing import SMALL_PART
from flawkit.methods.cropping import PartCrop
from flawkit.methods.crops import stack

STRIDE = 8
CROP_PIXELS = 100_000
SHARP_GROWTH = 1.4  # of a mask at half its level; more is a shadow or a glow
ONE_PIECE = 0.97  # of that mask; the rest is clutter


def is_small(examples: Sequence[Example]) -> bool:
    """Whether the part usually stands out, and covers so little of the frame that a crop gains."""
    shares = [1.0 if example.part is None else example.part.mean() for example in examples]
    return bool(np.median(shares) < SMALL_PART)


class Locator(nn.Module):
    """Gives the mask of whatever differs from the frame's border. It stays inactive for any other kind of product."""

    def __init__(self, frame: Sequence[int], crop_pixels: int = CROP_PIXELS) -> None:
        super().__init__()
        self.crop, self.crop_pixels = PartCrop(frame), crop_pixels
        self.active = False
        self.register_buffer("level", torch.ones(()))

    def get_extra_state(self) -> bool:
        return self.active

    def set_extra_state(self, state: bool) -> None:
        self.active = state

    @staticmethod
    def _contrast(images: Tensor) -> Tensor:
        small = F.avg_pool2d(images, STRIDE)
        border = torch.cat([small[:, :, 0], small[:, :, -1], small[..., 0], small[..., -1]], 2).mean(2)
        return (small - border[..., None, None]).abs().amax(1, keepdim=True) / (
            small.mean((1, 2, 3), keepdim=True) + 0.02
        )

    def forward(self, images: Tensor) -> Tensor:
        return (2 * self._contrast(images) / self.level - 1.5).clamp(0, 1)

    def mask_of(self, example: Example) -> Tensor:
        return self(stack([example], self.level.device).image)

    def fit(self, good: Sequence[Example]) -> None:
        parts = [example.part for example in good if example.part is not None]
        shares = np.array([part.mean() for part in parts])
        if len(parts) < 0.9 * len(good) or not is_small(good) or shares.std() >= 0.25 * shares.mean():
            return
        good = [example for example in good if example.part is not None]
        contrasts = [self._contrast(stack([example], self.level.device).image)[0, 0].cpu().numpy() for example in good]
        inside = [part[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE] for part in parts]
        level = 0.6 * float(np.median([np.median(contrast[cells]) for contrast, cells in zip(contrasts, inside)]))
        afar = (cv2.dilate(cells.astype(np.uint8), np.ones((9, 9))) == 0 for cells in inside)  # beyond its shadow
        clutter = np.mean([(c[far] > level).sum() / cells.sum() for c, far, cells in zip(contrasts, afar, inside)])
        if not clutter < 0.1:
            return
        self.level.fill_(_lowered(level, contrasts))
        # The box takes in every sharp edge too: a pale end of the part must not be left outside, but a shadow may.
        edges = (cv2.morphologyEx(contrast, cv2.MORPH_GRADIENT, np.ones((2, 2))) > level / 2 for contrast in contrasts)
        faint = (_without_specks(cells) for cells in edges)
        outlines = [
            part | (np.kron(cells, np.ones((STRIDE, STRIDE), np.uint8)) > 0) for part, cells in zip(parts, faint)
        ]
        self.crop.fit([self.mask_of(example) for example in good], outlines, self.crop_pixels)
        self.active = bool(np.prod(self.crop.extent) < 0.6 * np.prod(self.crop.frame))
        frames = (stack([example], self.level.device).image for example in good)
        self.crop.fit_surround((frame, self.crop.pose(self(frame))) for frame in frames)


def _lowered(level: float, contrasts: Sequence[np.ndarray]) -> float:
    """As far as that takes in no shadow and no clutter, so that a fainter batch is still found in the same place."""
    for _ in range(2):
        wider = np.greater(contrasts, level / 2)
        pieces = (cv2.connectedComponentsWithStats(cells.view(np.uint8))[2][1:, cv2.CC_STAT_AREA] for cells in wider)
        in_one_piece = sum(areas.max(initial=0) for areas in pieces) > ONE_PIECE * wider.sum()
        if not in_one_piece or wider.sum() > SHARP_GROWTH * np.greater(contrasts, level).sum():
            break
        level /= 2
    return level


def _without_specks(cells: np.ndarray) -> np.ndarray:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cells.view(np.uint8))
    return cells & (stats[labels, cv2.CC_STAT_AREA] >= 12)
