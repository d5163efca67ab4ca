"""What the method needs and gives. This loads no torch."""

from flawkit.methods import Traits

TRAITS = Traits(
    uses_defects=True,
    uses_unmasked_defects=False,
    gives_types=True,
    crops_to_part=True,
    preset_pixels={"paper": 96**2},  # it sees 60 pixels at once, and copies a defect that is much wider
    rank=3,
)
