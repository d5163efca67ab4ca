"""The default template: rebuilt in two pretrained feature spaces, coarse and fine, beside a learned comparison."""

from collections.abc import Sequence

import torch
from timm.models.vision_transformer import checkpoint_filter_fn
from torch import Tensor, nn
from torch.nn import functional as F

from flawkit.methods import Outputs
from flawkit.methods.blocks import Pyramid, like, map_head, neighbourhoods, normalise, peak
from flawkit.methods.encoders import Pretrained, ResNet
from flawkit_template.codebook import Codebook
from flawkit_template.locator import Locator

DINO = "vit_small_patch14_reg4_dinov2.lvd142m"
DINO_BLOCKS = 8
TOKENS = 256
TOKEN_SIDE = 14
MAP_STRIDE = 4
SCORE_CELLS = 20


class Dino(Pretrained):
    """The first blocks of DINOv2, frozen, on about TOKENS patches whatever the image's size."""

    def __init__(self) -> None:
        super().__init__(DINO, depth=DINO_BLOCKS, img_size=16 * TOKEN_SIDE, dynamic_img_size=True)
        self.channels = self.body.embed_dim
        self.requires_grad_(False)
        for block in self.body.blocks:
            block.attn.fused_attn = False  # torch's fused kernel is the slower one on CPUs

    def adapt(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        return checkpoint_filter_fn(weights, self.body)

    def forward(self, normalised: Tensor) -> Tensor:
        body, (height, width) = self.body, normalised.shape[-2:]
        zoom = min((TOKENS / (height * width)) ** 0.5, 1 / 10)
        grid = max(round(height * zoom), 1), max(round(width * zoom), 1)
        cells = body.patch_embed(F.interpolate(normalised, [side * TOKEN_SIDE for side in grid], mode="bilinear"))
        # timm resamples the positions with antialiasing, which OpenVINO would silently drop.
        positions = F.interpolate(body.pos_embed.unflatten(1, (16, 16)).permute(0, 3, 1, 2), grid, mode="bicubic")
        prefix = torch.cat([body.cls_token, body.reg_token], 1).expand(cells.shape[0], -1, -1)
        tokens = body.blocks(torch.cat([prefix, (cells + positions.permute(0, 2, 3, 1)).flatten(1, 2)], 1))
        return body.norm(tokens[:, prefix.shape[1] :]).unflatten(1, grid).permute(0, 3, 1, 2)


class FeatureTemplate(nn.Module):
    def __init__(self, frame: Sequence[int]) -> None:
        super().__init__()
        self.locator = Locator(frame)
        self.dino, self.encoder = Dino(), ResNet()
        self.coarse, self.fine = Codebook(self.dino.channels, 1.0), Codebook(sum(self.encoder.channels[1:]), 0.1)
        self.compare = nn.Sequential(Pyramid(self.encoder.channels), map_head(16))
        self.register_buffer("uses_fine", torch.tensor(False))
        # What the three maps are shifted and scaled by before they are added.
        self.register_buffer("typical", torch.zeros(1, 3, 1, 1))
        self.register_buffer("weights", torch.ones(1, 3, 1, 1))

    def features(self, normalised: Tensor) -> tuple[Tensor, Tensor, list[Tensor]]:
        """Coarse and fine features, and the encoder's own maps."""
        maps = self.encoder(normalised)
        return self.dino(normalised), neighbourhoods(maps), maps

    def evidence(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The three maps of upright images, and the fine codebook's attention."""
        coarse, fine, maps = self.features(normalise(images))
        learned = self.compare(maps).float()
        fine_distance, attention = self.fine(fine)
        distances = [like(distance, learned) for distance in (self.coarse(coarse)[0], fine_distance)]
        return torch.cat([*distances, learned], 1), attention

    def join(self, evidence: Tensor) -> Tensor:
        return ((evidence - self.typical) * self.weights).sum(1, keepdim=True)

    def forward(self, images: Tensor) -> Outputs:
        crop = self.locator.crop
        pose = crop.pose(self.locator(images)) if self.locator.active else None
        upright = images if pose is None else crop.cut(images, pose)
        evidence, attention = self.evidence(upright)
        heat = self.join(evidence)
        # The image stands where it is as expected, and the codebook's picture where it is not.
        picture = self.fine.picture(attention, normalise(upright))
        expected = (like(picture, upright) + 2) * (upright.mean((1, 2, 3), keepdim=True) + 0.02) / 2
        level = (0.55 * heat.amax((1, 2, 3), keepdim=True)).clamp(min=1)
        repair = like((4 * heat / level - 3.5).clamp(0, 1), upright) * (expected - upright)
        if pose is None:
            return Outputs(peak(heat, SCORE_CELLS), heat, template=images + repair)
        return Outputs(
            peak(heat, SCORE_CELLS),
            crop.paste_heat(heat, pose, MAP_STRIDE),
            template=images + crop.paste(repair, pose, 1),
        )
