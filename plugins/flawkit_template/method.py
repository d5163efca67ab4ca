"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods.plans import PlannedMethod
from flawkit_template.default import DefaultPlan
from flawkit_template.paper import PaperPlan
from flawkit_template.traits import TRAITS


class Template(PlannedMethod):
    """Rebuilds each image as it would be without defects. Needs good images only, and gains from labelled defects.

    Args:
        attention: In the paper preset, codebook attention rather than a plain convolution.
        adversarial: In the paper preset, train against the discriminator.
    """

    traits = TRAITS
    default_steps: ClassVar = {"default": 900, "paper": 6000}

    def __init__(self, attention: bool = True, adversarial: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = PaperPlan(self, attention, adversarial) if self.preset == "paper" else DefaultPlan(self)
