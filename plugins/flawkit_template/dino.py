"""DINOv2, cut down to what one product needs."""

from torch import Tensor
from torch.nn import functional as F

from flawkit.methods.dino import TOKEN_SIDE, DinoBlocks, root_tone

BLOCKS = 8
KEPT_NEURONS = 512


class Dino(DinoBlocks):
    """The first blocks, on about `tokens` patches whatever the image's size.

    Once `adapted`, it is pruned, sees the fourth root of the image, and gives features of unit length.
    """

    def __init__(self) -> None:
        super().__init__(BLOCKS)
        self.tokens = 256

    @property
    def adapted(self) -> bool:
        return self.neurons == KEPT_NEURONS

    def _pixels(self, normalised: Tensor) -> tuple[Tensor, tuple[int, int]]:
        height, width = normalised.shape[-2:]
        zoom = min((self.tokens / (height * width)) ** 0.5, 1 / 10)
        grid = max(round(height * zoom), 1), max(round(width * zoom), 1)
        return F.interpolate(normalised, [side * TOKEN_SIDE for side in grid], mode="bilinear"), grid

    def forward(self, normalised: Tensor) -> Tensor:
        pixels, grid = self._pixels(normalised)
        features = self.cells(self.body.blocks(self.embed(root_tone(pixels) if self.adapted else pixels)), grid)
        return (F.normalize(features, dim=-1) if self.adapted else features).permute(0, 3, 1, 2)

    def prune(self, normalised: Tensor) -> None:
        if not self.adapted:
            self.keep_neurons(self.embed(root_tone(self._pixels(normalised)[0])), KEPT_NEURONS)
