"""DINOv2, frozen, as far as a method needs it."""

from collections.abc import Sequence

import torch
from timm.models.vision_transformer import checkpoint_filter_fn
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods.encoders import DINO, Pretrained

TOKEN_SIDE = 14
BLACK = 0.3  # added before the root, in half mean brightnesses


def root_tone(normalised: Tensor) -> Tensor:
    """A defect in shadow then looks as it does in the light. OpenVINO's logarithm is slower than two roots."""
    return 8 * ((normalised + 2 + BLACK) / (2 + BLACK)).sqrt().sqrt() - 8


class DinoBlocks(Pretrained):
    """The first `blocks` of ViT-S with registers, for images of any size."""

    def __init__(self, blocks: int) -> None:
        super().__init__(DINO, depth=blocks, img_size=16 * TOKEN_SIDE, dynamic_img_size=True)
        self.channels = self.body.embed_dim
        self.requires_grad_(False)
        for block in self.body.blocks:
            block.attn.fused_attn = False  # torch's fused kernel is the slower one on CPUs

    def adapt(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        return checkpoint_filter_fn(weights, self.body)

    def embed(self, pixels: Tensor) -> Tensor:
        """The tokens of images whose sides are multiples of TOKEN_SIDE."""
        body = self.body
        cells = body.patch_embed(pixels)
        # timm resamples the positions with antialiasing, which OpenVINO would silently drop.
        square = body.pos_embed.unflatten(1, (16, 16)).permute(0, 3, 1, 2)
        positions = F.interpolate(square, cells.shape[1:3], mode="bicubic")
        prefix = torch.cat([body.cls_token, body.reg_token], 1).expand(cells.shape[0], -1, -1)
        return torch.cat([prefix, (cells + positions.permute(0, 2, 3, 1)).flatten(1, 2)], 1)

    def cells(self, tokens: Tensor, grid: Sequence[int]) -> Tensor:
        """NHWC features, from the tokens after any block."""
        return self.body.norm(tokens[:, self.body.num_prefix_tokens :]).unflatten(1, tuple(grid))
