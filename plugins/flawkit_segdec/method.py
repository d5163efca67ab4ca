"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods.plans import PlannedMethod
from flawkit_segdec.plans import DefaultPlan, PaperPlan
from flawkit_segdec.traits import TRAITS


class SegDec(PlannedMethod):
    """Segmentation and decision, learned from labelled defects.

    Args:
        part_branch: Give the network a map of where the part is.
        squeeze_excitation: Weigh the channels by their means over the image.
    """

    traits = TRAITS
    default_steps: ClassVar = {"default": 1200, "paper": 800}

    def __init__(self, part_branch: bool = True, squeeze_excitation: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = (PaperPlan if self.preset == "paper" else DefaultPlan)(self, part_branch, squeeze_excitation)
