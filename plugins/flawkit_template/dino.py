"""DINOv2, cut down to what one product needs."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods.dino import TOKEN_SIDE, DinoBlocks, root_tone

BLOCKS = 8
KEPT_NEURONS = 512  # of each block's 1,536


class Dino(DinoBlocks):
    """The first blocks, on about `tokens` patches whatever the image's size.

    Once `adapted`, it is pruned, sees the fourth root of the image, and gives features of unit length.
    """

    def __init__(self) -> None:
        super().__init__(BLOCKS)
        self.tokens, self.adapted = 256, False
        self.register_load_state_dict_pre_hook(Dino._take_stored_widths)

    def _take_stored_widths(self, state: dict[str, Tensor], prefix: str, *_: object) -> None:
        for index, block in enumerate(self.body.blocks):
            whole = block.mlp.fc1.out_features
            stored = len(state.get(f"{prefix}body.blocks.{index}.mlp.fc1.bias", range(whole)))
            _keep(block.mlp, torch.arange(stored) % whole)
            self.adapted = stored == KEPT_NEURONS

    def _tokens(self, normalised: Tensor) -> tuple[Tensor, tuple[int, int]]:
        height, width = normalised.shape[-2:]
        zoom = min((self.tokens / (height * width)) ** 0.5, 1 / 10)
        grid = max(round(height * zoom), 1), max(round(width * zoom), 1)
        pixels = F.interpolate(normalised, [side * TOKEN_SIDE for side in grid], mode="bilinear")
        return self.embed(root_tone(pixels) if self.adapted else pixels), grid

    def forward(self, normalised: Tensor) -> Tensor:
        tokens, grid = self._tokens(normalised)
        features = self.cells(self.body.blocks(tokens), grid)
        return (F.normalize(features, dim=-1) if self.adapted else features).permute(0, 3, 1, 2)

    def prune(self, normalised: Tensor) -> None:
        """Keep the neurons that these images move most, and let them stand in for the rest by least squares."""
        if self.adapted:
            return
        self.adapted = True
        tokens = self._tokens(normalised)[0]
        for block in self.body.blocks:
            mlp = block.mlp
            tokens = tokens + block.ls1(block.attn(block.norm1(tokens)))
            hidden = mlp.act(mlp.fc1(block.norm2(tokens)))
            wanted = mlp.fc2(hidden).float().flatten(0, 1)
            hidden = hidden.float().flatten(0, 1)
            kept = (hidden.std(0) * (mlp.fc2.weight * block.ls2.gamma[:, None]).norm(dim=0)).topk(KEPT_NEURONS).indices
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
