"""Fitting the atlas. Nothing in it takes a gradient step."""

from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor

from flawkit.errors import FlawkitError, choices_hint
from flawkit.methods import Example, Method
from flawkit.methods.crops import stack
from flawkit_atlas.efforts import EFFORTS
from flawkit_atlas.network import AtlasNetwork
from flawkit_atlas.traits import TRAITS

ADAPTING_IMAGES = 100


class Atlas(Method):
    """Compares each place of an image with what good parts have shown. Needs five good images; defects help.

    Args:
        effort: `fast`, `default` or `thorough`: more time for each image, and smaller defects.
    """

    traits = TRAITS
    default_steps: ClassVar = {"default": 1}
    batch_size = 1

    def __init__(self, effort: str = "default", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if effort not in EFFORTS:
            raise FlawkitError(f"There is no effort '{effort}'. {choices_hint(effort, EFFORTS)}")
        self.model = AtlasNetwork(self.image_size, EFFORTS[effort])

    def configure_optimizers(self) -> None:  # type: ignore[override]
        return None

    @torch.no_grad()
    def prepare(self, examples: list[Example]) -> None:
        good = [example for example in examples if example.good][:ADAPTING_IMAGES]
        self.model.eval().adapt(good, np.random.default_rng(self.seed))

    def compute_loss(self, examples: list[Example], rng: np.random.Generator) -> Tensor:
        return torch.zeros((), requires_grad=True, device=self.device)  # Lightning saves nothing without a step

    def finish(self, examples: list[Example]) -> None:
        if not self.heads_fitted_later:
            rows = [self.model(stack([example], self.device).image).features for example in examples]
            self.model.heads.fit(torch.cat(rows), [example.defective for example in examples], self.seed)
