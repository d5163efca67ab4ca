"""DINOv2, frozen, as far as a method needs it."""

from collections.abc import Sequence

import torch
from timm.models.vision_transformer import checkpoint_filter_fn
from torch import Tensor, nn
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
        self.register_load_state_dict_pre_hook(DinoBlocks._take_stored_widths)

    def _take_stored_widths(self, state: dict[str, Tensor], prefix: str, *_: object) -> None:
        for index, block in enumerate(self.body.blocks):
            whole = block.mlp.fc1.out_features
            stored = len(state.get(f"{prefix}body.blocks.{index}.mlp.fc1.bias", range(whole)))
            _keep(block.mlp, torch.arange(stored) % whole)

    @property
    def neurons(self) -> int:
        return self.body.blocks[0].mlp.fc1.out_features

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

    def keep_neurons(self, tokens: Tensor, count: int) -> None:
        """Keep those of each block's 1,536 that these tokens move most. They stand in for the rest by least squares."""
        for block in self.body.blocks:
            mlp = block.mlp
            tokens = tokens + block.ls1(block.attn(block.norm1(tokens)))
            hidden = mlp.act(mlp.fc1(block.norm2(tokens)))
            wanted = mlp.fc2(hidden).float().flatten(0, 1)
            hidden = hidden.float().flatten(0, 1)
            kept = (hidden.std(0) * (mlp.fc2.weight * block.ls2.gamma[:, None]).norm(dim=0)).topk(count).indices
            _keep(mlp, kept)
            with torch.autocast(tokens.device.type, enabled=False):
                _refit(mlp.fc2, hidden[:, kept], wanted)
                tokens = tokens + block.ls2(mlp.fc2(hidden[:, kept]).view_as(tokens))


def _keep(mlp: nn.Module, neurons: Tensor) -> None:
    first, second = mlp.fc1, mlp.fc2
    first.weight.data, first.bias.data = first.weight[neurons], first.bias[neurons]
    second.weight.data = second.weight[:, neurons]
    first.out_features = second.in_features = len(neurons)


def _refit(layer: nn.Linear, inputs: Tensor, wanted: Tensor) -> None:
    """A ridge regression that leans to the weights as they were."""
    centred, missing = inputs - inputs.mean(0), wanted - layer(inputs)
    gram = centred.T @ centred
    layer.weight += torch.linalg.solve(gram + torch.diag(0.01 * gram.diag() + 1e-4), centred.T @ missing).T
    layer.bias += (wanted - layer(inputs)).mean(0)
