"""What a method needs and gives, so that it can be ruled in or out with a reason."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Protocol, runtime_checkable

from flawkit.calibration.levels import LEAST_GOOD_IMAGES
from flawkit.data.dataset import Facts
from flawkit.data.examples import wants_defects
from flawkit.data.sizing import WORKING_PIXELS

LEAST_TRAINING_IMAGES = 4


@dataclass(frozen=True)
class Traits:
    """`rank` orders the methods that the benchmark has measured, best first; the pick falls back on it.

    `efforts` has the working pixels of each value of the argument `effort`, quickest first. `preset_pixels` has those
    of presets that differ from `working_pixels`.
    """

    needs_masks: bool = False
    needs_part: bool = False
    uses_defects: bool = False
    uses_unmasked_defects: bool = True
    gives_types: bool = False
    gauges: bool = False
    working_pixels: int = WORKING_PIXELS
    preset_pixels: Mapping[str, int] = field(default_factory=dict)
    crops_to_part: bool = False
    stretches: bool = False
    fits_heads: bool = False
    efforts: Mapping[str, int] = field(default_factory=dict)
    rank: int = 100

    def objection(self, facts: Facts, needs_gauge: bool = False) -> str | None:
        """Why this method cannot serve, and what to add."""
        if self.fits_heads and facts.distinct_good < LEAST_GOOD_IMAGES:
            count = facts.distinct_good
            return f"it needs {LEAST_GOOD_IMAGES} different good images, and there are {count}; add good images"
        if not self.fits_heads and (facts.good < LEAST_TRAINING_IMAGES or facts.held_good < LEAST_GOOD_IMAGES):
            return (
                f"it needs {LEAST_TRAINING_IMAGES} good images to train on and {LEAST_GOOD_IMAGES} of other parts to "
                f"set its threshold, and there are {facts.good} and {facts.held_good}; add good images"
            )
        if self.needs_masks and not facts.masks:
            return (
                "it needs defective training images with masks; add some, or use a method that learns from good images"
            )
        if self.needs_part and not (facts.part_masks or facts.part_share):
            return "it needs a part that stands out from its background, or part masks; add part masks"
        if needs_gauge and not self.gauges:
            return "it cannot gauge, and the product has size limits; remove them, or use a method that gauges"
        return None


@runtime_checkable
class HasTraits(Protocol):
    traits: ClassVar[Traits]


def traits_of(method: object) -> Traits:
    """Of a method or its class."""
    return method.traits if isinstance(method, HasTraits) else Traits(uses_defects=wants_defects(method))
