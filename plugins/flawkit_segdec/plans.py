"""Staged training: the defect map on crops, and then the decision on whole images."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from torch import Tensor
from torch.nn import functional as F

from flawkit.methods import Example, Method
from flawkit.methods.base import within_stage
from flawkit.methods.blocks import coverage, defect_loss, like, peak, type_loss
from flawkit.methods.crops import Crops, random_crop, stack
from flawkit.methods.plans import Plan
from flawkit_segdec.network import DefaultNetwork, PaperNetwork, SegDecNetwork

CROP_SIDE = 128
DEFECT_WEIGHT = 10  # in the paper preset's cross-entropy; a pit is one cell of hundreds


class _Staged(Plan):
    """`part_end` and `map_end` are shares of the run. The decision gets the rest."""

    network: ClassVar[type[SegDecNetwork]]
    part_end, map_end = 0.0, 1.0

    def __init__(self, method: Method, part_branch: bool, squeeze_excitation: bool) -> None:
        super().__init__(method)
        self.model = method.model = self.network(len(method.types), part_branch, squeeze_excitation)

    def learning_rate_factor(self, progress: float) -> float:
        return super().learning_rate_factor(within_stage(progress, (self.part_end, self.map_end)))

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        if self.method.progress >= self.map_end:
            self.model.requires_grad_(False).eval()
            self.model.decision.requires_grad_(True).train()
            whole = stack(examples[:8], self.method.device, rng=rng)
            scores = self.model.decide(self.model.segment(whole.normalised))
            return F.binary_cross_entropy_with_logits(scores, whole.defective)
        located = [example for example in examples if example.located]
        crops = [random_crop(example, CROP_SIDE, rng) for example in located]
        return self.map_loss(stack(crops, self.method.device, located, rng), examples)

    def map_loss(self, batch: Crops, examples: Sequence[Example]) -> Tensor:
        raise NotImplementedError


class DefaultPlan(_Staged):
    """Part branch and map train together."""

    network, batch_size, map_end = DefaultNetwork, 16, 0.96

    def map_loss(self, batch: Crops, examples: Sequence[Example]) -> Tensor:
        found = self.model.segment(batch.normalised)
        loss = defect_loss(like(found.logits.float(), batch.mask), batch.mask) + self._unlocated_loss(examples)
        if found.part_logits is not None:
            loss = loss + 0.1 * _part_loss(found.part_logits, batch.part)
        return loss + _type_loss(found.type_logits, batch)

    def _unlocated_loss(self, examples: Sequence[Example]) -> Tensor | float:
        """A defective image without a mask still says that its map must peak somewhere."""
        unlocated = [example for example in examples if not example.located][:1]
        if not unlocated:
            return 0.0
        logits = self.model.segment(stack(unlocated, self.method.device).normalised).logits
        return 0.1 * F.softplus(-peak(logits)).mean()


class PaperPlan(_Staged):
    """Part branch, map and decision in turn, each frozen afterwards, with cross-entropy throughout."""

    network, batch_size, map_end = PaperNetwork, 4, 0.9

    def learning_rate_factor(self, progress: float) -> float:
        """Gently at first: layers that are fitted hard to the part go blind to defects, and are then frozen."""
        share = 0.1 if progress < self.part_end else 0.3 if progress < self.map_end else 1
        return share * super().learning_rate_factor(progress)

    def begin(self) -> None:
        """With no part to find, the first stage would learn a constant, and freeze five layers on that."""
        has_parts = any(example.part is not None for example in self.method.preparation_examples())
        self.part_end = 0.15 if self.model.part and has_parts else 0.0

    def map_loss(self, batch: Crops, examples: Sequence[Example]) -> Tensor:
        if self.model.part and self.part_end:
            if self.method.progress < self.part_end:
                return _part_loss(self.model.part(self.model.trunk.early(batch.normalised)), batch.part)
            for trained in (self.model.trunk.early, self.model.part):
                trained.requires_grad_(False).eval()
        found = self.model.segment(batch.normalised)
        target = (coverage(batch.mask, found.logits) > 0).float()
        loss = F.binary_cross_entropy_with_logits(
            found.logits.float(), target, pos_weight=target.new_tensor(DEFECT_WEIGHT)
        )
        return loss + _type_loss(found.type_logits, batch)


def _part_loss(logits: Tensor, part: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits.float(), coverage(part, logits))


def _type_loss(logits: Tensor | None, batch: Crops) -> Tensor | float:
    return 0.0 if logits is None else 0.2 * type_loss(logits, batch.mask)
