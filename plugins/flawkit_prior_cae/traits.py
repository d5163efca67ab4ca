"""What the method needs and gives. This loads no torch."""

from flawkit.methods import Traits

TRAITS = Traits(needs_part=True, gauges=True, working_pixels=210_000, rank=5)
