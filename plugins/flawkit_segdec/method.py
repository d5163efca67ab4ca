"""Staged training of the segmentation-decision network."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method, Traits
from flawkit.methods.base import within_stage
from flawkit.methods.blocks import coverage, defect_loss, like, peak, type_loss
from flawkit.methods.crops import random_crop, stack
from flawkit_segdec.network import SegDecNetwork

# Where the stages end, as shares of the run: the part branch alone, then the defect map. The decision gets the rest.
STAGE_ENDS = {"default": (0.0, 0.96), "paper": (0.15, 0.8)}


class SegDec(Method):
    """Segmentation and decision, learned from labelled defects.

    Args:
        part_branch: Give the network a map of where the part is.
        squeeze_excitation: Weigh the channels by their means over the image.
    """

    traits = Traits(needs_masks=True, uses_defects=True, gives_types=True, rank=1)
    default_steps: ClassVar = {"default": 1200, "paper": 800}
    learning_rate = 1e-3

    def __init__(self, part_branch: bool = True, squeeze_excitation: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.paper = self.preset == "paper"
        self.batch_size, self.crop_side = (4, 128) if self.paper else (16, 128)
        self.model = SegDecNetwork(self.paper, len(self.types), part_branch, squeeze_excitation)

    def learning_rate_factor(self, progress: float) -> float:
        return super().learning_rate_factor(within_stage(progress, STAGE_ENDS[self.preset]))

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        network = self.model
        part_end, map_end = STAGE_ENDS[self.preset]
        if self.progress >= map_end:
            network.requires_grad_(False).eval()
            network.decision.requires_grad_(True).train()
            whole = stack(examples[:8], self.device, rng=rng)
            return F.binary_cross_entropy_with_logits(
                network.decide(network.segment(whole.normalised)), whole.defective
            )
        located = [example for example in examples if example.located]
        crops = [random_crop(example, self.crop_side, rng) for example in located]
        batch = stack(crops, self.device, located, rng)
        if self.paper and network.part:
            if self.progress < part_end:
                return _part_loss(network.part(network.trunk.early(batch.normalised)), batch.part)
            for trained in (network.trunk.early, network.part):
                trained.requires_grad_(False).eval()
        found = network.segment(batch.normalised)
        if self.paper:
            target = (coverage(batch.mask, found.logits) > 0).float()
            loss = F.binary_cross_entropy_with_logits(found.logits.float(), target)
        else:
            loss = defect_loss(like(found.logits.float(), batch.mask), batch.mask) + self._unlocated_loss(examples)
            if found.part_logits is not None:
                loss = loss + 0.1 * _part_loss(found.part_logits, batch.part)
        return loss if found.type_logits is None else loss + 0.2 * type_loss(found.type_logits, batch.mask)

    def _unlocated_loss(self, examples: Sequence[Example]) -> Tensor | float:
        """A defective image without a mask still says that its map must peak somewhere."""
        unlocated = [example for example in examples if not example.located][:1]
        if not unlocated:
            return 0.0
        return 0.1 * F.softplus(-peak(self.model.segment(stack(unlocated, self.device).normalised).logits)).mean()


def _part_loss(logits: Tensor, part: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits.float(), coverage(part, logits))
