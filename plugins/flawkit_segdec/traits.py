"""What the method needs and gives. This loads no torch."""

from flawkit.methods import Traits

TRAITS = Traits(needs_masks=True, uses_defects=True, gives_types=True, rank=1)
