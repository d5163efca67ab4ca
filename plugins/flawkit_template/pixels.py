"""The paper's template: the image redrawn from a coarse copy, and the discriminator that keeps defects out of it."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods import Outputs
from flawkit.methods.blocks import like, peak
from flawkit.methods.encoders import ResNet

LEVELS = 4
WIDTH = 32
QUERY, ENTRIES = 8, 16  # the paper's 4 and 4 cannot draw a glint, which then outscores a faint defect
SMALL_AREA, LARGE_AREA = 20, 50  # pixels, the paper's two component filters
WINDOW = 24  # within which those pixels must lie
RIM = 5  # of the part, in pixels, which is not scored: no codebook redraws an outline exactly


class CodebookAttention(nn.Module):
    """A query weighs a few learned keys, and their values are the 2x2 RGB residuals on offer."""

    def __init__(self, query: int = QUERY, entries: int = ENTRIES) -> None:
        super().__init__()
        self.query = nn.Conv2d(WIDTH, query, 3, padding=1)
        self.keys = nn.Conv2d(query, entries, 1, bias=False)
        self.values = nn.Conv2d(entries, 12, 1, bias=False)
        # A residual is a mix of the values, so they must span the image's steps from the start. Most steps are grey.
        grey = torch.randn(4, entries, 1, 1)
        with torch.no_grad():
            self.values.weight.normal_(std=0.3).add_((grey - grey.mean(1, keepdim=True)).repeat(3, 1, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        return self.values(self.keys(self.query(features)).softmax(1))


class PixelTemplate(nn.Module):
    def __init__(self, attention: bool = True) -> None:
        super().__init__()
        self.carried = nn.ModuleList(nn.Conv2d(WIDTH if level else 3, WIDTH // 2, 3, 2, 1) for level in range(LEVELS))
        self.fresh = nn.ModuleList(nn.Conv2d(3, WIDTH // 2, 3, padding=1) for _ in range(LEVELS))
        self.residuals = nn.ModuleList(
            CodebookAttention() if attention else nn.Conv2d(WIDTH, 12, 3, padding=1) for _ in range(LEVELS)
        )
        # The paper is given a mask of the part. On the line there is none, so it is drawn from the coarsest features.
        self.part = nn.Sequential(nn.Conv2d(WIDTH, WIDTH, 3, padding=1), nn.ReLU(), nn.Conv2d(WIDTH, 16, 3, padding=1))
        self.area = SMALL_AREA
        self.register_load_state_dict_pre_hook(PixelTemplate._migrate)

    def get_extra_state(self) -> int:
        return self.area

    def set_extra_state(self, state: int) -> None:
        self.area = state

    def _migrate(self, state: dict[str, Any], prefix: str, *_: object) -> None:
        """Older checkpoints have smaller codebooks, and those before 0.3 score the whole image with no area filter."""
        state.setdefault(f"{prefix}_extra_state", SMALL_AREA if state.pop(f"{prefix}filters", False) else 0)
        for name, value in self.part.state_dict(prefix=f"{prefix}part.").items():
            state.setdefault(name, value)
        keys = state.get(f"{prefix}residuals.0.keys.weight")
        if keys is not None and len(keys) != ENTRIES:
            for level in range(LEVELS):
                self.residuals[level] = CodebookAttention(keys.shape[1], len(keys))

    def redraw(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The template, and the logits of the part at stride 4."""
        small = carried = images * 4 - 2
        levels = []
        for carry, fresh in zip(self.carried, self.fresh):
            small = F.interpolate(small, scale_factor=0.5, mode="bilinear")
            carried = torch.cat([carry(carried), fresh(small)], 1).relu()
            levels.append(carried)
        template = small
        for residual, features in zip(self.residuals, reversed(levels)):
            template = F.interpolate(template, scale_factor=2.0) + F.pixel_shuffle(residual(features), 2)
        return (template + 2) / 4, F.pixel_shuffle(self.part(levels[-1]), 4)

    def forward(self, images: Tensor) -> Outputs:
        template, part = self.redraw(images)
        difference = (images - template).abs().mean(1, keepdim=True) * 255
        if not self.area:
            return Outputs(peak(difference, SMALL_AREA), difference, template=template)
        outside = F.max_pool2d((like(part, images) < 0).float(), RIM, 1, RIM // 2)
        difference = difference * (1 - outside)
        return Outputs(_filtered(difference, self.area), difference, template=template)


def _filtered(difference: Tensor, area: int) -> Tensor:
    """The highest level that `area` pixels reach in one window. Unlike components, a thin line may be broken."""
    windows = F.unfold(difference, WINDOW, padding=WINDOW // 2, stride=WINDOW // 2).transpose(1, 2)
    return windows.topk(area).values[..., -1].amax(1)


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
