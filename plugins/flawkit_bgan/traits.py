"""What the method needs and gives. This loads no torch."""

from flawkit.methods import Traits

TRAITS = Traits(needs_masks=True, uses_defects=True, uses_unmasked_defects=False, gives_types=True, rank=4)
