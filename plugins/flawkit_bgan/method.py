"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods.plans import PlannedMethod
from flawkit_bgan.plans import DefaultPlan, PaperPlan
from flawkit_bgan.traits import TRAITS


class Bgan(PlannedMethod):
    """A detector for a handful of labelled defects, which a Bayesian GAN multiplies."""

    traits = TRAITS
    default_steps: ClassVar = {"default": 500, "paper": 3000}
    augment_from = 0.2

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = (PaperPlan if self.preset == "paper" else DefaultPlan)(self)
