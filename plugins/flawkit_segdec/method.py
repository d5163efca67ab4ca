"""The method, whose presets each have a plan."""

from typing import Any, ClassVar

from flawkit.methods import Traits
from flawkit.methods.plans import PlannedMethod
from flawkit_segdec.plans import DefaultPlan, PaperPlan


class SegDec(PlannedMethod):
    """Segmentation and decision, learned from labelled defects.

    Args:
        part_branch: Give the network a map of where the part is.
        squeeze_excitation: Weigh the channels by their means over the image.
    """

    traits = Traits(needs_masks=True, uses_defects=True, gives_types=True, rank=1)
    default_steps: ClassVar = {"default": 1200, "paper": 800}

    def __init__(self, part_branch: bool = True, squeeze_excitation: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.plan = (PaperPlan if self.preset == "paper" else DefaultPlan)(self, part_branch, squeeze_excitation)
