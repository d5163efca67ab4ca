"""Two views of an image. DINOv2 ignores the grain that a CNN trips over; the CNN sees colours and exact places."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods.blocks import like, neighbourhood_maps, normalise
from flawkit.methods.dino import TOKEN_SIDE, DinoBlocks, root_tone
from flawkit.methods.encoders import ResNet

SHADING_CELLS = 12  # across; what is broader than a few of them is the light
SHADING_REMOVED = 0.8
IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def _scaled(images: Tensor, size: Sequence[int]) -> Tensor:
    """Interpolation alone would keep a larger image's noise, and OpenVINO drops torch's antialiasing."""
    if list(images.shape[2:]) == list(size):
        return images
    samples = round(max(images.shape[2] / size[0], images.shape[3] / size[1])) or 1
    finer = F.interpolate(images, [samples * side for side in size], mode="bilinear")
    return F.avg_pool2d(finer, samples) if samples > 1 else finer


class SurfaceView(nn.Module):
    """DINOv2 on the image with most of its shading taken out, and with the contrast of an everyday photo."""

    def __init__(self, blocks: Sequence[int]) -> None:
        super().__init__()
        self.blocks, self.dino = blocks, DinoBlocks(max(blocks))
        self.channels = len(blocks) * self.dino.channels
        self.register_buffer("contrast", torch.ones(()))

    @staticmethod
    def _flattened(images: Tensor, grid: Sequence[int]) -> Tensor:
        size = [side * TOKEN_SIDE for side in grid]
        toned = root_tone(normalise(_scaled(images, size)))
        step = max(round((size[0] * size[1]) ** 0.5 / SHADING_CELLS), 1)
        coarse = F.avg_pool2d(toned, step, ceil_mode=True)
        return toned - SHADING_REMOVED * like(F.avg_pool2d(coarse, 3, 1, 1, count_include_pad=False), toned)

    def fit(self, images: Tensor, grid: Sequence[int]) -> None:
        self.contrast.copy_(self._flattened(images, grid).std().clamp(min=0.01))

    def _tokens(self, images: Tensor, grid: Sequence[int]) -> Tensor:
        return self.dino.embed(3 * torch.tanh(self._flattened(images, grid) / (4 * self.contrast)))

    def prune(self, images: Tensor, grid: Sequence[int], neurons: int) -> None:
        self.dino.keep_neurons(self._tokens(images, grid), neurons)

    def forward(self, images: Tensor, grid: Sequence[int]) -> Tensor:
        tokens, found = self._tokens(images, grid), []
        for number, block in enumerate(self.dino.body.blocks, 1):
            tokens = block(tokens)
            if number in self.blocks:
                found.append(F.normalize(self.dino.cells(tokens, grid).float(), dim=-1))
        return torch.cat(found, -1)


class LayoutView(nn.Module):
    """ResNet-18 at strides 8 and 16, on the image brought to the product's usual brightness."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = ResNet(frozen=3)
        self.channels = sum(self.encoder.channels[1:])
        self.register_buffer("brightness", torch.ones(()))
        self.register_buffer("lengths", torch.ones(2))

    def _maps(self, images: Tensor, grid: Sequence[int]) -> list[Tensor]:
        images = _scaled(images, [16 * side for side in grid])
        exposed = images * (self.brightness / (images.mean((1, 2, 3), keepdim=True) + 0.02))
        mean, spread = (images.new_tensor(values).view(1, 3, 1, 1) for values in (IMAGENET_MEAN, IMAGENET_SPREAD))
        return neighbourhood_maps(self.encoder((exposed - mean) / spread))

    def fit(self, images: Tensor, grid: Sequence[int]) -> None:
        self.brightness.copy_(images.mean() + 0.02)
        lengths = [level.float().square().sum(1).mean().sqrt() for level in self._maps(images, grid)]
        self.lengths.copy_(torch.stack(lengths) + 1e-6)

    def forward(self, images: Tensor, grid: Sequence[int]) -> Tensor:
        levels = [level.float() / length for level, length in zip(self._maps(images, grid), self.lengths)]
        return torch.cat(levels, 1).permute(0, 2, 3, 1)
