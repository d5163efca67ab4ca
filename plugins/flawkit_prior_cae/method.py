"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods.plans import PlannedMethod
from flawkit_prior_cae.network import Ideas
from flawkit_prior_cae.plans import DefaultPlan, PaperPlan
from flawkit_prior_cae.traits import TRAITS


class PriorCae(PlannedMethod):
    """Judges shape, size and surface. The surface is learned from good parts only.

    Args:
        overlap: Rebuild the surface in overlapping patches.
        skips: Skip connections in the autoencoder.
        pyramid: Pyramid pooling in the autoencoder.
        ellipses: Corrupt the autoencoder's input with pseudo-defects.
        prior: Multiply the part mask into the classifier and the autoencoder.
    """

    traits = TRAITS
    default_steps: ClassVar = {"default": 1400, "paper": 1800}

    def __init__(
        self,
        overlap: bool = True,
        skips: bool = True,
        pyramid: bool = True,
        ellipses: bool = True,
        prior: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        ideas = Ideas(overlap, skips, pyramid, ellipses, prior)
        self.plan = (PaperPlan if self.preset == "paper" else DefaultPlan)(self, ideas)
