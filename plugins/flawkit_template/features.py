"""The default template: rebuilt in two pretrained feature spaces, coarse and fine, beside a learned comparison."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from flawkit.methods import Outputs
from flawkit.methods.blocks import Pyramid, like, map_head, neighbourhoods, normalise, peak
from flawkit.methods.encoders import ResNet
from flawkit.methods.locator import Locator
from flawkit_template.codebook import Codebook
from flawkit_template.dino import Dino

SCORE_CELLS = 20
LEAN_TOKENS = 232
TOKENS_BESIDE_FINE = 169  # the fine codebook sees to small defects


def _migrate(_: nn.Module, state: dict[str, Any], prefix: str, *__: object) -> None:
    """The checkpoints of 0.1 lack these, and score as they did without them."""
    state.setdefault(f"{prefix}usual_means", torch.zeros(3))
    state.setdefault(f"{prefix}_extra_state", {"lean": False, "tokens": 256})


class FeatureTemplate(nn.Module):
    def __init__(self, frame: Sequence[int]) -> None:
        super().__init__()
        self.locator = Locator(frame)
        self.dino, self.encoder = Dino(), ResNet()
        self.coarse, self.fine = Codebook(self.dino.channels, 0.5), Codebook(sum(self.encoder.channels[1:]), 0.1)
        self.compare = nn.Sequential(Pyramid(self.encoder.channels), map_head(16))
        self.register_buffer("uses_fine", torch.tensor(False))
        # What the three maps are shifted and scaled by before they are added.
        self.register_buffer("typical", torch.zeros(1, 3, 1, 1))
        self.register_buffer("weights", torch.ones(1, 3, 1, 1))
        # The least, typical and greatest mean of a good image's map.
        self.register_buffer("usual_means", torch.zeros(3))
        self.register_load_state_dict_pre_hook(_migrate)

    def get_extra_state(self) -> dict[str, Any]:
        return {"lean": self.encoder.shallow, "tokens": self.dino.tokens}

    def set_extra_state(self, state: dict[str, Any]) -> None:
        self.encoder.shallow, self.dino.tokens = state["lean"], state["tokens"]

    def use_fine(self, wanted: bool) -> None:
        """Spend the time on the fine codebook, or on DINOv2. The comparison alone needs only half the encoder."""
        self.uses_fine.fill_(wanted)
        self.set_extra_state({"lean": not wanted, "tokens": TOKENS_BESIDE_FINE if wanted else LEAN_TOKENS})

    def features(self, normalised: Tensor) -> tuple[Tensor, Tensor, list[Tensor]]:
        """Coarse and fine features, and the encoder's own maps."""
        maps = self.encoder(normalised)
        return self.dino(normalised), neighbourhoods(maps), maps

    def evidence(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The three maps of upright images, and the fine codebook's attention."""
        coarse, fine, maps = self.features(normalise(images))
        learned = self.compare(maps).float()
        fine_distance, attention = self.fine(fine)
        if self.encoder.shallow:  # the codebook then serves the picture alone, and stays out of the score's graph
            fine_distance = torch.zeros_like(learned)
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
        # An image that is a little strange all over is a good one in another light. More than that still counts.
        least, typical, greatest = self.usual_means.unbind()
        heat = heat - (heat.mean((1, 2, 3), keepdim=True).maximum(least).minimum(greatest) - typical)
        # The image stands where it is as expected, and the codebook's picture where it is not.
        picture = self.fine.picture(attention, normalise(upright))
        expected = (like(picture, upright) + 2) * (upright.mean((1, 2, 3), keepdim=True) + 0.02) / 2
        level = (0.55 * heat.amax((1, 2, 3), keepdim=True)).clamp(min=1)
        repair = like((4 * heat / level - 3.5).clamp(0, 1), upright) * (expected - upright)
        if pose is None:
            return Outputs(peak(heat, SCORE_CELLS), heat, template=images + repair)
        score, heat = crop.judge_frame(images, pose, peak(heat, SCORE_CELLS), heat)
        return Outputs(score, heat, template=images + crop.paste(repair, pose, 1))
