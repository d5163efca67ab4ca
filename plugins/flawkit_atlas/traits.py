"""What the method needs and gives. This loads no torch."""

from flawkit.methods import Traits
from flawkit_atlas.efforts import EFFORTS

TRAITS = Traits(
    fits_heads=True,
    uses_defects=True,
    crops_to_part=True,
    stretches=True,
    efforts={name: effort.pixels for name, effort in EFFORTS.items()},
    rank=2,
)
