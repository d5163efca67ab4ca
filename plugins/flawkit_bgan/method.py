"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods import Traits
from flawkit.methods.plans import PlannedMethod
from flawkit_bgan.plans import DefaultPlan, PaperPlan


class Bgan(PlannedMethod):
    """A detector for a handful of labelled defects, which a Bayesian GAN multiplies."""

    traits = Traits(needs_masks=True, uses_defects=True, uses_unmasked_defects=False, gives_types=True, rank=4)
    default_steps: ClassVar = {"default": 500, "paper": 1500}
    augment_from = 0.2

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = (PaperPlan if self.preset == "paper" else DefaultPlan)(self)
